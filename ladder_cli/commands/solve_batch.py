"""What `ladder --batch` and `padlock --batch` do. A single puzzle never loads this."""

from collections.abc import Iterable, Iterator

from ladder_cli.commands.batch import BatchFlags
from ladder_cli.commands.common import Common
from ladder_cli.commands.lists import WordFlags, note_names, note_unlisted_starts, open_word_list
from ladder_cli.commands.solving import Solving
from ladder_cli.commands.statuses import worst_status
from ladder_cli.commands.wordlist import CommandWordList
from ladder_cli.inputs.rows.puzzle_file import PuzzleFiles
from ladder_cli.inputs.rows.shapes import Shapes
from ladder_cli.output.batch import BatchReport
from ladder_cli.output.cells import Cell, work_facts
from ladder_cli.puzzles.padlock.batch import PadlockBatch
from ladder_cli.results.solved import Solved


def solve_ladders(
    puzzles: PuzzleFiles,
    flags: BatchFlags,
    words: WordFlags,
    solving: Solving,
    common: Common,
    *,
    minimise: str,
    neighbours: str,
) -> int:
    """Solve and print some files of ladders, and return the exit status."""
    baseline = None if flags.baseline is None else common.stdin.open(flags.baseline, "--baseline")
    word_list = open_word_list(words, common)
    results = word_list.solve_many(
        puzzles,
        strict=flags.strict,
        baseline=baseline,
        minimise=minimise,
        neighbours=neighbours,
        strategy=solving.strategy,
        limits=common.limits(solving.max_moves),
    )
    used = _WordsUsed(word_list)
    report = BatchReport(
        used.noted_in(results),
        common.terminal,
        files=puzzles,
        strict=flags.strict,
        parts_of=word_list.wording().parts,
        more_columns=_more_columns(flags, minimise),
        facts=used.facts,
    )
    common.emit(report)
    note_names(word_list, used.rungs, common)
    if not flags.strict:  # a strict batch has already warned of unlisted starts
        note_unlisted_starts(word_list, used.starts, common)
    return worst_status(report.grades)


def _more_columns(flags: BatchFlags, minimise: str) -> list[str]:
    """Return the columns that some options add to CSV."""
    columns = []
    if flags.baseline is not None:
        columns += ["removed", "added"]
    if minimise != "moves":
        columns.append("cost")
    if flags.strict:
        columns.append("stale")
    return columns


class _WordsUsed:
    """The words that a batch's ladders took from the list, for the remarks at its end."""

    def __init__(self, word_list: CommandWordList) -> None:
        self._word_list = word_list
        self.starts: dict[str, None] = {}  # a set that keeps the order of the file
        self.rungs: set[str] = set()

    def noted_in(self, results: Iterable[Solved]) -> Iterator[Solved]:
        """Yield the results, and note their words as they pass."""
        for solved in results:
            if solved.start and solved.status != "error" and solved.row.words is None:
                self.starts[solved.start] = None
                if solved.path:
                    self.rungs.update(solved.path[1:-1])
            yield solved

    def facts(self) -> dict[str, Cell]:
        """Return which list was used, unless every puzzle brought its own."""
        if not self.starts:
            return {}
        lengths = {len(self._word_list.letters_of(start)) for start in self.starts}
        return work_facts({"list": self._word_list.summary(lengths)})


def solve_padlocks(
    puzzles: PuzzleFiles, locks: PadlockBatch, solving: Solving, common: Common
) -> int:
    """Solve and print some files of padlocks, and return the exit status."""
    results = locks.solve(
        puzzles.chunks(Shapes(fits=locks.fits, is_move=locks.is_move), "pars"),
        strategy=solving.strategy,
        limits=common.limits(solving.max_moves),
        progress=common.terminal.progress,
    )
    report = BatchReport(results, common.terminal, files=puzzles, strict=False, parts_of=list)
    common.emit(report)
    _warn_of_lost_zeros(locks, common)
    return worst_status(report.grades)


def _warn_of_lost_zeros(locks: PadlockBatch, common: Common) -> None:
    widths = locks.first_of_width
    if len(widths) > 1:
        row = widths[min(widths)]
        common.terminal.warn(
            f"{row.place}: the code {row.start} is narrower than others, which have "
            f"{max(widths)} symbols. A spreadsheet may have dropped its leading zeros; if so, "
            "format the columns as text."
        )
