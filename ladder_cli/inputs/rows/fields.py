"""From the tables of a file of puzzles to its rows: which column is which field."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import dropwhile, pairwise, starmap
from operator import not_
from typing import Any

from ladder_cli.inputs.cells import DELIMITERS, Fits, heading, pasted_words, split_cells, unquoted
from ladder_cli.inputs.comments import without_remark
from ladder_cli.inputs.rows.guess.answers import name_and_ladder
from ladder_cli.inputs.table import MOST_COLUMNS, Table, members_of
from ladder_cli.messages import UNCOMPUTED, InputError, Notes, quoted, series, some_of
from ladder_cli.results.rows import NO_SOLUTION, Row
from ladder_cli.words.numbers import is_number, whole_number

Tests = tuple[Fits, Callable[[str, str], bool]]  # for an end, and for a move
Ends = Sequence[str | None]

_NO_ENDS = "A puzzle needs both a start and a target."
_NO_PATH = "It has no ladder. Write two words or more, such as: cold cord card ward warm."

_ENDS = {"start", "target"}
_IN_ORDER = ("start", "target", "moves")  # where nothing names them
# Where a file has two names for a field, the earlier one here wins.
_NAMES = {
    "start": ("start", "from", "begin"),
    "target": ("target", "end", "to", "goal"),
    "moves": ("moves", "par", "expectedmoves", "expected"),
    "length": (),
    "max_moves": (),
    "words": ("words", "wordlist", "bank"),
    "deadends": ("deadends",),
    "path": ("path", "solution", "ladder", "answer"),
    "name": ("name", "student", "player"),
    **{own: (heading(own),) for own in ("shortest_count", "date", "seed", "status")},
}
_STORED = ("name", "date", "shortest_count", "seed")  # which a row keeps as they are written
_USED_NUMBERS = (*_IN_ORDER, *_STORED[1:])
_MOST_REMEMBERED = 1000


class Fields:
    """What a command wants of a file of puzzles. It remembers what else the file held."""

    def __init__(self, tests: Tests, named: Mapping[str, str], ends: Ends, answers: bool) -> None:
        """The `ends` are for rows with none. If the rows are `answers`, they need only a path."""
        (self.fits, self.is_move), self.of_answers = tests, answers
        self.ends = {key: end for key, end in zip(_IN_ORDER, ends, strict=False) if end}
        self.named = {_field_called(field): name for field, name in named.items()}
        self._names_seen: dict[str, None] = {}
        self._unchecked: dict[str, None] = {}
        self.checks_par, self._has_puzzle = answers, False
        self._find = lru_cache(_MOST_REMEMBERED)(self._places)

    def find(self, names: Sequence[str]) -> dict[str, int]:
        """Return the place of each field among some keys or column names."""
        return self._find(tuple(names))

    def _places(self, names: tuple[str, ...]) -> dict[str, int]:
        exact = {heading(name): place for place, name in reversed(list(enumerate(names)))}
        free = exact.keys() - map(heading, self.named.values())
        # "Start word" and "beginWord" name fields too.
        usual = {re.sub("(?<=.)(word|code|gene)$", "", k): exact[k] for k in exact if k in free}
        unnamed = (field for field in _NAMES if field not in self.named)
        found = {f: usual[a] for f in unnamed for a in _NAMES[f][::-1] if a in usual}
        return found | {f: exact[heading(n)] for f, n in self.named.items() if heading(n) in exact}

    def are_enough(self, names: Sequence[str]) -> bool:
        """Tell whether some names hold all that a row needs."""
        found = self.find(names)
        has_ends = {*found, *self.ends} >= _ENDS and not _ENDS.isdisjoint(found)
        return has_ends or (self.of_answers and "path" in found)

    def is_puzzle(self, value: Any) -> bool:
        """Tell a puzzle from other data, such as a record whose ends are a range of dates."""
        held = self._held_in(value)
        if not self.of_answers and ("start" in held or ("target" in held and self.ends)):
            return self.are_enough(tuple(value)) and self._has_an_end(held)
        path = held.get("path")
        return (self.of_answers or isinstance(path, list)) and len(_path(path)) > 1

    def has_an_end(self, value: Any) -> bool:
        return self._has_an_end(self._held_in(value))

    def _has_an_end(self, held: Mapping[str, Any]) -> bool:
        ends = map(held.get, _IN_ORDER[:2])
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
            is_used = place in map(found.get, _USED_NUMBERS)
            if not is_used and any(map(is_number, table.cells(place))):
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
        if self.ends and (len(values) == 1 or (len(values) == 2 and self._is_par(*values))):
            values.insert(1 if "target" in self.ends else 0, "")
        if len(values) > len(_IN_ORDER) and not is_delimited:
            fault = "It is no ladder, but has more than two ends and a par. Put # before a remark."
            return Row(line, values[0], values[1], fault=fault)
        return self._row(line, dict(zip(_IN_ORDER, values, strict=False)))

    def path_in(self, line: str) -> dict[str, Any] | None:
        """Return the fields of a line that is a path, perhaps after `name:` or a date's colon."""
        remark = re.search(r"\s#(?!\d)", line)  # but "pupil #3:" is a name
        name, colon, ladder = (line := line[: remark and remark.start()]).rpartition(":")
        for delimiter in filter(line.__contains__, DELIMITERS if self.of_answers else ()):
            if found := name_and_ladder(split_cells(line, delimiter), self.is_move):
                name, ladder = found
                break
        words = pasted_words(ladder)
        is_path = self._is_path(words, least=2 if colon else 3)
        label = "date" if re.fullmatch(r"\d{4}-\d\d-\d\d", name) and not self.of_answers else "name"
        return {"path": words, label: name.strip(' \t"')} if is_path else None

    def _is_path(self, words: list[Any], least: int = 3) -> bool:
        if self.of_answers or len(words) < least or not all(map(self.fits, _path(words) or [""])):
            return self.of_answers  # which are judged however wrong they are
        is_par = len(words) == 3 and self._is_par("", words[2])  # as in `10 11 12`
        return not is_par and all(starmap(self.is_move, pairwise(words)))

    def _is_par(self, end: str, cell: str) -> bool:
        """Tell a number of moves from a second end, which may be a number too."""
        return is_number(cell) and (not self.fits(cell) or len(end) != len(cell) < 3)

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
        start, target = fields.get("start"), fields.get("target")
        is_pair = len(fields) == 2 and type(start) is type(target) is str and not self.of_answers
        if is_pair and start and target and (start + target).isalpha():
            self._has_puzzle = True
            return Row(line, start, target)  # the usual row, in the fewest steps
        given = {key: value for key, value in fields.items() if value is not None and value != ""}
        path = _path(given.get("path"))
        if path[1:] and not self.of_answers and _ENDS.isdisjoint(given):
            given |= {"start": path[0], "target": path[-1]}
        texts = {key: value for key, value in (self.ends | given).items() if type(value) is str}
        stored: dict[str, Any] = {key: texts.get(key) for key in _STORED}
        stored["path"] = path if len(path) > (not self.of_answers) else None
        row = Row(line, texts.get("start", ""), texts.get("target", ""), **stored)
        is_whole = bool(row.path if self.of_answers else row.start and row.target)
        self._has_puzzle |= is_whole or (self.of_answers and "path" in fields)
        try:
            if UNCOMPUTED in (texts.get(key) for key in fields.keys() - {"name", "date"}):
                raise InputError("It has a formula with no stored value. Open and save the file.")
            if not is_whole:
                raise InputError(_NO_PATH if self.of_answers else _NO_ENDS)
            expected = {} if self.of_answers else given
            par, cap = _par(expected), _number(expected, "max_moves")
            words, deadends = _strings(given.get("words")), _strings(given.get("deadends"))
        except InputError as error:
            return row._replace(fault=str(error))
        self.checks_par |= par is not None or cap is not None
        return row._replace(expected_moves=par, max_moves=cap, words=words, deadends=deadends)

    def have_begun(self, file: str, notes: Notes) -> bool:
        """Tell whether the rows so far show a file of puzzles, and note any par left unchecked."""
        has_begun = self._has_puzzle and not self._unseen_field()
        if has_begun and self._unchecked and not self.checks_par:
            numbers = f"though it has numbers under {some_of(self._unchecked)}"
            fix = "`fields` can name one as moves=NAME or length=NAME."
            notes.note(f"{file}: no par is checked, {numbers}. {fix}")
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
        if not self._names_seen:
            what = "ladders. Write one a line: [name:] word word ..." if self.of_answers else ""
            return InputError(f"{file} has no {what or 'puzzles. Write one a line: start target.'}")
        lacking = ["path"] if self.of_answers else sorted(_ENDS - {*self.ends})
        seen = self.find(list(self._names_seen))
        lacking = [key for key in lacking if key not in seen] or lacking
        how = ",".join(f"{key}=NAME" for key in lacking or sorted(_ENDS))
        fix = f"Add {how} to `fields`" if self.named else f'Say which with `fields="{how}"`'
        if lacking in (["start"], ["target"]) and not self.ends:
            fix += f", or give one for all with `{'from_' if lacking == ['start'] else 'to'}`"
        what = "a ladder in one known place" if self.of_answers else "both a start and a target"
        return InputError(f"{file} has no record with {what}. {known} {fix}.")


def _field_called(alias: str) -> str:
    for field in (key for key in _NAMES if heading(alias) in (heading(key), *_NAMES[key])):
        return field
    raise InputError(f"{quoted(alias)} in `fields` is no field. Use {series(_NAMES)}.")


def _par(given: Mapping[str, Any]) -> int | None:
    """Return the expected moves, which a length or one of our own results may give instead."""
    moves, length = _number(given, "moves", NO_SOLUTION), _number(given, "length")
    if length is not None and moves not in (None, length - 1):
        raise InputError(f"A length of {length} is not {moves} moves. Mend one of them.")
    if moves is None and length is None:
        return NO_SOLUTION if given.get("status") == "unsolvable" else None
    return moves if length is None else length - 1


def _number(given: Mapping[str, Any], field: str, least: int = 0) -> int | None:
    value = whole_number(str(given[field])) if field in given else None
    if field in given and (value is None or value < least):
        cell = quoted(given[field]) if isinstance(given[field], str) else f"Its {field}"
        none = "" if field == "max_moves" else f", or {least} for no solution"
        noun = "states" if field == "length" else "moves"
        raise InputError(f"{cell} is not a number of {noun}. Write a whole number{none}.")
    return value


def _path(value: Any) -> list[str]:
    words = pasted_words(value) if isinstance(value, str) else value
    return words if isinstance(words, list) and all(isinstance(x, str) for x in words) else []


def _strings(value: Any) -> list[str] | None:
    if value is None or (isinstance(value, list) and all(isinstance(x, str) for x in value)):
        return value
    raise InputError("A puzzle's own list must be an array of strings.")
