"""Shortest solutions to word ladders and other puzzles. See docs/library.md."""

__version__ = "0.2.0"

__all__ = [
    "Count",
    "InputError",
    "Limits",
    "Puzzle",
    "Result",
    "count_ladders",
    "solve",
    "solve_jugs",
    "solve_knight",
    "solve_ladder",
    "solve_padlock",
    "solve_tiles",
]

TYPE_CHECKING = False  # spares the import of typing; type checkers take it as true
if TYPE_CHECKING:
    from ladder_cli.api import (
        Count,
        InputError,
        Limits,
        Puzzle,
        Result,
        count_ladders,
        solve,
        solve_jugs,
        solve_knight,
        solve_ladder,
        solve_padlock,
        solve_tiles,
    )
else:

    def __getattr__(name: str) -> object:
        """Load the API on first use: the command line imports this package too."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        import ladder_cli.api as api

        return getattr(api, name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
