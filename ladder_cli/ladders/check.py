"""Judge a ladder that someone found."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypedDict, cast

from ladder_cli.ladders.batch import LadderBatch, Own
from ladder_cli.ladders.faults import faults_of
from ladder_cli.ladders.game import Ladder
from ladder_cli.messages import InputError
from ladder_cli.puzzles.batch import Judged, Solved
from ladder_cli.results.rows import Row
from ladder_cli.search.budget import Limits, Progress
from ladder_cli.words.lexicon import Lexicon


class Problem(TypedDict):
    """What is wrong with a step. An illegal move is laid on the later word."""

    word: str
    problem: str
    step: int


class Verdict(Judged):
    """A ladder as it was judged. A row that is no ladder has the status "error"."""

    def __init__(self, best: Solved, path: list[str], faults: dict[int, str], strict: bool) -> None:
        """`best` is the shortest ladder between its ends. If `strict`, a longer one is not ok."""
        self.best, self.row, self.line, self.name = best, best.row, best.line, best.row.name
        self.path, self.moves, self.fewest_moves = path, len(path) - 1, best.moves
        self.start, self.target = "".join(path[:1]), "".join(path[-1:])
        self.problems = [Problem(word=path[i], problem=faults[i], step=i) for i in sorted(faults)]
        self.valid = bool(path) and not faults
        self.status = "valid" if self.valid else "invalid" if path else "error"
        # It is unknown where the search for the fewest moves gave up.
        self.optimal = self.valid and (None if best.moves is None else self.moves == best.moves)
        self.ok = self.valid and self.optimal is not None and (self.optimal or not strict)
        self.first_detour: int | None = None
        """The first move that led no nearer the last word, if all were legal so far."""
        fault = "gave up" if self.optimal is None else "failed" if path else "malformed"
        self.kind = "ok" if self.ok else fault
        self.cause = "longer than par" if self.valid else "not valid"
        self.reason = best.reason if self.kind in ("gave up", "malformed") else None


class Judge(LadderBatch):
    """Solves the puzzle that each row's path makes, sharing the searches, to judge the path by."""

    def __init__(
        self, lexicon: Lexicon, own: Own, ends: Sequence[str | None], optimal: bool, add_ends: bool
    ) -> None:
        """The `ends` are for rows with none of their own. With `optimal`, a detour fails."""
        super().__init__(lexicon, own, "moves", strict=False)
        self._optimal, self._add_ends = optimal, add_ends
        self._ends = [None if end is None else lexicon.parse(end) for end in ends]

    def pose(self, row: Row) -> Ladder:
        words, _ = self._answer(row)
        if len(words) < 2:
            raise InputError("A ladder has two words or more, such as: cold cord card ward warm.")
        return Ladder(words[0], words[-1], self._lexicon_of(row))

    def _answer(self, row: Row) -> tuple[list[str], list[str | None]]:
        """Return a row's words, and the two ends that it is held to, where there are any."""
        parse, own = self._lexicon.parse, (row.start, row.target)
        words = list(map(parse, row.path or ()))
        ends = [parse(end) if end else given for end, given in zip(own, self._ends, strict=True)]
        if self._add_ends and not any(ends):
            raise InputError("`add_ends` needs ends to add. Give `from_` and `to`.")
        if self._add_ends and words:
            first = [ends[0]] if ends[0] and ends[0] != words[0] else []
            words = [*first, *words, *([ends[1]] if ends[1] and ends[1] != words[-1] else [])]
        return words, ends

    def verdict(self, best: Solved) -> Verdict:
        if best.row.fault:
            return Verdict(best, [], {}, self._optimal)
        (words, ends), lexicon = self._answer(best.row), cast(Ladder, best.game).lexicon
        faults = faults_of(words, lexicon)
        legal = words[: min(faults, default=len(words))]
        is_best = not faults and best.moves == len(words) - 1
        for step, end, role in ((0, ends[0], "start"), (len(words) - 1, ends[1], "target")):
            if end and end != words[step]:
                wrong = f"is not the {role} that was set, {lexicon.spell(end)}"
                faults[step] = f"{wrong}, and {faults[step]}" if step in faults else wrong
        verdict = Verdict(best, list(map(lexicon.spell, words)), faults, self._optimal)
        if best.best_paths and not is_best:
            verdict.first_detour = best.best_paths.first_stray(legal)
        return verdict


def judge_rows(
    chunks: Iterable[Sequence[Row]],
    lexicon: Lexicon,
    *,
    own_lexicon: Own,
    optimal: bool,
    from_: str | None,
    to: str | None,
    add_ends: bool,
    limits: Limits,
    progress: Progress,
) -> Iterator[Verdict]:
    """Return the verdict on each row's path, lazily."""
    judge = Judge(lexicon, own_lexicon, (from_, to), optimal, add_ends)
    return map(judge.verdict, judge.solve(chunks, "auto", limits, progress))


def judge_ladder(
    words: list[str],
    lexicon: Lexicon,
    *,
    optimal: bool,
    from_: str | None,
    to: str | None,
    add_ends: bool,
    limits: Limits,
    progress: Progress,
) -> Verdict:
    """Return the verdict on one ladder, or raise InputError if the words are no ladder at all."""
    judge = Judge(lexicon, lambda _: lexicon, (from_, to), optimal, add_ends)
    (best,) = judge.solve([[Row(line=1, path=words)]], "auto", limits, progress)
    if best.row.fault:
        raise InputError(best.row.fault)
    return judge.verdict(best)
