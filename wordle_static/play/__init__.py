"""The daily game: where its words come from, its saved games, and its screen."""
