about: GRF against its baseline on your data. Give train_file and graph with --set.
model: grf
split: validation
runs:
  baseline:
    recipe: grf-baseline
  grf:
    against: baseline
    controls: ["off", other-row]
