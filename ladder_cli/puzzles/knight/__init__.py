"""Knight moves: the board, the estimates, and the proof that a square is walled in."""
