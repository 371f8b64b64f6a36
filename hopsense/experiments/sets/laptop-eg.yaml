about: SmolLM2-135M on all of EG, with and without the graph.
model: grf
settings:
  task: eg
  backbone: HuggingFaceTB/SmolLM2-135M
  frozen_layers: 10
  max_eval_samples: 16 # one pass leaves no step to choose
  save_steps: 250
runs:
  eg-baseline:
    recipe: grf-baseline
  eg-grf:
    recipe: grf-paths
    against: eg-baseline
    controls: [other-row]
