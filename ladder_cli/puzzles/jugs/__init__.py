"""Water jugs: the moves, and the kinds of goal."""

from ladder_cli.puzzles.jugs.game import Jugs as Jugs
