"""Checkpoints as the Hub knows them: opening, cards and publishing."""
