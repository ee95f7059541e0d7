"""Z3 at work on the tile formula: solving, verifying, explaining and proving."""
