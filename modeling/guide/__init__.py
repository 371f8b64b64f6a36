"""The guide: the names in a question, and the readings of it that a graph allows."""

from hopsense.modeling.guide.guide import Guide

__all__ = ["Guide"]
