"""The guide: the names in a question, and the readings of it that a graph allows."""
