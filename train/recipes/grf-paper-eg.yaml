extends: grf-paper
task: eg
per_device_train_batch_size: 5 # with three references each, the nearest to the paper's 16 pairs
max_source_length: 32
