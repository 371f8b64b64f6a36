about: >-
  Small backbones on a fixed quarter of EG, scored on dev. The paper's recipe makes three passes, and the others one.
  It leaves targets as they were typed, and SmolLM2 has other tokens, so those two perplexities compare with no other.
model: grf
split: validation
settings:
  task: eg
  backbone: distilbert/distilgpt2
  train_fraction: 0.25
  max_eval_samples: 16 # one epoch leaves no step to choose, and all of dev is scored afterwards
runs:
  eg-quarter-baseline:
    recipe: grf-baseline
  eg-quarter-grf:
    settings: {gate_loss_weight: 0, edge_loss_weight: 0, concept_loss_weight: 1, initial_gate_bias: -4}
    against: eg-quarter-baseline
    controls: ["off", other-row]
  eg-quarter-gate-and-edge-losses:
    settings: {gate_loss_weight: 0.5, edge_loss_weight: 1, concept_loss_weight: 0, initial_gate_bias: -4}
    against: eg-quarter-baseline
  eg-quarter-paper:
    recipe: grf-paper-eg
    settings: {eval_steps: 10000} # only at the end, as for the others
    against: eg-quarter-baseline
  eg-quarter-smollm2:
    settings: {backbone: HuggingFaceTB/SmolLM2-135M, gate_loss_weight: 0, edge_loss_weight: 0, concept_loss_weight: 1, initial_gate_bias: -4}
