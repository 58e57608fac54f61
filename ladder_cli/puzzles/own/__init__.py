"""A puzzle of one's own: the public class, its wrapper, and the loading of a user's file."""

from ladder_cli.puzzles.own.game import OwnGame as OwnGame
from ladder_cli.puzzles.own.puzzle import Puzzle as Puzzle
