about: MHKA on the inference encoder against that encoder alone, on a sample of αNLI with ATOMIC's rules.
model: mhka
recipe: mhka-anli
max_samples: 1500
settings: {task: anli, max_train_samples: 600, max_eval_samples: 16} # one pass leaves no step to choose
runs:
  anli-encoder:
    settings: {use_knowledge: false}
  anli-encoder-mhka:
    against: anli-encoder
