"""How the guesses of each kind of game are costed. Each module has a `Search`, as `advice` says."""
