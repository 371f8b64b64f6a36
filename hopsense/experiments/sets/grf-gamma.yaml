about: GRF's Figure 4, the discount factor on αNLG, against the paper's 0.5.
model: grf
recipe: grf-paper
settings: {task: anlg}
runs:
  paper-anlg-grf:
  paper-anlg:
    grid: {gamma: [0, 0.2, 0.4, 0.6, 0.8, 1]}
    against: paper-anlg-grf
