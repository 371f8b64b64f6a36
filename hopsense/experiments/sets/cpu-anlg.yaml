about: distilgpt2 on a part of αNLG, with and without the graph.
model: grf
settings: {task: anlg, backbone: distilbert/distilgpt2, max_train_samples: 9600, max_eval_samples: 500}
runs:
  anlg-baseline:
    recipe: grf-baseline
  anlg-grf:
    settings: {gate_loss_weight: 0, edge_loss_weight: 0, concept_loss_weight: 1, initial_gate_bias: -4}
    against: anlg-baseline
