"""Whole strategies: finding the optimal tree, checking it, and its file."""
