about: Facts chosen from the book of 1,326, and under deciding-only the right one. A part of the training rows.
model: mhka
recipe: mhka-rules
settings:
  task: openbookqa
  backbone: cross-encoder/nli-deberta-v3-xsmall
  frozen_layers: 6
  learning_rate: 8e-5
  max_train_samples: 800
  max_eval_samples: 16
  max_rules: 3
  max_training_rules: 2
runs:
  openbookqa-baseline:
    settings: {use_knowledge: false}
  openbookqa-book:
    against: openbookqa-baseline
    controls: [deciding-only, "off", other-row]
