"""Reports on a template that was filled in: the best ladder that fits, or every one."""

from collections.abc import Iterable
from typing import Any

from ladder_cli.ladders.fill.game import Filled
from ladder_cli.output.cells import ACCENT, Cell, styled
from ladder_cli.output.report import Page, Record
from ladder_cli.output.solutions import AllPaths, Footnote, Solution


class Fit(Solution):
    _result: Filled

    def __init__(self, result: Filled, footnote: Footnote) -> None:
        super().__init__(result, footnote)
        self.columns = (*self.columns, "unique")

    def _draw_paths(self, page: Page, path: list[Any]) -> None:
        game = self._game

        def row(step: int) -> list[Cell]:
            known, letters = self._result.given[step], game.parts(path[step])
            word = [(a, "bold" if a == b else ACCENT) for a, b in zip(letters, known, strict=True)]
            move = game.explain(path[step - 1], path[step]) if step else styled("start", "dim")
            return [step, styled("".join(known), "dim"), word + self._star(path, step), move]

        page.long_table((">Step", "Given", "Word", "Move"), range(len(path)), row)
        alone = "It is the only ladder of its length that fits."
        page.say(alone if self._result.unique else "Others fit too; --all lists them.")


class AllFits(AllPaths):
    """They are not counted, since that would mean finding them all."""

    def __init__(self, result: Filled, limit: int, footnote: Footnote) -> None:
        super().__init__(result, limit, footnote)
        self.columns = [name for name in self.columns if name != "shortest_count"]

    def record(self) -> Record:
        return {key: value for key, value in super().record().items() if key != "shortest_count"}

    def rows(self) -> Iterable[Record]:
        """Where an end is open, each fit has its own."""
        for row in super().rows():
            path = row["path"] or (row["start"], row["target"])
            yield row | {"start": path[0], "target": path[-1]}
