"""Help with one position: the words that fit, repairs, holes, the best guess and hints."""
