"""What all the rest share: errors, notices, safe writes and format versions."""
