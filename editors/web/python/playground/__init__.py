"""What the playground runs in Pyodide, around the package. It decides nothing about a game."""
