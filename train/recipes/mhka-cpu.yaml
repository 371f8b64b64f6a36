# For two cores: a small encoder whose lower half is frozen, one pass, and no dropout.
backbone: distilbert/distilroberta-base
frozen_layers: 3
num_train_epochs: 1
per_device_train_batch_size: 8
learning_rate: 6e-5
new_learning_rate: 5e-4
dropout: 0
knowledge_dropout: 0
