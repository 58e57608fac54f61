"""Files of ladders: puzzles that must all be sound, and solutions as people paste them."""

import re
from collections.abc import Iterable, Iterator

from ladder_cli.errors import InputError
from ladder_cli.inputs.bytes.line_stream import LineStream
from ladder_cli.inputs.bytes.source import Notes, Source
from ladder_cli.inputs.forms.content import is_comment, is_empty
from ladder_cli.inputs.puzzles.fields import Fields
from ladder_cli.inputs.puzzles.file import read_puzzles
from ladder_cli.puzzles.batch import Row

_CHUNK = 10_000
_BETWEEN_WORDS = re.compile(r"(?:[\s,;|/>→⇒➔➜➡⟶–—\ufe0f]|[-=]+>|(?<=\s)-+(?=\s))+")


def sound_rows(source: Source, notes: Notes, fields: Fields) -> Iterator[Row]:
    """Yield the puzzles of a file, for a job that a malformed one spoils."""
    fields.checks_par = True  # so that nothing is said of numbers that no par is taken from
    for chunk in read_puzzles(source, notes, fields):
        for row in chunk:
            if row.fault:
                raise error_in(source, row, row.fault)
            yield row


def error_in(source: Source, row: Row, cause: object) -> InputError:
    return InputError(f"{source.name}, line {row.line_in_file}: {cause}")


def pasted_words(texts: Iterable[str]) -> list[str]:
    """Return the words of a ladder written with spaces, commas, arrows, quotes or brackets."""
    tokens = _BETWEEN_WORDS.split(" ".join(texts))
    words = [t.strip("[](){}\"'`“”‘’.") for t in tokens if not re.fullmatch(r"\d{1,3}[.)]", t)]
    words = list(filter(None, words))
    is_dashed = len(words) == 1 and len(set(map(len, words[0].split("-")))) == 1
    return words[0].split("-") if is_dashed else words


def read_answers(source: Source, notes: Notes) -> Iterator[list[Row]]:
    """Yield a `name` and a `path` for each line, in chunks that end where the input pauses."""
    lines = LineStream(source, notes)
    chunk: list[Row] = []
    has_any = False
    for line in lines:
        if not (is_empty(line) or is_comment(line, str.isalpha)):
            remark = re.search(r"\s#(?!\d)", line)  # but "pupil #3:" is a name
            name, colon, ladder = line[: remark.start() if remark else None].rpartition(":")
            words = pasted_words([ladder])
            chunk.append(Row(lines.number, path=words, name=name.strip(' \t"') if colon else None))
        if chunk and (len(chunk) == _CHUNK or not lines.waiting):
            yield chunk
            chunk, has_any = [], True
    if not has_any:
        raise InputError(f"{source.name} has no ladders. Write one a line: [name:] word word ...")
