"""Shortest solutions to word ladders and other puzzles. See docs/library.md."""

from importlib import import_module

__version__ = "0.3.0"

# ruff: noqa: F405
__all__ = ["Count", "InputError", "Limits", "Puzzle", "Result", "WordList", "read_puzzles"]
__all__ += ["count_ladders", "solve", "solve_jugs", "solve_knight", "solve_ladder"]
__all__ += ["solve_padlock", "solve_tiles"]

TYPE_CHECKING = False  # spares the import of typing; type checkers take it as true
if TYPE_CHECKING:
    from ladder_cli.api import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        """Load the API on first use: the command line imports this package too."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module("ladder_cli.api"), name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
