about: GPT-2 on all of EG, with and without the graph.
model: grf
settings: {task: eg}
runs:
  eg-baseline:
    recipe: grf-baseline
  eg-grf:
    against: eg-baseline
    controls: ["off", other-row, "without:relatedto", "random:relatedto"]
