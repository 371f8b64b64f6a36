about: GRF's Figure 3, fractions of αNLG's training data.
model: grf
recipe: grf-paper
settings: {task: anlg}
grid: {train_fraction: [0.01, 0.1, 0.5, 1]}
runs:
  omcs: # plain OMCS sentences, as the start of GPT2-OMCS-FT
    recipe: grf-paper
    settings: {task: omcs, use_graph: false, num_train_epochs: 1, select_by: loss}
    grid: {}
    scored: false
  paper-anlg-gpt2-ft:
    settings: {use_graph: false}
  paper-anlg-gpt2-omcs-ft:
    settings: {use_graph: false}
    after: omcs
    against: paper-anlg-gpt2-ft
  paper-anlg-grf:
    against: paper-anlg-gpt2-ft
