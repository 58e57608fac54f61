"""From bytes to text, and from text to word lists, codes and puzzles."""
