about: MHKA against its baseline on your data. Give train_file, and perhaps rules, with --set.
model: mhka
seeds: 3
split: validation
runs:
  baseline:
    recipe: mhka-baseline
  mhka:
    against: baseline
    controls: ["off", other-row]
