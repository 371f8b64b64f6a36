about: SmolLM2-135M on a part of SEG, with and without the graph.
model: grf
max_samples: 1500
settings:
  task: seg
  backbone: HuggingFaceTB/SmolLM2-135M
  frozen_layers: 10
  max_train_samples: 7200
  max_eval_samples: 16 # one pass leaves no step to choose
  save_steps: 250
runs:
  seg-smollm2-baseline:
    recipe: grf-baseline
  seg-smollm2-grf:
    recipe: grf-paths
    against: seg-smollm2-baseline
    controls: [other-row]
