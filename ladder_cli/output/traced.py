"""The report of a search layer by layer."""

from collections.abc import Iterable, Iterator

from ladder_cli.output.cells import Cell, first_few
from ladder_cli.output.report import Page, Record
from ladder_cli.output.search_graph import SearchGraph
from ladder_cli.output.solutions import Solution

_MOST_STATES_IN_A_CELL = 60


class Traced(Solution):
    """A solution, after the layers of the search that found it."""

    def _columns(self) -> list[str]:
        return ["side", "depth", "states", "partial"]

    def _layers(self) -> list[Record]:
        layers: list[Record] = self.record()["trace"]
        return layers

    def rows(self) -> Iterable[Record]:
        return self._layers()

    def plain(self) -> Iterator[str]:
        for layer in self._layers():
            yield f"{layer['side']} {layer['depth']}: {' '.join(layer['states'])}"
        yield from super().plain()

    def dot(self) -> Iterator[str]:
        return SearchGraph(self._result, self._wording).lines()

    def draw(self, page: Page) -> None:
        if layers := self._layers():
            page.long_table(("Side", ">Depth", ">Size", "States"), layers, _layer_row)
            if any(layer["partial"] for layer in layers):
                page.say("+ The search stopped before this layer was sure to be whole.", "dim")
        super().draw(page)


def _layer_row(layer: Record) -> list[Cell]:
    states = layer["states"]
    size = f"{len(states):,}+" if layer["partial"] else len(states)
    return [layer["side"], layer["depth"], size, first_few(states, _MOST_STATES_IN_A_CELL)]
