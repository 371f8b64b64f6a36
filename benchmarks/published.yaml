# Test scores as the papers print them. `ours` names the run, if any, that stands under each column.
- about: >-
    From Ji et al. 2020, Tables 3 and 4, with GPT-2, the full training sets and the whole of ConceptNet. The tasks are
    explanation generation (EG), abductive generation (αNLG) and story ending generation (SEG).
  columns: [EG BLEU-4, αNLG BLEU-4, SEG BLEU-2]
  rows:
    Seq2Seq †: 6.09, 2.37, 5.5
    IE+GA †: –, –, 6.4
    WriterForcing †: –, –, 3.7
    COMeT-Txt-GPT2: –, 2.73, –
    COMeT-Emb-GPT2 †: –, 3.66, –
    GPT2-FT: 15.63, 9.80, 10.2
    GPT2-OMCS-FT: 15.55, 9.62, 10.4
    GRF: 17.19, 11.62, 11.0
  ours:
    hopsense, no graph: eg-baseline, anlg-baseline, seg-baseline
    hopsense, GRF: eg-grf, anlg-grf, seg-grf
- about: >-
    From Paul and Frank 2020, Tables 4 to 6: accuracy with COMET's rules, where guessing gets 50. The tasks are abductive
    inference (αNLI) and counterfactual invariance prediction (CIP).
  columns: [αNLI, αNLI from 5% of the data, CIP]
  rows:
    McQueen †: 84.18, –, –
    L2R² †: 86.81, –, –
    RoBERTa-base: 71.13, –, 67.98
    RoBERTa-base + MHKA: 74.17, –, 69.7
    RoBERTa-large: 84.48, 76.8, 71.95
    RoBERTa-large + joint training: 84.91, –, –
    RoBERTa-large + MHKA: 87.12, –, 73.05
  ours:
    hopsense, no rules: –, anli-baseline, cip-baseline
    hopsense, MHKA: –, anli-mhka, cip-mhka
