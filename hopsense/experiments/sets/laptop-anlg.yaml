about: SmolLM2-135M on a part of αNLG, with and without the graph.
model: grf
max_samples: 600 # sources, each with all its rows
settings:
  task: anlg
  backbone: HuggingFaceTB/SmolLM2-135M
  frozen_layers: 10
  max_train_samples: 9600
  max_eval_samples: 16 # one pass leaves no step to choose
  save_steps: 250
runs:
  anlg-smollm2-baseline:
    recipe: grf-baseline
  anlg-smollm2-grf:
    recipe: grf-paths
    against: anlg-smollm2-baseline
    controls: [other-row]
