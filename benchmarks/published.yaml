# The rows of docs/results.md. `summary` is a file in results/, and `after` a run beside it that trained the weights first.
# `paper` has the test scores, with and without knowledge, as Ji et al. 2020 (Tables 3 and 4) and Paul and Frank 2020
# (Tables 4 to 6, RoBERTa-base) print them.
EG:
  paper: ["17.19", "15.63"]
  rows:
    - {summary: laptop-eg.json, run: eg-grf, model: GRF}
    - {summary: gpt2/cpu-eg.json, run: eg-paper, model: the paper's GRF}
αNLG:
  paper: ["11.62", "9.80"]
  rows:
    - {summary: laptop-anlg.json, run: anlg-smollm2-grf, model: GRF}
    - {summary: cpu-anlg.json, run: anlg-grf, model: "GRF, concept loss"}
SEG:
  paper: ["11.0", "10.2"]
  rows:
    - {summary: laptop-seg.json, run: seg-smollm2-grf, model: GRF}
    - {summary: cpu-seg.json, run: seg-grf, model: "GRF, concept loss"}
αNLI:
  paper: ["74.17", "71.13"]
  rows:
    - {summary: laptop-anli.json, run: anli-paired, after: anli-first-pass, model: paired rules}
    - {summary: cpu-anli.json, run: anli-mhka, model: the paper's MHKA}
CIP:
  paper: ["69.7", "67.98"]
  rows:
    - {summary: laptop-cip.json, run: cip-paired, model: "paired rules, after αNLI"}
    - {summary: cpu-cip.json, run: cip-mhka, model: the paper's MHKA}
