"""Exact search for the best guess and the best whole strategy."""
