about: GRF's auxiliary losses and its subgraph's size, with distilgpt2 on a fixed quarter of EG, scored on dev.
model: grf
split: validation
settings:
  task: eg
  backbone: distilbert/distilgpt2
  train_fraction: 0.25
  max_eval_samples: 16 # one epoch leaves no step to choose, and all of dev is scored afterwards
runs:
  eg-losses-baseline:
    recipe: grf-baseline
  eg-losses-gate-and-edge:
    settings: {gate_loss_weight: 0.5, edge_loss_weight: 1, concept_loss_weight: 0, initial_gate_bias: -4}
    against: eg-losses-baseline
    controls: ["off", other-row]
  eg-losses-all:
    settings: {gate_loss_weight: 0.5, edge_loss_weight: 1, concept_loss_weight: 1, initial_gate_bias: -4}
    against: eg-losses-baseline
  eg-losses-small-subgraph:
    settings: {gate_loss_weight: 0.5, edge_loss_weight: 1, concept_loss_weight: 0, initial_gate_bias: -4, nodes_per_hop: 30}
    against: eg-losses-baseline
  eg-losses-strong:
    settings: {gate_loss_weight: 4, edge_loss_weight: 1, concept_loss_weight: 1, initial_gate_bias: -2}
    against: eg-losses-baseline
    controls: ["off", other-row]
  eg-losses-strong-large-subgraph:
    settings: {gate_loss_weight: 4, edge_loss_weight: 1, concept_loss_weight: 1, initial_gate_bias: -2, nodes_per_hop: 300}
    against: eg-losses-baseline
