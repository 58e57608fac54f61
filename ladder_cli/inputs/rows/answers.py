"""From a record to the answer that it holds: a ladder, however wrong, and whose it is."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ladder_cli.inputs.cells import DELIMITERS, split_cells
from ladder_cli.inputs.pasted import pasted_words
from ladder_cli.inputs.rows import values
from ladder_cli.inputs.rows.guess.answers import name_and_ladder
from ladder_cli.inputs.rows.lines import before_remark, labelled
from ladder_cli.inputs.rows.reader import RowReader, could_be_record
from ladder_cli.inputs.rows.record import FileRecord, text_of
from ladder_cli.inputs.rows.stored import StoredPath, paths_in
from ladder_cli.messages import InputError
from ladder_cli.results.rows import Row

_NO_PATH = "It has no ladder. Write two words or more, such as: cold cord card ward warm."


class NamedAnswer(NamedTuple):
    """The words of a line, and the name that stands with them, if any does."""

    name: str | None
    words: StoredPath


class AnswerReader(RowReader):
    """Reads answers: each needs only a path, which is judged however wrong it is."""

    def is_row(self, value: Any) -> bool:
        if not could_be_record(value):
            return False
        try:
            paths = self.record_of(value).take("path", paths_in, "a ladder")
        except InputError:
            return True  # a malformed one, since it has the path that the user named
        return any(len(path) > 1 for path in paths or ())

    def answer_in(self, text: str) -> NamedAnswer:
        """Return the parts of `Ann: cat cot dog` or `Ann,cat cot dog`."""
        line = before_remark(text)
        for delimiter in DELIMITERS:
            if delimiter not in line:
                continue
            if found := name_and_ladder(split_cells(line, delimiter), self.shapes):
                return NamedAnswer(found.name.strip(' \t"') or None, pasted_words(found.ladder))
        label, rest = labelled(line)
        return NamedAnswer(label or None, pasted_words(rest))

    def _from_bare_line(self, line: int, text: str) -> Row:
        name, words = self.answer_in(text)
        return self._bare_row(line, words, name)

    def _from_bare_array(self, line: int, items: list[Any]) -> Row:
        if all(isinstance(item, str) for item in items):
            self._has_row = True
            return self._bare_row(line, [item.strip() for item in items], name=None)
        return self._from_record(line, self._by_position(items, places={}), None)

    def _bare_row(self, line: int, words: StoredPath, name: str | None) -> Row:
        return Row(
            line=line,
            start=self.default_ends.get("start", ""),
            target=self.default_ends.get("target", ""),
            path=words or None,
            name=name,
            fault=None if words else _NO_PATH,
            file=self.file,
        )

    def _from_record(self, line: int, record: FileRecord, cells: Sequence[str] | None) -> Row:
        self._has_row |= record.may_have("path")
        row = Row(
            line=line,
            start=record.end("start", self.shapes.fits) or self.default_ends.get("start", ""),
            target=record.end("target", self.shapes.fits) or self.default_ends.get("target", ""),
            file=self.file,
        )
        try:
            row = row._replace(name=record.take("name", text_of, "text"))
            paths = record.take("path", paths_in, "a ladder")
            read_list = (
                values.declared_list_in if "words" in self.fields.declared else values.own_list_in
            )
            words = record.take("words", read_list, "a list")
        except InputError as error:
            return row._replace(fault=str(error))
        if not (paths and paths[0]):
            return row._replace(fault=_NO_PATH)
        return row._replace(path=paths[0], more_paths=tuple(paths[1:]), words=words)

    def _nothing_found(self, known_fields: str | None) -> str:
        if known_fields is None:
            return f"{self.file} has no ladders. Write one a line: [name:] word word ..."
        return (
            f"{self.file} has no record with a ladder in one known place. {known_fields} "
            f"{self._how_to_name(['path'])}."
        )
