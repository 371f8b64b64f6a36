about: MHKA's Table 5, CIP, at the paper's settings.
model: mhka
recipe: mhka-paper
seeds: 5
settings: {task: cip}
runs:
  paper-cip-base:
    settings: {backbone: FacebookAI/roberta-base, knowledge_mode: none}
  paper-cip-base-mhka:
    settings: {backbone: FacebookAI/roberta-base}
    against: paper-cip-base
  paper-cip-large:
    settings: {knowledge_mode: none}
  paper-cip-large-mhka:
    against: paper-cip-large
    controls: ["off", other-row]
