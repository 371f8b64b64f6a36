about: distilroberta-base on CIP, with and without rules.
model: mhka
recipe: mhka-cpu
seeds: 3
settings: {task: cip, num_train_epochs: 2}
runs:
  cip-baseline:
    settings: {knowledge_mode: none}
  cip-mhka:
    against: cip-baseline
