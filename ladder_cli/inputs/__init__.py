"""Files become text, then cells or literals, then word lists, dead ends, clues or puzzles."""
