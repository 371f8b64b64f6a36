about: roberta-base with its lower half frozen, for one pass over 5% of αNLI's official size, with and without rules.
model: mhka
settings:
  task: anli
  backbone: FacebookAI/roberta-base
  max_train_samples: 8483
  num_train_epochs: 1
  frozen_layers: 6
  dropout: 0
  group_by_length: true
  learning_rate: 4e-5  # twice the default, for a third of its steps; not tuned
runs:
  anli-baseline:
    recipe: mhka-baseline
  anli-mhka:
    against: anli-baseline
    controls:
      - "off"
      - other-row
      - without:xIntent,xWant,xNeed,xEffect,oEffect,xReact
      - random:xIntent,xWant,xNeed,xEffect,oEffect,xReact
