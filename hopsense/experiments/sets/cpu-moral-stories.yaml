about: Each action under a norm and under its reverse, given or hidden among 25. One pass, with the lower half frozen.
model: mhka
recipe: mhka-rules
max_samples: 600
settings:
  task: moral-stories
  backbone: cross-encoder/nli-deberta-v3-base
  frozen_layers: 6
  max_eval_samples: 100
  save_steps: 1000
runs:
  moral-stories-baseline:  # without the norm, each action has both labels, so more rows could teach it nothing
    settings: {use_knowledge: false, max_train_samples: 200}
  moral-stories-given:
    against: moral-stories-baseline
    controls: ["off", other-row]
  moral-stories-hidden:
    after: moral-stories-given
    against: moral-stories-baseline
    settings: {task: moral-stories-hidden, max_train_samples: 500, learning_rate: 1.5e-5, max_rules: 2}
    controls: ["off", other-row]
