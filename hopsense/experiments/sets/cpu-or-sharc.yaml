about: Yes, no, or more must be known, with rule texts chosen from the 651. A part of the training and test rows.
model: mhka
recipe: mhka-rules
max_samples: 300
settings:
  task: or-sharc
  backbone: cross-encoder/nli-deberta-v3-xsmall
  frozen_layers: 6
  learning_rate: 8e-5
  max_length: 192
  max_train_samples: 600
  max_eval_samples: 16
  max_rules: 2
  max_training_rules: 1
runs:
  or-sharc-baseline:
    settings: {use_knowledge: false}
  or-sharc-book:
    against: or-sharc-baseline
    controls: ["off", other-row]
