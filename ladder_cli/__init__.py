"""Shortest solutions to word ladders and other puzzles.

The names in `__all__` are the library, which docs/library.md describes. All else is internal.
"""

__version__ = "0.4.0"

# ruff: noqa: F405
__all__ = [
    "Analysis",
    "Blame",
    "Count",
    "Exercise",
    "Expansion",
    "Filled",
    "GeneratedPuzzle",
    "InputError",
    "Layer",
    "Limits",
    "Puzzle",
    "PuzzleFile",
    "PuzzleRun",
    "Result",
    "Row",
    "Rung",
    "Solved",
    "Surroundings",
    "Verdict",
    "WordList",
    "count_ladders",
    "read_puzzles",
    "solve",
    "solve_jugs",
    "solve_knight",
    "solve_ladder",
    "solve_padlock",
    "solve_tiles",
]

TYPE_CHECKING = False  # spares the import of typing; type checkers take it as true
if TYPE_CHECKING:
    from ladder_cli.api import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        """Load the library on first use, since every command imports this package too."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        import ladder_cli.api

        return getattr(ladder_cli.api, name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
