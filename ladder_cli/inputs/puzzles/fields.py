"""The fields of a puzzle in a batch file, whatever the file's form."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from math import nan
from typing import Any

from ladder_cli.errors import InputError
from ladder_cli.inputs.forms.cells import heading, is_number
from ladder_cli.puzzles.batch import NO_SOLUTION, Row
from ladder_cli.wording import quoted, series, some_of

FIELDS_IN_ORDER = ("start", "target", "moves")  # where nothing names them
NO_ENDS = "A puzzle needs both a start and a target."

# Where a file has two names for a field, the earlier one here wins.
_NAMES = {
    "start": ("start", "from", "begin"),
    "target": ("target", "end", "to", "goal"),
    "moves": ("moves", "par", "expectedmoves", "expected"),
    "path": ("path", "solution", "ladder"),
    "status": ("status",),
    "words": ("words", "wordlist"),
    "deadends": ("deadends",),
}
# Three decimals are left out: 1,000 might be one or a thousand.
_NUMBER = re.compile(r"[-+]?\d{1,9}(?!\.\d{3}$)(?:\.\d+)?(?:[eE][-+]?\d\d?)?")
_MOST_REMEMBERED = 1000


def parse_fields(texts: Sequence[str]) -> dict[str, str]:
    """Return the names that texts such as start=s,target=e give to the fields."""
    named = {}
    for pair in (pair for text in texts for pair in text.split(",")):
        field, _, name = (part.strip() for part in pair.partition("="))
        field = next((known for known in _NAMES if field.lower() in _NAMES[known]), field)
        if field not in _NAMES or not heading(name):
            raise InputError(
                f"--fields {quoted(pair)} names no field. Write FIELD=NAME, where FIELD is "
                f"{series(FIELDS_IN_ORDER)}, as in start=first,moves=steps."
            )
        named[field] = name
    return named


class Fields:
    """Makes rows of one file's records, and remembers what else they held."""

    def __init__(
        self,
        fits: Callable[[str], bool],
        named: Mapping[str, str] | None = None,
        target: str | None = None,
        even: bool = True,
    ) -> None:
        """`fits` knows an end, `target` is for rows with none, and `even` ends match in length."""
        self.fits, self.named, self.target, self.even = fits, named or {}, target, even
        self.names_seen: dict[str, None] = {}
        self.numbers_unchecked: dict[str, None] = {}
        self.checks_par = False
        self._last_names: tuple[str, ...] = ()
        self._found: dict[tuple[str, ...], dict[str, str]] = {}

    def find(self, names: tuple[str, ...]) -> dict[str, str]:
        """Return which of these keys or column names holds each field."""
        if names not in self._found:
            if len(self._found) > _MOST_REMEMBERED:
                self._found.clear()
            self._found[names] = dict(self._match(names))
        return self._found[names]

    def _match(self, names: tuple[str, ...]) -> Iterator[tuple[str, str]]:
        exact = {heading(name): name for name in reversed(names)}
        free = exact.keys() - map(heading, self.named.values())
        # "Start word" and "beginWord" name fields too.
        usual = {re.sub("(?<=.)(word|code)$", "", key): exact[key] for key in exact if key in free}
        for field, aliases in _NAMES.items():
            if field in self.named:
                name = exact.get(heading(self.named[field]))
            else:
                name = next((usual[alias] for alias in aliases if alias in usual), None)
            if name is not None:
                yield field, name

    def names_ends(self, names: Sequence[str]) -> bool:
        found = self.find(tuple(names))
        return "start" in found and ("target" in found or self.target is not None)

    def row_of(self, line: int, record: Mapping[str, Any]) -> Row:
        """Return the puzzle in a record whose keys are names."""
        found = self.find(names := tuple(record))
        row = self.row(line, {field: record[name] for field, name in found.items()})
        if names != self._last_names and len(self.names_seen) < _MOST_REMEMBERED:
            self.names_seen.update(dict.fromkeys(names))
            self._last_names = names
        if row.fault is None and not self.checks_par:
            for name, value in record.items():
                if name not in found.values() and isinstance(value, str) and is_number(value):
                    self.numbers_unchecked[name] = None
        return row

    def row(self, line: int, fields: Mapping[str, Any]) -> Row:
        """Return the puzzle with these fields. A malformed one becomes a row with a fault."""
        start, target, path = fields.get("start"), fields.get("target"), _path(fields.get("path"))
        if path and not (start or target):
            start, target = path[0], path[-1]
        target = self.target if target in (None, "") else target
        if not (isinstance(start, str) and isinstance(target, str) and start and target):
            start, target = (end if isinstance(end, str) else "" for end in (start, target))
            return Row(line, start, target, fault=NO_ENDS)
        try:
            expected = _expected_moves(fields)
            words, deadends = _strings(fields.get("words")), _strings(fields.get("deadends"))
        except InputError as error:
            return Row(line, start, target, fault=str(error))
        self.checks_par |= expected is not None
        return Row(line, start, target, expected, words, deadends, path=path)

    def unseen_field(self) -> str | None:
        """Return a field whose given name no record has had so far, if there is one."""
        seen = set(map(heading, self.names_seen)) if self.named else set()
        return next(
            (field for field, name in self.named.items() if heading(name) not in seen), None
        )

    def no_puzzle(self, file: str) -> InputError:
        """Return the one error for a file in which no row could be taken as a puzzle."""
        if field := self.unseen_field():
            name = quoted(self.named[field])
            return InputError(f"{file} has no field {name} for --fields {field}=. {self._known()}")
        if not self.names_seen:
            return InputError(f"{file} has no puzzles. Write one a line: start target [moves].")
        return InputError(
            f"{file} has no record with both a start and a target. {self._known()} Say which is "
            "which with --fields start=NAME,target=NAME,moves=NAME, or give one target with --to."
        )

    def _known(self) -> str:
        names = some_of(filter(heading, self.names_seen), 20)
        return f"Its fields are {names}." if names else "Give it a header that names its columns."


def _expected_moves(fields: Mapping[str, Any]) -> int | None:
    moves = fields.get("moves")
    if moves is None or moves == "":
        return NO_SOLUTION if fields.get("status") == "unsolvable" else None  # one of our results
    number = _NUMBER.fullmatch(str(moves).strip().replace("−", "-").replace(",", "."))
    value = float(number[0]) if number else nan
    if not (value.is_integer() and value >= NO_SOLUTION):
        raise InputError(
            f"{'The par' if moves is ... else quoted(str(moves))} is not a number of moves. "
            "Write a whole number, or -1 for no solution."
        )
    return int(value)


def _path(value: Any) -> list[str] | None:
    words = re.split(r"(?:[\s,→]|->)+", value.strip()) if isinstance(value, str) else value
    is_path = isinstance(words, list) and all(isinstance(word, str) for word in words)
    return words if is_path and len(words) > 1 else None


def _strings(value: Any) -> list[str] | None:
    if value is None or (isinstance(value, list) and all(isinstance(x, str) for x in value)):
        return value
    raise InputError("A puzzle's own list must be an array of strings.")
