"""The walk: it follows a file as Python would run it, with values that are known or not."""
