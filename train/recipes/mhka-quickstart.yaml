# About a minute on the starter stories. The backbone is the policy model's, so one download serves both.
extends: mhka-rules
backbone: cross-encoder/nli-deberta-v3-xsmall
frozen_layers: 3
cip_format: inference # on so few stories, the full format does not get past chance
max_rules: 2
num_train_epochs: 2
learning_rate: 1e-4
new_learning_rate: 1e-3
warmup_ratio: 0.1
eval_steps: 1000 # only at the end: two dozen dev rows cannot tell the epochs apart
