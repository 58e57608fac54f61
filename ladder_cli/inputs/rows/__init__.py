"""Files that hold a puzzle, or an answer to one, in each row or record."""
