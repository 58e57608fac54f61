"""Reports on a template that was filled in: the best ladder that fits, or every one."""

from collections.abc import Iterable
from typing import Any

from ladder_cli.ladders.fill.template import BLANK
from ladder_cli.output.cells import ACCENT, Cell, Styled, styled
from ladder_cli.output.report import Page, Record
from ladder_cli.output.solutions import AllPaths, Footnote, Solution
from ladder_cli.results.filled import Filled
from ladder_cli.search.wording import Wording


class Fit(Solution):
    """The report that shows the best fit, beside what was given of each word."""

    def __init__(self, result: Filled, footnote: Footnote, *, wording: Wording[str]) -> None:
        super().__init__(result, footnote, wording=wording)
        self._given = result.given or []
        self._is_unique = result.unique

    def _columns(self) -> list[str]:
        return [*super()._columns(), "unique", "given"]

    def _draw_paths(self, page: Page, path: list[Any]) -> None:
        def row(step: int) -> list[Cell]:
            given = self._given[step]
            word = self._with_found_letters_marked(path[step], given) + self._star(path, step)
            if step == 0:
                return [step, styled(given, "dim"), word, styled("start", "dim")]
            move = self._wording.explain(path[step - 1], path[step])
            return [step, styled(given, "dim"), word, move]

        page.long_table((">Step", "Given", "Word", "Move"), range(len(path)), row)
        if self._is_unique:
            page.say("It is the only ladder of its length that fits.")
        else:
            page.say("Others fit too; --all lists them.")

    def _with_found_letters_marked(self, word: str, given: str) -> Styled:
        """Return a word in two styles. A blank is one letter, of however many characters."""
        marked: Styled = []
        for letter in self._wording.parts(word):
            was_found = given.startswith(BLANK)
            marked += styled(letter, ACCENT if was_found else "bold")
            given = given.removeprefix(BLANK if was_found else letter)
        return marked


class AllFits(AllPaths):
    """The report that lists the fits. It does not count them, as that means finding them all."""

    def __init__(
        self, result: Filled, limit: int, footnote: Footnote, *, wording: Wording[str]
    ) -> None:
        super().__init__(result, limit, footnote, wording=wording)
        self._given_in = result.given_in

    def _columns(self) -> list[str]:
        uncounted = [name for name in super()._columns() if name != "shortest_count"]
        return [*uncounted, "given"]

    def record(self) -> Record:
        record = super().record()
        del record["shortest_count"]
        return record

    def rows(self) -> Iterable[Record]:
        """Yield a row for each fit. Its ends, and where its given letters stand, are its own."""
        for row in super().rows():
            if path := row["path"]:
                yield row | {"start": path[0], "target": path[-1], "given": self._given_in(path)}
            else:
                yield row
