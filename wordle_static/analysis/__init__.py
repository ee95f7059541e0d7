"""What the engines can say about a game."""
