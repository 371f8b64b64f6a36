"""The script that `evaluate.load` runs for this folder."""

from hopsense.metrics import text_metric
from hopsense.metrics.rouge_l import rouge_l_math


class RougeL(text_metric.TextMetric):
    arithmetic = rouge_l_math
    description = "ROUGE-L on whitespace tokens, from 0 to 100."
    citation = "Lin 2004"
