"""Reports on a word list: each length as a whole, the rings around a word, or some of its words."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from ladder_cli.messages import plural
from ladder_cli.output.cells import GOOD, Cell, Styled, joined, marked_path, styled, work_facts
from ladder_cli.output.report import Page, Record, Report, begun
from ladder_cli.results.analyses import Analysis, Surroundings

_FIELD_UNDER = {
    "Letters": "letters",
    "Words": "nodes",
    "Edges": "edges",
    "Components": "components",
    "Largest": "largest_component",
    "Aloof": "aloof",
    "Diameter": "diameter",
}
_ALL_FIGURES = tuple(_FIELD_UNDER)
_FIGURES_OF_SIZE = ("Letters", "Words", "Edges", "Diameter")
_FIGURES_OF_COMPONENTS = ("Letters", "Components", "Largest", "Aloof")
_WIDE_PAGE = 76  # has room for all the figures in one table

_BEST_CONNECTED = "Most neighbours"
_HARDEST = "Hardest puzzle"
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
        with_ladders = [analysis for analysis in analyses if analysis.edges]
        if page.width >= _WIDE_PAGE:
            _draw_figures(page, analyses, _ALL_FIGURES)
            self._draw_extremes_as_table(page, with_ladders)
        else:
            _draw_figures(page, analyses, _FIGURES_OF_SIZE)
            _draw_figures(page, analyses, _FIGURES_OF_COMPONENTS)
            self._draw_extremes_one_by_one(page, with_ladders)
        all_lengths = {
            "source": analyses[0].list["source"],
            "count": sum(analysis.nodes for analysis in analyses),
        }
        page.facts(work_facts({"list": all_lengths}))

    def _draw_extremes_as_table(self, page: Page, analyses: list[Analysis]) -> None:
        def row(analysis: Analysis) -> list[Cell]:
            return [analysis.letters, _best_connected(analysis), self._hardest(analysis)]

        if analyses:
            headers = (">Letters", _BEST_CONNECTED, _HARDEST)
            page.long_table(headers, analyses, row, whole_in="csv", ruled=True)

    def _draw_extremes_one_by_one(self, page: Page, analyses: list[Analysis]) -> None:
        for analysis in analyses:
            page.say(plural(analysis.letters, "letter"), "bold")
            page.facts(
                {_BEST_CONNECTED: _best_connected(analysis), _HARDEST: self._hardest(analysis)}
            )
            page.say("")

    def _hardest(self, analysis: Analysis) -> Styled:
        return marked_path([self._letters_of(word) for word in analysis.hardest])


def _draw_figures(page: Page, analyses: list[Analysis], headers: Sequence[str]) -> None:
    def row(analysis: Analysis) -> list[Cell]:
        return [getattr(analysis, _FIELD_UNDER[header]) for header in headers]

    aligned_right = [f">{header}" for header in headers]
    page.long_table(aligned_right, analyses, row, whole_in="csv")


def _best_connected(analysis: Analysis) -> Styled:
    """Return a line for each number of neighbours, with the words that have so many."""
    words_with: dict[int, list[str]] = {}
    for word, degree in analysis.best_connected.items():
        words_with.setdefault(degree, []).append(word)
    lines = [styled(f"{degree:,}: {', '.join(words)}") for degree, words in words_with.items()]
    return joined("\n", lines)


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
