# GRF as published: one-token concepts, unscaled scores, the backbone's width, and one learning rate.
backbone: openai-community/gpt2
whole_concepts: false
max_incoming_edges: 5
graph_width: null
learn_scale: false
initial_gate_bias: 0
hop_embeddings: false
tune_concept_embeddings: true
gate_loss_weight: 0.5
edge_loss_weight: 1.0
concept_loss_weight: 0
tidy_targets: false
dropout: 0.1
per_device_train_batch_size: 16 # sources, for tasks with one reference
num_train_epochs: 3
learning_rate: 1e-5
new_learning_rate: 1e-5
scalar_learning_rate: 1e-5
warmup_ratio: 0
max_source_length: 96
max_new_tokens: 32
