"""Users' and publishers' files, as rows."""
