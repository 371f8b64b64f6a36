"""The guide: the names in a question, and the readings of it that a graph allows."""

from hopsense.modeling.guide.answer import Answer
from hopsense.modeling.guide.guide import Guide

__all__ = ["Answer", "Guide"]
