"""Rows from what a program passes to the library: pairs, paths and generated puzzles."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

from ladder_cli.results.generated import GeneratedPuzzle
from ladder_cli.results.rows import Row

PuzzleObject = Row | GeneratedPuzzle | Sequence[str]

_MOST_ROWS_IN_A_CHUNK = 8192


def chunks_of_objects(puzzles: Iterable[PuzzleObject], are_answers: bool) -> Iterator[list[Row]]:
    """Yield some puzzles as rows. An iterator's chunks grow, so its first is answered at once."""
    as_row = _answer_row if are_answers else _puzzle_row
    rows = (
        puzzle if isinstance(puzzle, Row) else as_row(line, puzzle)
        for line, puzzle in enumerate(puzzles, start=1)
    )
    size = _MOST_ROWS_IN_A_CHUNK if isinstance(puzzles, Sequence) else 1
    while chunk := list(islice(rows, size)):
        yield chunk
        size = min(size * 2, _MOST_ROWS_IN_A_CHUNK)


def _answer_row(line: int, answer: GeneratedPuzzle | Sequence[str]) -> Row:
    return Row(line, path=_words_of(answer))


def _puzzle_row(line: int, puzzle: GeneratedPuzzle | Sequence[str]) -> Row:
    if isinstance(puzzle, GeneratedPuzzle):
        return _generated_row(line, puzzle)
    words = _words_of(puzzle)
    if len(words) < 2 or not all(isinstance(word, str) for word in words):
        return Row(line, fault="A puzzle is a start and a target, or a whole path.")
    path = words if len(words) > 2 else None
    return Row(line, words[0], words[-1], path=path, given=getattr(puzzle, "given", None))


def _generated_row(line: int, puzzle: GeneratedPuzzle) -> Row:
    return Row(
        line=line,
        start=puzzle.start,
        target=puzzle.target,
        path=puzzle.path,
        date=puzzle.date,
        shortest_count=_text_of(puzzle.shortest_count),
        seed=_text_of(puzzle.seed),
        others=tuple(puzzle.own_fields.items()),
    )


def _words_of(puzzle: GeneratedPuzzle | Sequence[str]) -> list[str]:
    """Return the words of a text, of a sequence, or of any result that has a path."""
    if isinstance(puzzle, str):
        return puzzle.split()
    words: Any = getattr(puzzle, "path", puzzle)
    return list(words or ())


def _text_of(number: int | None) -> str | None:
    return None if number is None else str(number)
