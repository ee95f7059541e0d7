"""How likely each word is as the target: evenly, as the real game picks, or by a file."""
