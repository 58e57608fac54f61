"""A template that was filled in."""

from collections.abc import Iterable, Iterator
from typing import Any

from ladder_cli.results.solution import USUAL_PATH_LIMIT, Result


class Filled(Result[str]):
    """The best ladder that fits a template. It has every attribute of a `Result`, and these two.

    Attributes:
        unique: Whether it is the only ladder of its length that fits. It is None unless solved.
        given: Each word of the path, with _ for every letter that was found and not given. It is
            None unless solved.

    >>> from ladder_cli import WordList
    >>> filled = WordList(["cot", "cog", "dot", "dog"]).fill("cat c__ _ dog")
    >>> filled.path, filled.unique
    (['cat', 'cot', 'cog', 'dog'], False)
    >>> filled.given
    ['cat', 'c__', '___', 'dog']
    >>> list(filled.paths())
    [['cat', 'cot', 'cog', 'dog'], ['cat', 'cot', 'dot', 'dog']]
    """

    def __init__(
        self, result: Result[str], *, given: list[str] | None, fits: Iterable[list[str]]
    ) -> None:
        """`fits` must start again from the first each time that it is iterated."""
        self._take_fields_of(result)
        self.unique: bool | None = self.facts["unique"]
        self.given = given
        self._fits = fits

    def paths(self) -> Iterator[list[str]]:
        """Yield every fit with the fewest moves, lazily. At a limit it raises RuntimeError."""
        return iter(self._fits)

    def to_dict(self, *, limit: int = USUAL_PATH_LIMIT) -> dict[str, Any]:
        """Return the object that `fill` prints as JSON.

        With `all_paths`, it lists at most `limit` of the fits, or all of them for 0. It does not
        count them, since that would mean finding them all.
        """
        record = super().to_dict(limit=limit)
        record.pop("shortest_count", None)
        return record
