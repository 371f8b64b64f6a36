"""One run: its folder, its trainer and its record."""
