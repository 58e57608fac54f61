"""Reports on a word list: each length as a whole, the rings around a word, or some of its words."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from ladder_cli.messages import plural
from ladder_cli.output.cells import GOOD, Cell, marked_path, work_facts
from ladder_cli.output.report import Page, Record, Report, begun
from ladder_cli.results.analyses import Analysis, Surroundings

_FIGURE_HEADERS = (">Letters", ">Words", ">Edges", ">Components", ">Largest", ">Aloof", ">Diameter")
_EXTREME_HEADERS = (">Letters", "Best connected (neighbours)", "Hardest puzzle")
_NO_MATCH = "No word of the list matches."


class AnalysesReport(Report):
    """The analysis of each length. `letters_of` splits a word into the letters to highlight."""

    columns = tuple(field for field in Analysis._fields if field != "list")

    def __init__(
        self, analyses: Iterable[Analysis], letters_of: Callable[[str], Sequence[str]]
    ) -> None:
        self._analyses = begun(analyses)
        self._letters_of = letters_of

    def records(self) -> Iterable[Record]:
        return (analysis.to_dict() for analysis in self._analyses)

    def draw(self, page: Page) -> None:
        analyses = list(self._analyses)
        if not analyses:
            return
        page.long_table(_FIGURE_HEADERS, analyses, _figures, whole_in="csv")
        with_ladders = [analysis for analysis in analyses if analysis.edges]
        if with_ladders:
            page.long_table(
                _EXTREME_HEADERS, with_ladders, self._extremes, whole_in="csv", ruled=True
            )
        all_lengths = {
            "source": analyses[0].list["source"],
            "count": sum(analysis.nodes for analysis in analyses),
        }
        page.facts(work_facts({"list": all_lengths}))

    def _extremes(self, analysis: Analysis) -> list[Cell]:
        best = [f"{word} ({degree})" for word, degree in analysis.best_connected.items()]
        ladder = marked_path([self._letters_of(word) for word in analysis.hardest])
        return [analysis.letters, ", ".join(best), ladder]


def _figures(analysis: Analysis) -> list[Cell]:
    return [
        analysis.letters,
        analysis.nodes,
        analysis.edges,
        analysis.components,
        analysis.largest_component,
        analysis.aloof,
        analysis.diameter,
    ]


class SurroundingsReport(Report):
    """How many words lie at each distance from one."""

    columns = tuple(field for field in Surroundings._fields if field != "list")

    def __init__(self, around: Surroundings) -> None:
        self._around = around

    def records(self) -> Iterable[Record]:
        return [self._around.to_dict()]

    def draw(self, page: Page) -> None:
        around = self._around
        page.say(f"{around.word} reaches {plural(around.reachable, 'word')}, itself included", GOOD)
        page.histogram(("Moves", "Words"), dict(enumerate(around.rings)))
        page.facts(
            {
                "Neighbours": " ".join(around.neighbours) or "none",
                "Farthest": " ".join(around.farthest),
                **work_facts(around.to_dict()),
            }
        )


class WordsReport(Report):
    """Some words of a list."""

    columns = ("word",)

    def __init__(self, words: Sequence[str]) -> None:
        self._words = words
        if not words:
            self.reason = _NO_MATCH

    def records(self) -> Iterable[Record]:
        return ({"word": word} for word in self._words)

    def plain(self) -> Iterable[str]:
        return self._words


class DistancesReport(Report):
    """Some words of a list with their distances. `rings` has those at 0, 1, 2, ... moves."""

    columns = ("word", "moves")

    def __init__(self, rings: Sequence[Sequence[str]]) -> None:
        self._rings = rings
        if not any(rings):
            self.reason = _NO_MATCH

    def records(self) -> Iterator[Record]:
        for moves, ring in enumerate(self._rings):
            for word in ring:
                yield {"word": word, "moves": moves}

    def plain(self) -> Iterator[str]:
        for ring in self._rings:
            yield from ring
