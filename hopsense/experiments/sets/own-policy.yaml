about: The paired model against its encoder alone, on your cases. Give train_file, and perhaps rules, with --set.
model: mhka
recipe: mhka-rules
seeds: 3
split: validation
runs:
  encoder:
    settings: {use_knowledge: false}
  paired:
    against: encoder
    controls: ["off", other-row]
