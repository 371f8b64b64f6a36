# A few hundred statements and a minute or two on a CPU.
backbone: distilbert/distilgpt2
per_device_train_batch_size: 8
num_train_epochs: 2
learning_rate: 2e-4
new_learning_rate: 2e-3
scalar_learning_rate: 0.05
initial_gate_bias: -2
gate_loss_weight: 2
select_by: loss
eval_steps: 1000 # only at the end
logging_steps: 20
