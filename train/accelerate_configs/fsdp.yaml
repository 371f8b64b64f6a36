# Weights, gradients and optimiser state shared out between GPUs, for a backbone too large for one:
#   accelerate launch --config_file train/accelerate_configs/fsdp.yaml --num_processes 4 train/grf.py ... --bf16
compute_environment: LOCAL_MACHINE
distributed_type: FSDP
num_machines: 1
num_processes: 2
mixed_precision: "no" # the scripts' --bf16 and --fp16 decide, so that the run record has it
use_cpu: false
fsdp_config:
  fsdp_version: 2
  fsdp_auto_wrap_policy: TRANSFORMER_BASED_WRAP
  fsdp_reshard_after_forward: true
  fsdp_state_dict_type: SHARDED_STATE_DICT # for resuming; the finished checkpoint is gathered
  fsdp_cpu_ram_efficient_loading: false # every process tries the backbone before training, so each needs its weights
  fsdp_offload_params: false
