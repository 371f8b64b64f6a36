"""The script that `evaluate.load` runs for this folder."""

from hopsense.metrics import text_metric
from hopsense.metrics.bleu import bleu_math


class Bleu(text_metric.TextMetric):
    arithmetic = bleu_math
    description = "Corpus BLEU-1 to 4 on whitespace tokens, from 0 to 100."
    citation = "Papineni et al. 2002"
