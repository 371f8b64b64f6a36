"""Scores as plain functions, their `evaluate` modules, and paired tests."""
