"""The model that reads a rule together with its case."""
