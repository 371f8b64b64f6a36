"""The graph store, its edits, and the matching of its names in text."""
