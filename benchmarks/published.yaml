# The rows of docs/results.md. `paper` has the test scores, with and without knowledge, as Ji et al. 2020 (Tables 3 and 4)
# and Paul and Frank 2020 (Tables 4 to 6, RoBERTa-base) print them.
- {task: EG, run: eg-paper, model: the paper's GRF, paper: ["17.19", "15.63"]}
- {task: EG, run: eg-grf, model: "GRF, concept loss", paper: ["17.19", "15.63"]}
- {task: αNLG, run: anlg-grf, model: "GRF, concept loss", paper: ["11.62", "9.80"]}
- {task: SEG, run: seg-grf, model: "GRF, concept loss", paper: ["11.0", "10.2"]}
- {task: αNLI, run: anli-mhka, model: MHKA, paper: ["74.17", "71.13"]}
- {task: CIP, run: cip-mhka, model: MHKA, paper: ["69.7", "67.98"]}
