about: With two of ATOMIC's rules about the story's events, found by retrieval. A part of the training and test rows.
model: mhka
recipe: mhka-rules
max_samples: 300
settings:
  task: social-iqa
  backbone: cross-encoder/nli-deberta-v3-xsmall
  frozen_layers: 6
  learning_rate: 8e-5
  max_train_samples: 400
  max_eval_samples: 16
  max_rules: 2
  max_training_rules: 1
runs:
  social-iqa-baseline:
    settings: {use_knowledge: false}
  social-iqa-atomic:
    against: social-iqa-baseline
    controls: ["off", other-row]
