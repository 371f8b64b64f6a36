# A copy of the model on each GPU:
#   accelerate launch --config_file train/accelerate_configs/ddp.yaml --num_processes 4 train/grf.py ... --bf16
compute_environment: LOCAL_MACHINE
distributed_type: MULTI_GPU
num_machines: 1
num_processes: 2
gpu_ids: all
mixed_precision: "no" # the scripts' --bf16 and --fp16 decide, so that the run record has it
use_cpu: false
