# The rows of docs/results.md. `summary` is a file in results/, and `after` a run beside it that trained the weights first.
comparisons:
  EG:
    - {summary: laptop-eg.json, run: eg-grf, model: GRF}
    - {summary: gpt2/cpu-eg.json, run: eg-paper, model: the paper's GRF}
  αNLG:
    - {summary: laptop-anlg.json, run: anlg-smollm2-grf, model: GRF}
    - {summary: cpu-anlg.json, run: anlg-grf, model: "GRF, concept loss"}
    - {summary: anlg-505/paper-settings.json, run: anlg-505-grf, model: "the paper's GRF, at its own settings"}
  SEG:
    - {summary: laptop-seg.json, run: seg-smollm2-grf, model: GRF}
    - {summary: cpu-seg.json, run: seg-grf, model: "GRF, concept loss"}
  αNLI:
    - {summary: cpu-anli-mhka.json, run: anli-encoder-mhka, model: the default MHKA}
    - {summary: laptop-anli.json, run: anli-paired, after: anli-first-pass, model: paired rules}
    - {summary: cpu-anli.json, run: anli-mhka, model: the paper's MHKA}
  CIP:
    - {summary: cpu-cip-mhka.json, run: cip-encoder-mhka, model: the default MHKA}
    - {summary: laptop-cip.json, run: cip-paired, model: "paired rules, after αNLI"}
    - {summary: cpu-cip.json, run: cip-mhka, model: the paper's MHKA}
# The papers' tables read results/paper/. Each of these runs also has a larger one in results/, which gets a row too.
larger:
  paper-eg-seq2seq: recurrent/eg-seq2seq
  paper-anlg-seq2seq: recurrent/anlg-seq2seq
  paper-seg-seq2seq: recurrent/seg-seq2seq
  paper-seg-ie-ga: recurrent/seg-ie-ga
  paper-seg-writer-forcing: recurrent/seg-writer-forcing
  paper-eg-gpt2-ft: gpt2/eg-baseline
  paper-eg-grf: gpt2/eg-paper
  paper-anlg-gpt2-ft: anlg-baseline
  paper-anlg-grf: anlg-grf
  paper-seg-gpt2-ft: seg-baseline
  paper-seg-grf: seg-grf
  paper-anli-base: anli-baseline
  paper-anli-base-mhka: anli-mhka
  paper-cip-base: cip-baseline
  paper-cip-base-mhka: cip-mhka
