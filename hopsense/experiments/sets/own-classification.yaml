about: MHKA against its baseline on your data. Give train_file, and perhaps rules, with --set.
model: mhka
seeds: 3
split: validation
runs:
  baseline:
    settings: {use_knowledge: false} # which no --set of knowledge_mode undoes
  mhka:
    against: baseline
    controls: ["off", other-row]
