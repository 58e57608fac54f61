"""Reports on a word list: some of its words, each length as a whole, or the rings around a word."""

from collections.abc import Iterable, Iterator, Sequence

from ladder_cli.ladders.analyze import Analysis, Surroundings
from ladder_cli.messages import plural
from ladder_cli.output.cells import GOOD, Cell, marked_path, work_facts
from ladder_cli.output.report import Page, Record, Report, begun
from ladder_cli.words.lexicon import Lexicon

_FIGURES = (">Letters", ">Words", ">Edges", ">Components", ">Largest", ">Aloof", ">Diameter")


class Analyses(Report):
    columns = Analysis._fields

    def __init__(self, analyses: Iterable[Analysis], lexicon: Lexicon) -> None:
        self._analyses, self._lexicon = begun(analyses), lexicon

    def records(self) -> Iterable[Record]:
        summary = self._lexicon.summary
        return (each._asdict() | {"list": summary(each.letters)} for each in self._analyses)

    def draw(self, page: Page) -> None:
        def figures(analysis: Analysis) -> list[Cell]:
            return [*analysis[:6], analysis.diameter]

        def extremes(analysis: Analysis) -> list[Cell]:
            best = ", ".join(f"{word} ({n})" for word, n in analysis.best_connected.items())
            ladder = marked_path(list(map(self._lexicon.letters, analysis.hardest)))
            return [analysis.letters, best, ladder]

        if analyses := list(self._analyses):
            page.long_table(_FIGURES, analyses, figures, "csv")
            if linked := [analysis for analysis in analyses if analysis.edges]:
                headers = [">Letters", "Best connected (neighbours)", "Hardest puzzle"]
                page.long_table(headers, linked, extremes, "csv", ruled=True)
            lengths = [analysis.letters for analysis in analyses]
            page.facts(work_facts({"list": self._lexicon.summary(*lengths)}))


class Rings(Report):
    columns = Surroundings._fields

    def __init__(self, around: Surroundings, listed: Record) -> None:
        self._around, self._listed = around, {"list": listed}

    def records(self) -> Iterable[Record]:
        return [self._around._asdict() | self._listed]

    def draw(self, page: Page) -> None:
        word, reachable, rings, neighbours, farthest = self._around
        page.say(f"{word} reaches {plural(reachable, 'word')}, itself included", GOOD)
        page.histogram(("Moves", "Words"), dict(enumerate(rings)))
        words = {"Neighbours": " ".join(neighbours) or "none", "Farthest": " ".join(farthest)}
        page.facts({**words, **work_facts(self._listed)})


class Listing(Report):
    def __init__(self, rings: Sequence[Sequence[str]], with_moves: bool) -> None:
        """`rings` has the words at each distance, or all of them as one ring."""
        self._rings = rings
        self.reason = None if any(rings) else "No word of the list matches."
        self.columns = ("word", "moves") if with_moves else ("word",)

    def records(self) -> Iterator[Record]:
        for moves, ring in enumerate(self._rings):
            yield from (dict(zip(self.columns, (word, moves), strict=False)) for word in ring)

    def plain(self) -> Iterator[str]:
        return (word for ring in self._rings for word in ring)
