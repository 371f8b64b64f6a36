"""The line of a model card's snippet in which `hopsense push` puts the repository's id."""

CHECKPOINT_LINE = 'checkpoint = "."  # this folder'
