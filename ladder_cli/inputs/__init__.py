"""Files become text, then tables, then word lists, dead ends, clues or puzzles."""
