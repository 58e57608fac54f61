"""A user's Python file as a game, with whatever goes wrong in it reported as bad input."""

import inspect
import os
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from functools import partial
from types import ModuleType
from typing import Any

from ladder_cli.messages import InputError, plural, series
from ladder_cli.puzzles.own.game import OwnGame, defines
from ladder_cli.puzzles.own.puzzle import Puzzle
from ladder_cli.search.budget import Budget
from ladder_cli.search.problem import Problem, State, Step

_MODULE = "__puzzle__"  # not __main__, so the file's own script stays idle
_OF_ONE_STATE = ("neighbours", "predecessors", "is_goal", "estimate", "label")
_STATES_TAKEN = dict.fromkeys(_OF_ONE_STATE, 1) | {"move_cost": 2, "describe": 2}


@contextmanager
def running(spec: str, args: Sequence[str], read: Callable[[str], bytes]) -> Iterator[OwnGame[Any]]:
    """Read and run `FILE.py[:NAME]`, and answer for its code for as long as the game is in use."""
    file, _, name = spec.rpartition(":")
    if not (file and name.isidentifier()) or os.path.isfile(spec):
        file, name = spec, ""
    try:
        with redirect_stdout(sys.stderr):  # its prints must not mix with the results
            yield _CheckedGame(_puzzle(_run(file, read(file)), file, name, args), file)
    except MemoryError:
        raise
    except (Exception, SystemExit) as error:
        fault = error.__cause__ if isinstance(error.__cause__, StopIteration) else error
        if (place := _place_of(fault, file)) is None:
            raise
        text = fault.msg if isinstance(fault, SyntaxError) else fault
        raise InputError(f"{place}: {type(fault).__name__}: {text}".removesuffix(": ")) from None


def _run(file: str, source: bytes) -> ModuleType:
    if b"\0" in source:
        raise InputError(f"{file} is not Python source in UTF-8. Save it as that.")
    module = sys.modules[_MODULE] = ModuleType(_MODULE)
    module.__file__ = file
    sys.path.insert(0, os.path.dirname(os.path.abspath(file)))  # as for a script
    exec(compile(source, file, "exec"), vars(module))
    return module


def _puzzle(module: ModuleType, file: str, name: str, args: Sequence[str]) -> Puzzle[Any]:
    name = name or _only_class(module, file)
    maker = vars(module).get(name)
    if not callable(maker):
        raise InputError(f"{file} has no class or function {name}. Check the name after the colon.")
    if inspect.isabstract(maker):
        raise InputError(f"{file}: {name} has no moves. Give it a method neighbours(self, state).")
    signature = inspect.signature(maker)
    try:
        signature.bind(*args)
    except TypeError as error:
        call = f"{name}({', '.join(signature.parameters)}) can't be called so: {error}"
        raise InputError(f"{file}: {call}. Give its arguments after the file's name.") from None
    puzzle = maker(*args)
    if not isinstance(puzzle, Puzzle):
        raise InputError(f"{file}: {name} gave a {type(puzzle).__name__}. Make it give a Puzzle.")
    return puzzle


def _only_class(module: ModuleType, file: str) -> str:
    """Return the name of the one puzzle, passing over imported and abstract classes if need be."""
    classes = {
        value: name
        for name, value in vars(module).items()
        if issubclass(type(value), type)  # on Python 3.10, list[int] passes for a class
        if issubclass(value, Puzzle) and value is not Puzzle
    }
    own = [each for each in classes if each.__module__ == _MODULE] or list(classes)
    names = [classes[each] for each in [c for c in own if not inspect.isabstract(c)] or own]
    if not names:
        fix = f"Write one, or name a function that returns one: {file}:NAME."
        raise InputError(f"{file} has no subclass of ladder_cli.Puzzle. {fix}")
    if len(names) > 1:
        fix = f"Choose one, as in {file}:{names[0]}."
        raise InputError(f"{file} has the puzzles {series(names, 'and')}. {fix}")
    return names[0]


def _place_of(error: BaseException, file: str) -> str | None:
    """Return the user's line that an error came through last, or None if it is ours."""
    if isinstance(error, SyntaxError) and error.filename == file:
        return f"{file}, line {error.lineno or 1}"
    folder = os.path.dirname(os.path.abspath(file))
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        if frame.filename == file or os.path.dirname(frame.filename) == folder:
            return f"{frame.filename}, line {frame.lineno}"
    return None


class _CheckedGame(OwnGame[Any]):
    """Catches the slips that would otherwise fail far from their cause, inside a search."""

    def __init__(self, puzzle: Puzzle[Any], file: str) -> None:
        self._file = file
        for name, states in _STATES_TAKEN.items():
            method = getattr(puzzle, name)
            try:
                inspect.signature(method).bind(*range(states))
            except (TypeError, ValueError):
                need = f"{name} must be a method that takes {plural(states, 'state')}"
                fix = "For anything else, choose another name."
                raise InputError(f"{_defined_at(method, file)}: TypeError: {need}. {fix}") from None
        super().__init__(puzzle)
        if puzzle.goal is None and not defines(puzzle, "is_goal"):
            raise InputError(f"{file}: {self.name} has no goal. Set `goal`, or write is_goal.")
        try:
            hash((puzzle.start, puzzle.goal))
        except TypeError as error:
            raise self._bad_state(file, "its start or goal", error) from None

    def problem(self, budget: Budget) -> Problem:
        problem = super().problem(budget)
        backward = problem.predecessors and partial(self._states, problem.predecessors, budget)
        forward = partial(self._states, problem.neighbours, budget)
        return problem._replace(neighbours=forward, predecessors=backward)

    def label(self, state: State) -> str:
        return "_".join(super().label(state).split())

    def _states(self, step: Step, budget: Budget, state: State) -> Iterable[State]:
        found: dict[State, None] = {}
        try:
            for count, near in enumerate(step(state), 1):
                found[near] = None
                if not count % 1024:  # the moves may never end
                    budget.check(len(found))
        except TypeError as error:
            if _place_of(error, self._file):
                raise
            place = _defined_at(step, self._file)
            raise self._bad_state(place, f"what {step.__name__} gave", error) from None
        return found

    def _bad_state(self, place: str, what: str, error: TypeError) -> InputError:
        return InputError(
            f"{place}: TypeError in {what}: {error}. A state must be hashable, such as a tuple, "
            "a string or a frozenset, and moves must come as a list or be yielded."
        )


def _defined_at(method: Callable[..., Any], file: str) -> str:
    code = getattr(method, "__code__", None)
    return f"{file}, line {code.co_firstlineno}" if code and code.co_filename == file else file
