about: MHKA's Figure 5, the reasoning cell's layers by heads, on αNLI's dev set.
model: mhka
recipe: mhka-paper
split: validation
settings: {task: anli}
runs:
  paper-anli-large:
    settings: {knowledge_mode: none}
  paper-anli:
    grid: {reasoning_layers: [1, 2, 3, 4], knowledge_heads: [1, 2, 4]}
    against: paper-anli-large
