about: The GRF paper's pair at its own settings, on as many αNLG rows as 1% of the paper's.
model: grf
recipe: grf-paper
max_samples: 600
settings: {task: anlg, max_train_samples: 505, max_eval_samples: 32}
runs:
  anlg-505-gpt2-ft:
    settings: {use_graph: false}
  anlg-505-grf:
    against: anlg-505-gpt2-ft
