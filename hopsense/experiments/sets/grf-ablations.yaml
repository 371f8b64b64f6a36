about: GRF's Table 5, the three ablations on αNLG.
model: grf
recipe: grf-paper
settings: {task: anlg}
runs:
  paper-anlg-grf:
  paper-anlg-mean:
    settings: {aggregator: mean}
    against: paper-anlg-grf
  paper-anlg-no-flow:
    settings: {use_flow: false}
    against: paper-anlg-grf
  paper-anlg-no-encoder:
    settings: {num_graph_layers: 0}
    against: paper-anlg-grf
