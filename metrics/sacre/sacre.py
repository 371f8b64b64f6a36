"""The script that `evaluate.load` runs for this folder."""

from hopsense.metrics import text_metric
from hopsense.metrics.sacre import sacre_math


class Sacre(text_metric.TextMetric):
    arithmetic = sacre_math
    description = "sacreBLEU's BLEU and chrF with its default settings, from 0 to 100."
    citation = "Post 2018; Popović 2015"
    protocol = "protocol:standard|tok:sacrebleu"
