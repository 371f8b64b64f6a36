"""The tasks: one file and one record each."""
