"""Training the reader that `check` ships with."""
