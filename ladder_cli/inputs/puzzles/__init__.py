"""Files of puzzles, for batches."""
