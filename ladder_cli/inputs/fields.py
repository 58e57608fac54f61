"""From the tables of a file of puzzles to its rows: which column is which field."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import dropwhile, pairwise, starmap
from operator import not_
from typing import Any

from ladder_cli.errors import InputError
from ladder_cli.inputs.cells import DELIMITERS, Fits, heading, pasted_words, split_cells, unquoted
from ladder_cli.inputs.comments import without_remark
from ladder_cli.inputs.table import MOST_COLUMNS, Table, members_of
from ladder_cli.notes import Notes
from ladder_cli.numbers import is_number, whole_number
from ladder_cli.puzzles.batch import NO_SOLUTION, Row
from ladder_cli.wording import UNCOMPUTED, quoted, series, some_of

_NO_ENDS = "A puzzle needs both a start and a target."
_NO_PATH = "It has no ladder. Write two words or more, such as: cold cord card ward warm."

_IN_ORDER = ("start", "target", "moves")  # where nothing names them
# Where a file has two names for a field, the earlier one here wins.
_NAMES = {
    "start": ("start", "from", "begin"),
    "target": ("target", "end", "to", "goal"),
    "moves": ("moves", "par", "expectedmoves", "expected"),
    "path": ("path", "solution", "ladder"),
    "status": ("status",),
    "words": ("words", "wordlist"),
    "deadends": ("deadends",),
    "name": ("name",),
}
_MOST_REMEMBERED = 1000


class Fields:
    """What a command wants of a file of puzzles. It remembers what else the file held."""

    def __init__(
        self,
        fits: Fits,
        is_move: Callable[[str, str], bool],
        named: Mapping[str, str] | None = None,
        target: str | None = None,
        of_answers: bool = False,
    ) -> None:
        """`fits` knows an end, and `target` is for rows with none. Answers need only a path."""
        self.fits, self.is_move, self.target, self.of_answers = fits, is_move, target, of_answers
        self.named = {_field_called(field): name for field, name in (named or {}).items()}
        self._names_seen: dict[str, None] = {}
        self._unchecked: dict[str, None] = {}
        self.checks_par, self._has_puzzle = of_answers, False
        self._find = lru_cache(_MOST_REMEMBERED)(self._places)

    def find(self, names: Sequence[str]) -> dict[str, int]:
        """Return the place of each field among some keys or column names."""
        return self._find(tuple(names))

    def _places(self, names: tuple[str, ...]) -> dict[str, int]:
        exact = {heading(name): place for place, name in reversed(list(enumerate(names)))}
        free = exact.keys() - map(heading, self.named.values())
        # "Start word" and "beginWord" name fields too.
        usual = {re.sub("(?<=.)(word|code)$", "", key): exact[key] for key in exact if key in free}
        found = {
            f: usual[a]
            for f in _NAMES
            for a in _NAMES[f][::-1]
            if a in usual and f not in self.named
        }
        return found | {f: exact[heading(n)] for f, n in self.named.items() if heading(n) in exact}

    def are_enough(self, names: Sequence[str]) -> bool:
        """Tell whether some names hold all that a row needs."""
        found = self.find(names)
        has_ends = "start" in found and ("target" in found or self.target is not None)
        return has_ends or (self.of_answers and "path" in found)

    def is_puzzle(self, value: Any) -> bool:
        """Tell a puzzle from other data, such as a record whose ends are a range of dates."""
        held = self._held_in(value)
        if "start" in held and not self.of_answers:
            return self.are_enough(tuple(value)) and self.has_an_end(value)
        path = held.get("path")
        return bool((self.of_answers or isinstance(path, list)) and _path(path))

    def has_an_end(self, value: Any) -> bool:
        ends = map(self._held_in(value).get, ("start", "target"))
        return any(isinstance(end, str) and self.fits(end.strip()) for end in ends)

    def _held_in(self, value: Any) -> dict[str, Any]:
        names = tuple(value) if isinstance(value, dict) and len(value) <= MOST_COLUMNS else ()
        return {field: value[names[place]] for field, place in self.find(names).items()}

    def rows(self, table: Table) -> Iterator[Row]:
        """Yield a row for each of a table's. A malformed one has a fault."""
        if not table.names:
            self._has_puzzle = True
            yield from map(self._unnamed, table.lines, table.columns[0])
            return
        found, is_text = self.find(table.names), table.kind == "text"
        if is_text:  # a cell can't hold a puzzle's own list
            found = {key: found[key] for key in found if key not in ("words", "deadends")}
        if len(self._names_seen) < _MOST_REMEMBERED:
            self._names_seen.update(dict.fromkeys(table.names))
        columns = [table.cells(i) if is_text else table.columns[i] for i in found.values()]
        for line, *values in zip(table.lines, *columns, strict=True):
            typed = map(self._as_typed, values) if is_text else values
            yield self._row(line, dict(zip(found, typed, strict=True)))
        for place, name in enumerate(table.names if not self.checks_par else ()):
            if place not in found.values() and any(map(is_number, table.cells(place))):
                self._unchecked[name] = None

    def _unnamed(self, line: int, held: Any) -> Row:
        """Return the row of a line or an array under no names: a path, or the fields in order."""
        if isinstance(held, InputError):
            return Row(line, fault=str(held))
        if not isinstance(held, str):
            items = members_of(held)
            fields = dict(zip(_IN_ORDER, items if len(items) < 4 else (), strict=False))
            return self._row(line, {"path": items} if self._is_path(items) else fields)
        ends = held.split()
        if len(ends) == 2 and "".join(ends).isalpha() and not self.of_answers:
            return Row(line, ends[0], ends[1])  # the usual line, in the fewest steps
        if labelled := self.path_in(held):
            return self._row(line, labelled)
        values, is_delimited = self.cells_of(held)
        if self.target and len(values) == 2 and is_number(values[1]) and not self.fits(values[1]):
            values.insert(1, "")
        if len(values) > len(_IN_ORDER) and not is_delimited:
            fault = "It is no ladder, but has more than two ends and a par. Put # before a remark."
            return Row(line, values[0], values[1], fault=fault)
        return self._row(line, dict(zip(_IN_ORDER, values, strict=False)))

    def path_in(self, line: str) -> dict[str, Any] | None:
        """Return the fields of a line that is a path, perhaps after `name:` or a date's colon."""
        remark = re.search(r"\s#(?!\d)", line)  # but "pupil #3:" is a name
        name, colon, ladder = line[: remark.start() if remark else None].rpartition(":")
        words = pasted_words(ladder)
        is_path = self._is_path(words, least=2 if colon else 3)
        return {"path": words, "name": name.strip(' \t"')} if is_path else None

    def _is_path(self, words: list[Any], least: int = 3) -> bool:
        if self.of_answers or len(words) < least or not all(self.fits(_text(w)) for w in words):
            return self.of_answers  # which are judged however wrong they are
        is_par = len(words) == 3 and is_number(words[2]) and len(words[2]) < 3  # as in `10 11 12`
        return not is_par and all(starmap(self.is_move, pairwise(words)))

    def cells_of(self, line: str) -> tuple[list[str], bool]:
        """Return the cells of a line under no header, and whether more than spaces parted them."""
        line = without_remark(line, self.fits)
        outside_quotes = re.sub(r'"[^"]*"', "_", line).strip(" ")
        for delimiter in filter(outside_quotes.__contains__, DELIMITERS):
            if not (line.startswith("sep=") or self.fits(delimiter)):
                found = [self._as_typed(x) for x in dropwhile(not_, split_cells(line, delimiter))]
                is_lone = not any(found[1:]) and (delimiter != "\t" or len(line.split()) > 3)
                if is_lone or (found[1:] and " " not in found[0]):
                    return found, True
        return list(map(self._as_typed, line.split())), False

    def _as_typed(self, cell: str) -> str:
        """Return a cell without quotes, or the apostrophe that keeps it text in a spreadsheet."""
        if "'" not in cell and cell[:1].isalnum():
            return cell
        if re.match(r"'[-+=@']", cell) and (self.fits("'") or not cell.endswith("'")):
            return cell[1:]
        return cell if self.fits(cell) else re.sub(r"^'(?=\d)", "", unquoted(cell))

    def _row(self, line: int, fields: Mapping[str, Any]) -> Row:
        start, target, name = (_text(fields.get(key)) for key in ("start", "target", "name"))
        path = _path(fields.get("path"))
        if path and not (start or target or self.of_answers):
            start, target = path[0], path[-1]
        if fields.get("target") in (None, ""):
            target = target or self.target or ""
        row = Row(line, start, target, path=path, name=name or None)
        is_whole = bool(path if self.of_answers else start and target)
        self._has_puzzle |= is_whole
        if UNCOMPUTED in fields.values():
            return row._replace(fault="It has a formula with no stored value. Open and save it.")
        if not is_whole:
            return row._replace(fault=_NO_PATH if self.of_answers else _NO_ENDS)
        try:
            expected = None if self.of_answers else _expected_moves(fields)
            words, deadends = _strings(fields.get("words")), _strings(fields.get("deadends"))
        except InputError as error:
            return row._replace(fault=str(error))
        self.checks_par |= expected is not None
        return row._replace(expected_moves=expected, words=words, deadends=deadends)

    def have_begun(self, file: str, notes: Notes) -> bool:
        """Tell whether the rows so far show a file of puzzles, and note any par left unchecked."""
        has_begun = self._has_puzzle and not self._unseen_field()
        if has_begun and self._unchecked and not self.checks_par:
            notes.note(
                f"{file}: no par is checked, though it has numbers under "
                f'{some_of(self._unchecked)}. If one is the par, add `fields="moves=NAME"`.'
            )
        return has_begun

    def _unseen_field(self) -> str | None:
        """Return a field whose given name no record has had so far, if there is one."""
        seen = set(map(heading, self._names_seen)) if self.named else set()
        return next((key for key, name in self.named.items() if heading(name) not in seen), None)

    def no_puzzle(self, file: str) -> InputError:
        """Return the one error for a file in which no row could be taken."""
        names = some_of(filter(heading, self._names_seen), 20)
        known = f"Its fields are {names}." if names else "Give it a header that names its columns."
        if field := self._unseen_field():
            name = quoted(self.named[field])
            return InputError(f"{file} has no field {name} for the {field} in `fields`. {known}")
        if self.of_answers:
            return InputError(f"{file} has no ladders. Write one a line: [name:] word word ...")
        if not self._names_seen:
            return InputError(f"{file} has no puzzles. Write one a line: start target [moves].")
        return InputError(
            f"{file} has no record with both a start and a target. {known} Say which is "
            'which with `fields="start=NAME,target=NAME"`, or give one target with `to`.'
        )


def _field_called(alias: str) -> str:
    for field in (field for field in _NAMES if heading(alias) in _NAMES[field]):
        return field
    raise InputError(f"{quoted(alias)} in `fields` is no field. Use {series(_NAMES)}.")


def _expected_moves(fields: Mapping[str, Any]) -> int | None:
    moves = fields.get("moves")
    if moves is None or moves == "":
        return NO_SOLUTION if fields.get("status") == "unsolvable" else None  # one of our results
    if (value := whole_number(str(moves))) is None or value < NO_SOLUTION:
        raise InputError(
            f"{'The par' if moves is ... else quoted(str(moves))} is not a number of moves. "
            "Write a whole number, or -1 for no solution."
        )
    return value


def _text(value: Any) -> str:
    return value if isinstance(value, str) else ""


def _path(value: Any) -> list[str] | None:
    words = pasted_words(value) if isinstance(value, str) else value
    is_path = isinstance(words, list) and all(isinstance(word, str) for word in words)
    return words if is_path and len(words) > 1 else None


def _strings(value: Any) -> list[str] | None:
    if value is None or (isinstance(value, list) and all(isinstance(x, str) for x in value)):
        return value
    raise InputError("A puzzle's own list must be an array of strings.")
