"""Find the puzzle among the names that a user's file defines, and make it."""

import inspect
from collections.abc import Callable, Sequence
from types import ModuleType
from typing import Any

from ladder_cli.messages import InputError, series
from ladder_cli.puzzles.own.puzzle import Puzzle
from ladder_cli.puzzles.own.signatures import signature_of


def make_puzzle(
    module: ModuleType, *, file: str, name: str | None, args: Sequence[str]
) -> Puzzle[Any]:
    """Call the class or function of some name, or else the module's one puzzle, with `args`."""
    name = name or _name_of_only_puzzle(module, file)
    maker = vars(module).get(name)
    if not callable(maker):
        raise InputError(f"{file} has no class or function {name}. Check the name after the colon.")
    if inspect.isabstract(maker):
        fix = "Give it a method neighbours(self, state)."
        if hasattr(maker, "neighbors"):
            fix = "Rename its method neighbors to neighbours, with a u."
        raise InputError(f"{file}: {name} has no moves. {fix}")
    _check_arguments(maker, args, file=file, name=name)
    puzzle = maker(*args)
    if not isinstance(puzzle, Puzzle):
        raise InputError(
            f"{file}: {name} returned a value of type {type(puzzle).__name__}. "
            "Make it return a Puzzle."
        )
    return puzzle


def _check_arguments(
    maker: Callable[..., Any], args: Sequence[str], *, file: str, name: str
) -> None:
    signature = signature_of(maker)
    try:
        signature.bind(*args)
    except TypeError as error:
        raise InputError(
            f"{file}: the arguments do not fit {name}({', '.join(signature.parameters)}): {error}. "
            "Give its arguments after the file's name."
        ) from None


def _name_of_only_puzzle(module: ModuleType, file: str) -> str:
    names = _names_of_puzzles(module)
    if not names:
        raise InputError(
            f"{file} has no subclass of ladder_cli.Puzzle. "
            f"Write one, or name a function that returns one: {file}:NAME."
        )
    if len(names) > 1:
        raise InputError(
            f"{file} has the puzzles {series(names, 'and')}. Choose one, as in {file}:{names[0]}."
        )
    return names[0]


def _names_of_puzzles(module: ModuleType) -> list[str]:
    """Return the module's puzzles. Imported and abstract ones count only if it has no others."""
    names = {value: name for name, value in vars(module).items() if _is_puzzle_class(value)}
    classes = list(names)
    classes = [each for each in classes if each.__module__ == module.__name__] or classes
    classes = [each for each in classes if not inspect.isabstract(each)] or classes
    return [names[each] for each in classes]


def _is_puzzle_class(value: Any) -> bool:
    is_class = issubclass(type(value), type)  # on Python 3.10, isinstance takes list[int] for one
    return is_class and issubclass(value, Puzzle) and value is not Puzzle
