"""GRF. The folder is flat and imports nothing else of hopsense, since checkpoints carry it as remote code."""
