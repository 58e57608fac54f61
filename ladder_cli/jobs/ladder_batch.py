"""A batch of ladders on one list, with blame for the rows that an edit to the list broke."""

from collections.abc import Callable
from typing import Any

from ladder_cli.jobs.batch import Batch, Blame, Row
from ladder_cli.jobs.shared_search import SharedSearch
from ladder_cli.puzzles.ladder import Ladder
from ladder_cli.search.engine import solve
from ladder_cli.search.limits import Limits, Run
from ladder_cli.search.result import Result
from ladder_cli.words.lexicon import Lexicon


class LadderBatch(Batch[Ladder]):
    def __init__(
        self, lexicon: Lexicon, own: Callable[[list[str]], Lexicon], baseline: Lexicon | None
    ) -> None:
        """`own` makes the lexicon for a row that brings its own words."""

        def pose(row: Row) -> Ladder:
            return Ladder(row.start, row.target, lexicon if row.words is None else own(row.words))

        super().__init__("ladder", pose)
        self._lexicon, self._baseline = lexicon, baseline
        self._shared = SharedSearch(lexicon)
        self._lengths: set[int] = set()
        self.words_passed: set[str] = set()

    def share_work(self, puzzles: list[Ladder], run: Run) -> None:
        if self._lexicon.method == "auto":
            run.activity = "searching for many puzzles at once"
            self._shared.prepare(puzzles, run)

    def review(self, puzzle: Ladder, result: Result[str], ok: bool, limits: Limits) -> Blame | None:
        if puzzle.lexicon is self._lexicon:
            self._lengths.add(len(puzzle.start))
            self.words_passed.update((result.path or [])[1:-1])
        if ok or self._baseline is None:
            return None
        old, new = self._baseline.listed, puzzle.lexicon.listed

        def best(lexicon: Lexicon) -> list[str]:
            if puzzle.start.isdigit() and not lexicon.listed.numeric:
                return []
            return solve(Ladder(puzzle.start, puzzle.goal, lexicon), limits=limits).path or []

        return Blame(
            removed=sorted(w for w in best(self._baseline) if w in old and w not in new),
            added=sorted(w for w in best(puzzle.lexicon) if w in new and w not in old),
        )

    def facts(self) -> dict[str, Any]:
        return {"list": self._lexicon.summary(*self._lengths)} if self._lengths else {}
