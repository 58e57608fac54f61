"""Knight moves: the board, the estimates, and the proof that a square is walled in."""

from ladder_cli.puzzles.knight.game import Knight as Knight
