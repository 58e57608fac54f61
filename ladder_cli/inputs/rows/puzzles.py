"""From a record to the puzzle that it holds."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from ladder_cli.inputs.pasted import pasted_words
from ladder_cli.inputs.rows import values
from ladder_cli.inputs.rows.coverage import Coverage
from ladder_cli.inputs.rows.fields import IN_ORDER, FieldNames, position_names
from ladder_cli.inputs.rows.lines import cells_of, labelled
from ladder_cli.inputs.rows.reader import ENDS, RowReader, could_be_record
from ladder_cli.inputs.rows.record import NO_STORED_VALUE, FileRecord, text_of, without_apostrophe
from ladder_cli.inputs.rows.shapes import Shapes
from ladder_cli.inputs.rows.stored import Between, StoredPath, paths_in
from ladder_cli.messages import UNCOMPUTED, InputError
from ladder_cli.results.rows import NO_SOLUTION, Row
from ladder_cli.words.numbers import is_number

_NO_ENDS = "A puzzle needs both a start and a target."
_TOO_MANY = (
    "This line has more than a start, a target and a par, and is not a valid ladder. "
    "If the rest is a remark, put # before it."
)
_DATE = r"\d{4}-\d\d-\d\d"
_FEWEST_IN_A_BARE_PATH = 3  # two words are a start and a target
_MOST_DIGITS_IN_A_PAR = 2

_IN_ORDER_PLACES = {field: [place] for place, field in enumerate(IN_ORDER)}
_REWRITTEN = ("start", "target", "moves", "length", "path", "shortest_count", "date")
"""The fields that `generate --keep` writes afresh. It copies the others."""


class _Outline(NamedTuple):
    """A puzzle's ends, of which either may be missing, and its stored ladders."""

    start: str
    target: str
    paths: list[StoredPath]


class PuzzleReader(RowReader):
    """Reads puzzles: each needs a start and a target, and may say what its solution should be."""

    def __init__(
        self,
        file: str,
        shapes: Shapes,
        fields: FieldNames,
        default_ends: dict[str, str],
        *,
        coverage: Coverage,
        keeps_others: bool,
    ) -> None:
        """Each record is noted in `coverage`. If it `keeps_others`, a row has its other fields."""
        super().__init__(file, shapes, fields, default_ends)
        self._coverage = coverage
        self.keeps_others = keeps_others

    def is_row(self, value: Any) -> bool:
        if not could_be_record(value):
            return False
        record = self.record_of(value)
        if self.has_both_ends(self.fields.places(record.names)):
            return any(self.shapes.fits(record.end(end, self.shapes.fits)) for end in ENDS)
        try:
            outline = self._outline(record)
        except InputError:
            return True  # a malformed one, since it has the path that the user named
        return bool(outline.start and outline.target and outline.paths)

    def note_surroundings(
        self, *, wrappers: list[dict[str, Any]], skipped: list[dict[str, Any]]
    ) -> None:
        for wrapper in wrappers:
            self._coverage.note_wrapper(wrapper)
        for record in skipped:
            self._coverage.note_skipped(record)

    # Lines and arrays with no names.

    def _from_bare_line(self, line: int, text: str) -> Row:
        words = text.split()
        if len(words) == 2 and words[0].isalpha() and words[1].isalpha():
            self._coverage.note_bare_pair()
            return Row(line, words[0], words[1], file=self.file)  # the usual line, at least cost
        if path := self.path_in(text):
            return self._from_bare_path(line, path, label=labelled(text).label)
        cells, is_delimited = cells_of(text, self.shapes.fits)
        if len(cells) > len(IN_ORDER) and not is_delimited:
            return Row(line, cells[0], cells[1], fault=_TOO_MANY, file=self.file)
        fields: Sequence[str] = IN_ORDER
        if self.default_ends and self._has_one_end(cells):
            fields = ("start" if "target" in self.default_ends else "target", "moves")
        places = {field: [place] for place, field in enumerate(fields)}
        record = FileRecord(position_names(len(cells)), cells, places, must_fit=fields)
        return self._from_record(line, record, cells)

    def _from_bare_array(self, line: int, items: list[Any]) -> Row:
        is_flat = not any(isinstance(item, list | dict) for item in items)
        if is_flat and self._is_path(items, fewest=_FEWEST_IN_A_BARE_PATH):
            return self._from_bare_path(line, [str(item) for item in items], label=None)
        # Only a start, a target and a par are known by their order. Anything more needs `fields`.
        places = _IN_ORDER_PLACES if is_flat and len(items) <= len(IN_ORDER) else {}
        return self._from_record(line, self._by_position(items, places), None)

    def _from_bare_path(self, line: int, path: StoredPath, label: str | None) -> Row:
        self._has_row = True
        self._coverage.note_bare_path()
        row = Row(line, path[0], path[-1], path=path, file=self.file)
        if not label:
            return row
        if re.fullmatch(_DATE, label):
            return row._replace(date=label)
        return row._replace(name=label, others=(("name", label),) if self.keeps_others else ())

    def path_in(self, text: str) -> StoredPath | None:
        """Return the words of a line that is a whole ladder, perhaps after a label and a colon."""
        label, rest = labelled(text)
        words = pasted_words(rest)
        fewest = _FEWEST_IN_A_BARE_PATH if label is None else 2
        return words if self._is_path(words, fewest=fewest) else None

    def _is_path(self, words: list[Any], fewest: int) -> bool:
        if len(words) < fewest:
            return False
        if len(words) == len(IN_ORDER) and self._is_par(words[-1]):
            return False  # as in `10 11 12`
        if not all(isinstance(word, str) and self.shapes.fits(word) for word in words):
            return False
        return all(self.shapes.legal_steps(words))

    def _has_one_end(self, cells: list[str]) -> bool:
        return len(cells) == 1 or (len(cells) == 2 and self._is_par(cells[1], previous=cells[0]))

    def _is_par(self, cell: Any, previous: str | None = None) -> bool:
        """Tell a number of moves from a second end, which may be a number too.

        A number that could be a lock's code is a par only if it is short, and differs in width
        from any `previous` cell.
        """
        if not (isinstance(cell, str) and is_number(cell)):
            return False
        if not self.shapes.fits(cell):
            return True
        is_as_wide = previous is not None and len(cell) == len(previous)
        return len(cell) <= _MOST_DIGITS_IN_A_PAR and not is_as_wide

    # Records.

    def _from_record(self, line: int, record: FileRecord, cells: Sequence[str] | None) -> Row:
        try:
            row = self._whole_row(line, record)
        except InputError as error:
            start, target = self._ends(record)
            self._has_row |= bool(start and target)
            return Row(line, start, target, fault=str(error), file=self.file)
        self._has_row = True
        self._coverage.note(record, row)
        if self.keeps_others:
            return row._replace(others=_others(record, cells))
        return row

    def _whole_row(self, line: int, record: FileRecord) -> Row:
        """Return a record's row, or raise InputError with its fault."""
        start, target, paths = self._outline(record)
        if UNCOMPUTED in (start, target):
            raise InputError(NO_STORED_VALUE)
        if not (start and target):
            raise InputError(_NO_ENDS)
        return Row(
            line=line,
            start=start,
            target=target,
            expected_moves=_par(record),
            max_moves=record.take("max_moves", values.cap_in, "a number"),
            words=self._own_list(record, "words"),
            deadends=self._own_list(record, "deadends"),
            path=paths[0] if paths else None,
            more_paths=tuple(paths[1:]),
            shortest_count=record.take("shortest_count", values.figure_in, "a number"),
            name=record.take("name", text_of, "text"),
            date=record.take("date", text_of, "text"),
            seed=record.take("seed", text_of, "a number"),
            given=self._given(record, paths),
            file=self.file,
        )

    def _ends(self, record: FileRecord) -> tuple[str, str]:
        """Return a record's own ends, or else those that were given for all."""
        start = record.end("start", self.shapes.fits) or self.default_ends.get("start", "")
        target = record.end("target", self.shapes.fits) or self.default_ends.get("target", "")
        return start, target

    def _outline(self, record: FileRecord) -> _Outline:
        start, target = self._ends(record)
        if not record.may_have("path"):
            return _Outline(start, target, paths=[])
        has_own_end = "start" in record.used or "target" in record.used
        if start and target and has_own_end:
            return _Outline(start, target, self._paths_between(start, target, record))
        paths = record.take("path", self._paths_with_ends, "a ladder") or []
        if not paths:
            return _Outline(start, target, paths=[])
        first, last = paths[0][0], paths[0][-1]
        if has_own_end:
            return _Outline(start or first, target or last, paths)
        return _Outline(first, last, paths)

    def _paths_between(self, start: str, target: str, record: FileRecord) -> list[StoredPath]:
        between = Between(start, target, self.shapes)
        read = (
            between.declared_paths_in
            if "path" in self.fields.declared
            else between.guessed_paths_in
        )
        return record.take("path", read, "a ladder") or []

    def _paths_with_ends(self, value: Any) -> list[StoredPath] | None:
        """Return the ladders in a value, where they must give a row its ends."""
        paths = paths_in(value)
        if not paths:
            return paths
        if any(len(path) < 2 for path in paths):
            return None
        if "path" in self.fields.declared:
            return paths
        if len({(path[0], path[-1]) for path in paths}) > 1:
            return None  # these are several puzzles
        if isinstance(value, str) and not any(self.shapes.legal_steps(paths[0])):
            return None
        return paths

    def _own_list(self, record: FileRecord, field: str) -> list[str] | None:
        read = values.declared_list_in if field in self.fields.declared else values.own_list_in
        return record.take(field, read, "a list")

    def _given(self, record: FileRecord, paths: list[StoredPath]) -> list[str] | None:
        if not record.may_have("given"):
            return None

        def read(value: Any) -> list[str] | None:
            rungs = values.rungs_in(value)
            if rungs is None or "given" in self.fields.declared or rungs in paths:
                return rungs
            has_blank = any("_" in rung for rung in rungs)
            letters = filter(None, (rung.replace("_", "") for rung in rungs))
            return rungs if has_blank and all(map(self.shapes.fits, letters)) else None

        return record.take("given", read, "a list of rungs")

    def _nothing_found(self, known_fields: str | None) -> str:
        if known_fields is None:
            return f"{self.file} has no puzzles. Write one a line: start target."
        needed = [end for end in ENDS if end not in self.default_ends] or list(ENDS)
        lacking = [end for end in needed if end not in self._fields_seen] or needed
        advice = self._how_to_name(lacking)
        if len(lacking) == 1 and not self.default_ends:
            setting = "from_" if lacking == ["start"] else "to"
            advice += f", or give one for all with `{setting}`"
        return f"{self.file} has no record with both a start and a target. {known_fields} {advice}."


def _par(record: FileRecord) -> int | None:
    """Return the expected moves, which a length or one of our own results may give instead."""
    moves = record.take("moves", values.par_in, "a number")
    length = record.take("length", values.length_in, "a number")
    if length is not None:
        if moves not in (None, length - 1):
            raise InputError(f"A length of {length} is not {moves} moves. Mend one of them.")
        return length - 1
    if moves is None and record.take("status", text_of, "text") == "unsolvable":
        return NO_SOLUTION
    return moves


def _others(record: FileRecord, cells: Sequence[str] | None) -> tuple[tuple[str, Any], ...]:
    """Return the name and the value of each field that `generate --keep` copies."""
    if cells is None:
        written = [values.as_written(value) for value in record.values]
    else:
        written = [without_apostrophe(cell) for cell in cells]
        written += [""] * (len(record.names) - len(cells))
    rewritten = record.places_of(_REWRITTEN)
    return tuple(
        (record.name_at(place), value)
        for place, value in enumerate(written)
        if place not in rewritten
    )
