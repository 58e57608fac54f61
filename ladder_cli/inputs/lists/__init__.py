"""Files that hold a list: of words, of dead ends, or of words with their clues."""
