"""The guesses about a file of puzzles that does not say how it is laid out."""
