"""The script that `evaluate.load` runs for this folder."""

from hopsense.metrics import text_metric
from hopsense.metrics.cider import cider_math


class Cider(text_metric.TextMetric):
    arithmetic = cider_math
    description = "CIDEr-D on whitespace tokens, from 0 to 1000."
    citation = "Vedantam et al. 2015"
