"""A template that was filled in."""

from collections.abc import Iterator, Sequence
from typing import Any, Protocol

from ladder_cli.results.solution import USUAL_PATH_LIMIT, Result


class FitSource(Protocol):
    """What finds the fits of one template. Its words are spelled as the user writes them."""

    def __iter__(self) -> Iterator[list[str]]:
        """Yield the fits, starting again from the best."""

    def given_in(self, fit: Sequence[str]) -> list[str]:
        """Return the words of a fit, with _ for every letter that was not given."""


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

    def __init__(self, result: Result[str], fits: FitSource | None) -> None:
        """There are no `fits` unless it is solved."""
        self._take_fields_of(result)
        self._fits = fits
        self.unique: bool | None = self.facts["unique"]
        self.given = self.given_in(self.path) if self.path else None

    def paths(self) -> Iterator[list[str]]:
        """Yield every fit with the fewest moves, lazily.

        It raises RuntimeError on reaching `timeout` or `max_states`.
        """
        return iter(self._fits or ())

    def given_in(self, fit: Sequence[str]) -> list[str]:
        """Return what `given` would be for any one of `paths()`.

        With a gap in the template, the given letters can fall on different steps in different fits.
        """
        if self._fits is None:
            raise ValueError("No ladder fits this template.")
        return self._fits.given_in(fit)

    def to_dict(self, *, limit: int = USUAL_PATH_LIMIT) -> dict[str, Any]:
        """Return the object that `fill` prints as JSON.

        With `all_paths`, it lists at most `limit` of the fits, or all of them for 0. It does not
        count them, since that would mean finding them all.
        """
        record = super().to_dict(limit=limit)
        record.pop("shortest_count", None)
        return record

    def summary(self) -> dict[str, Any]:
        return super().summary() | {"given": self.given}
