"""Training scripts and what they share."""
