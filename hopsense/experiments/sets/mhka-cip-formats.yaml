about: MHKA's Table 5, CIP's input formats against the full one.
model: mhka
recipe: mhka-paper
seeds: 5
settings: {task: cip, backbone: FacebookAI/roberta-base, knowledge_mode: none}
runs:
  paper-cip-base:
  paper-cip:
    grid: {cip_format: [no-original, no-ending, one-ending]}
    against: paper-cip-base
