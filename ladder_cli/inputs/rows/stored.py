"""The ladders that a record stores: finding them in a value, and telling them from other text."""

from typing import Any, NamedTuple

from ladder_cli.inputs.pasted import pasted_words
from ladder_cli.inputs.rows.shapes import Shapes
from ladder_cli.inputs.table import members_of
from ladder_cli.words.pieces import mostly
from ladder_cli.words.spelling import canonical

StoredPath = list[str]


def paths_in(value: Any) -> list[StoredPath] | None:
    """Return the runs of words in a value, or None if it holds anything else.

    It may be a text, an array of words, or an array or a map of several of those.
    """
    if isinstance(value, str):
        return [pasted_words(value)]
    if not isinstance(value, list | dict):
        return None
    members = members_of(value)
    if all(isinstance(member, str) for member in members):
        if all(len(pasted_words(member)) > 1 for member in members):
            return [pasted_words(member) for member in members]
        return [[member.strip() for member in members]] if isinstance(value, list) else None
    nested = [paths_in(member) for member in members]
    if None in nested:
        return None
    return [path for paths in nested for path in paths or () if path]


class Between(NamedTuple):
    """The two ends of a row, which its stored ladders should join."""

    start: str
    target: str
    shapes: Shapes

    def guessed_paths_in(self, value: Any) -> list[StoredPath] | None:
        """Return the ladders in what is called a path or a solution, or None if it is a remark."""
        paths = paths_in(value)
        if not paths:
            return paths
        if not all(paths):
            return None
        # Keep a spreadsheet's #N/A as a path, so that it is reported, not skipped as a remark.
        is_error_value = isinstance(value, str) and value.startswith("#")
        if is_error_value or any(map(self._is_meant_as_ladder, paths)):
            return self._completed(paths)
        return None

    def declared_paths_in(self, value: Any) -> list[StoredPath] | None:
        """Return the ladders in what the user says is the path: any words, but for a lone one."""
        paths = paths_in(value)
        if paths and all(len(path) > 1 for path in paths):
            return self._completed(paths)
        return self.guessed_paths_in(value)

    def _completed(self, paths: list[StoredPath]) -> list[StoredPath]:
        """Return each ladder by itself, and with its ends if it holds only the rungs between."""
        return [self._with_ends(part) for path in paths for part in self._apart(path)]

    def _apart(self, words: StoredPath) -> list[StoredPath]:
        """Cut wherever the target is followed by the start, as in a cell of several ladders."""
        if words.count(words[0]) == 1:
            return [words]
        parts = [[words[0]]]
        for word in words[1:]:
            if len(parts[-1]) > 1 and self._are_ends(word, parts[-1][-1]):
                parts.append([])
            parts[-1].append(word)
        return parts

    def _with_ends(self, words: StoredPath) -> StoredPath:
        if words[0] == self.start:  # the usual case, in the fewest steps
            return words
        ends = {canonical(self.start), canonical(self.target)}
        if ends.isdisjoint([canonical(words[0]), canonical(words[-1])]):
            return [self.start, *words, self.target]
        return words

    def _are_ends(self, first: str, last: str) -> bool:
        if (first, last) == (self.start, self.target):
            return True
        return (canonical(first), canonical(last)) == (
            canonical(self.start),
            canonical(self.target),
        )

    def _is_meant_as_ladder(self, words: StoredPath) -> bool:
        """True for a ladder, however faulty, but not for `see page 4`."""
        if len(words) > 1 and self._are_ends(words[0], words[-1]):
            return True
        return self._resembles_ladder(self._with_ends(words))

    def is_held_in(self, value: Any) -> bool:
        """Tell whether a value under any name has a ladder in it, at any depth."""
        paths = paths_in(value)
        if paths is None:
            return any(self.is_held_in(member) for member in members_of(value))
        return any(self._is_surely_ladder(words) for words in paths if words)

    def _is_surely_ladder(self, words: StoredPath) -> bool:
        """True for a ladder with a fault or two. False for a hint or the title `cat to dog`."""
        whole = self._with_ends(words)
        if len(whole) < 3:
            return False
        if len(words) == 1:
            return all(self.shapes.legal_steps(whole))
        if self._are_ends(words[0], words[-1]) and self._misfits(words) == 0:
            return True
        return self._resembles_ladder(whole)

    def _resembles_ladder(self, words: StoredPath) -> bool:
        moves = self.shapes.legal_steps(words)
        return any(moves) and (mostly(moves) or self._misfits(words) <= 1)

    def _misfits(self, words: StoredPath) -> int:
        """Return how many words are as long as neither end."""
        lengths = (len(self.start), len(self.target))
        return sum(1 for word in words if len(word) not in lengths)
