about: An inference encoder on CIP, alone and reading the nearest of the authors' COMET rules together with each story.
model: mhka
recipe: mhka-rules
seeds: 3
settings:
  task: cip  # on dev, cip-timetravel's further rows gave no gain
  backbone: cross-encoder/nli-deberta-v3-base
  cip_format: inference
  frozen_layers: 6
  learning_rate: 3e-5
  max_rules: 1
  max_eval_samples: 32  # one pass, so there is nothing to select
  save_steps: 1000
runs:
  cip-inference-baseline:
    settings: {use_knowledge: false}
  cip-paired:
    against: cip-inference-baseline
    controls: [other-row]
