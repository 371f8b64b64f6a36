# The paired model for αNLI: a larger inference encoder reads the nearest rule together with each story.
extends: mhka-rules
backbone: cross-encoder/nli-deberta-v3-base
frozen_layers: 6
learning_rate: 3e-5
per_device_train_batch_size: 16
group_by_length: true
max_rules: 1
serving_rules: retrieval # for new stories, where training had the rules that came with its rows
