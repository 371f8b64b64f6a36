about: MHKA's Table 6, from CIP to 5% of αNLI.
model: mhka
recipe: mhka-paper
seeds: 5
settings: {task: anli, train_fraction: 0.05}
runs:
  paper-cip-large:
    settings: {task: cip, train_fraction: 1, knowledge_mode: none}
    scored: false
  paper-cip-large-mhka:
    settings: {task: cip, train_fraction: 1}
    scored: false
  paper-no-transfer:
    settings: {knowledge_mode: none}
  paper-transfer:
    settings: {knowledge_mode: none}
    after: paper-cip-large
    against: paper-no-transfer
  paper-transfer-mhka:
    after: paper-cip-large-mhka
    against: paper-transfer
