"""Reports on a word graph: each length as a whole, or the rings around one word."""

from collections.abc import Iterable

from ladder_cli.output.cells import GOOD, Cell, marked_path, work_facts
from ladder_cli.output.report import Page, Record, Report, begun
from ladder_cli.puzzles.ladder.analyze import Analysis, Surroundings
from ladder_cli.puzzles.ladder.lexicon import Lexicon
from ladder_cli.wording import plural

_FIGURES = {
    "letters": ">Letters",
    "nodes": ">Words",
    "edges": ">Edges",
    "components": ">Components",
    "largest_component": ">Largest",
    "aloof": ">Aloof",
    "diameter": ">Diameter",
}


class Analyses(Report):
    columns = Analysis._fields

    def __init__(self, analyses: Iterable[Analysis], lexicon: Lexicon) -> None:
        self._analyses, self._lexicon = begun(analyses), lexicon

    def records(self) -> Iterable[Record]:
        summary = self._lexicon.summary
        return (each._asdict() | {"list": summary(each.letters)} for each in self._analyses)

    def draw(self, page: Page) -> None:
        def figures(analysis: Analysis) -> list[Cell]:
            return [getattr(analysis, key) for key in _FIGURES]

        def extremes(analysis: Analysis) -> list[Cell]:
            best = ", ".join(f"{word} ({n})" for word, n in analysis.best_connected.items())
            return [
                analysis.letters,
                best,
                marked_path(list(map(self._lexicon.letters, analysis.hardest))),
            ]

        if analyses := list(self._analyses):
            page.long_table(list(_FIGURES.values()), analyses, figures, "csv")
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
