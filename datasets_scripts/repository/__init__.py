"""Data set repositories in Parquet, and the splits of a run."""
