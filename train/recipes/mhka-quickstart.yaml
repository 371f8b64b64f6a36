# About a minute on the starter stories. The backbone is also retrieval's sentence encoder, so one download serves both.
backbone: sentence-transformers/all-MiniLM-L6-v2
knowledge_size: 64
knowledge_layers: 2
reasoning_layers: 2
cip_format: no-original # on so few stories, the full format does not get past chance
num_train_epochs: 6
per_device_train_batch_size: 8
learning_rate: 2e-4
new_learning_rate: 3e-4
dropout: 0
knowledge_dropout: 0
eval_steps: 1000 # only at the end: two dozen dev rows cannot tell the epochs apart
