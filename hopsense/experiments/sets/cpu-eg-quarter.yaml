about: Small backbones on a fixed quarter of EG, scored on dev.
model: grf
split: validation
settings: {task: eg, backbone: distilbert/distilgpt2, train_fraction: 0.25}
runs:
  eg-quarter-baseline:
    recipe: grf-baseline
  eg-quarter-grf:
    against: eg-quarter-baseline
    controls: ["off", other-row]
  eg-quarter-paper:
    recipe: grf-paper-eg
    against: eg-quarter-baseline
  eg-quarter-smollm2:
    settings: {backbone: HuggingFaceTB/SmolLM2-135M}
