about: >-
  Whether another input or more passes would teach the encoder more of CIP. So few held-out rows cannot tell these
  apart, so cpu-cip keeps the paper's input and two passes, with rules and without.
model: mhka
recipe: mhka-cpu
split: validation
settings: {task: cip, knowledge_mode: none}
runs:
  cip-trial-baseline:
    grid: {cip_format: [full, no-original], num_train_epochs: [2, 4]}
