about: distilgpt2 on a part of SEG, with and without the graph.
model: grf
settings: {task: seg, backbone: distilbert/distilgpt2, max_train_samples: 6400, max_eval_samples: 500}
runs:
  seg-baseline:
    recipe: grf-baseline
  seg-grf:
    settings: {gate_loss_weight: 0, edge_loss_weight: 0, concept_loss_weight: 1, initial_gate_bias: -4}
    against: seg-baseline
