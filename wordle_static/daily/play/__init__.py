"""A game in the terminal: its session, its saved games, and its screen."""
