"""The script that `evaluate.load` runs for this folder."""

from hopsense.metrics import text_metric
from hopsense.metrics.meteor import meteor_math


class Meteor(text_metric.TextMetric):
    arithmetic = meteor_math
    description = "NLTK's METEOR on whitespace tokens, from 0 to 100. It needs WordNet."
    citation = "Banerjee and Lavie 2005"
