about: MHKA's Figure 4, fractions of αNLI's training data.
model: mhka
recipe: mhka-paper
seeds: 5
settings: {task: anli}
grid: {train_fraction: [0.01, 0.02, 0.05, 0.1, 1]}
runs:
  paper-anli-base:
    settings: {backbone: FacebookAI/roberta-base, knowledge_mode: none}
  paper-anli-base-mhka:
    settings: {backbone: FacebookAI/roberta-base}
    against: paper-anli-base
  paper-anli-large:
    settings: {knowledge_mode: none}
  paper-anli-large-mhka:
    against: paper-anli-large
