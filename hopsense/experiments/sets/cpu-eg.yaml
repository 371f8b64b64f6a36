about: GPT-2 on all of EG, with no graph, with the concept loss, and with the paper's model.
model: grf
settings: {task: eg, backbone: openai-community/gpt2}
runs:
  eg-baseline:
    recipe: grf-baseline
  eg-grf:
    settings: {gate_loss_weight: 0, edge_loss_weight: 0, concept_loss_weight: 1, initial_gate_bias: -4}
    against: eg-baseline
    controls: ["off", other-row, "without:relatedto", "random:relatedto"]
  eg-paper:
    recipe: grf-paper
    settings: # trained as the baseline is, at one rate for all parts
      num_train_epochs: 1
      learning_rate: 1e-4
      new_learning_rate: 1e-4
      scalar_learning_rate: 1e-4
      per_device_train_batch_size: 8
      warmup_ratio: 0.05
      dropout: 0
      tidy_targets: none
      max_eval_samples: 16 # one pass leaves no step to choose
      save_steps: 250
    against: eg-baseline
    controls: ["off", other-row]
