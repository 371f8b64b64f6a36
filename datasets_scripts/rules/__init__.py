"""Rule sources, and rows with their rules."""
