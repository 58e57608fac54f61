"""Judge a ladder that someone found, by solving the puzzle between its first and last words."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ladder_cli.ladders.batch import LadderBatch, OwnLexicon
from ladder_cli.ladders.faults import faults_of
from ladder_cli.ladders.game import Ladder
from ladder_cli.ladders.par import unfamiliar_for_par
from ladder_cli.messages import InputError
from ladder_cli.puzzles.batch import Posed
from ladder_cli.results.rows import Row
from ladder_cli.results.solution import Result
from ladder_cli.results.verdict import FaultyStep, Verdict
from ladder_cli.search.budget import Limits, Progress
from ladder_cli.words.lexicon import Lexicon

_MOST_WORDS_REMEMBERED = 50_000  # answers share most of their words, so each is parsed only once


def judge_rows(
    chunks: Iterable[Sequence[Row]],
    lexicon: Lexicon,
    *,
    own_lexicon: OwnLexicon,
    optimal: bool,
    from_: str | None,
    to: str | None,
    add_ends: bool,
    limits: Limits,
    progress: Progress,
) -> Iterator[Verdict]:
    """Return the verdict on each row's path, lazily.

    A path is held to its row's own ends, or else to `from_` and `to`. With `add_ends` it gets
    whichever of those it leaves out. With `optimal`, a detour is not ok.
    """
    answers = _AnswerBatch(lexicon, own_lexicon, from_=from_, to=to, add_ends=add_ends)
    judge = _Judge(answers, optimal=optimal, limits=limits, progress=progress)
    posed = answers.pose_all(
        map(_one_path_each, chunks), strategy="auto", limits=limits, progress=progress
    )
    return map(judge.verdict, posed)


def _one_path_each(rows: Sequence[Row]) -> list[Row]:
    """Return some rows, with a copy of a row for each of its ladders after the first."""
    single = []
    for row in rows:
        if row.more_paths:
            single += [row._replace(path=path, more_paths=()) for path in row.paths]
        else:
            single.append(row)
    return single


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
    (verdict,) = judge_rows(
        [[Row(line=1, path=words)]],
        lexicon,
        own_lexicon=lambda _: lexicon,
        optimal=optimal,
        from_=from_,
        to=to,
        add_ends=add_ends,
        limits=limits,
        progress=progress,
    )
    if verdict.status == "error":
        raise InputError(verdict.reason)
    verdict.row = None  # it came from no file
    return verdict


class _Answer(NamedTuple):
    """Someone's words, and the ends that they were set, where there are any."""

    words: list[str]
    start: str | None
    target: str | None


class _AnsweredLadder(Ladder):
    """The puzzle from an answer's first word to its last. It keeps the answer, to be judged."""

    def __init__(self, answer: _Answer, lexicon: Lexicon) -> None:
        super().__init__(answer.words[0], answer.words[-1], lexicon)
        self.answer = answer


class _AnswerBatch(LadderBatch):
    """The puzzles that some answers solve."""

    def __init__(
        self,
        lexicon: Lexicon,
        own_lexicon: OwnLexicon,
        *,
        from_: str | None,
        to: str | None,
        add_ends: bool,
    ) -> None:
        super().__init__(lexicon, own_lexicon)
        self._parse = lru_cache(_MOST_WORDS_REMEMBERED)(lexicon.parse)
        self._start = None if from_ is None else lexicon.parse(from_)
        self._target = None if to is None else lexicon.parse(to)
        self._add_ends = add_ends

    def pose(self, row: Row) -> _AnsweredLadder:
        answer = self._answer_in(row)
        if len(answer.words) < 2:
            raise InputError("A ladder has two words or more, such as: cold cord card ward warm.")
        return _AnsweredLadder(answer, self.lexicon_of(row))

    def _answer_in(self, row: Row) -> _Answer:
        words = list(map(self._parse, row.path or ()))
        start = self._parse(row.start) if row.start else self._start
        target = self._parse(row.target) if row.target else self._target
        if self._add_ends and not (start or target):
            raise InputError("`add_ends` needs ends to add. Give `from_` and `to`.")
        if self._add_ends and words:
            if start and words[0] != start:
                words.insert(0, start)
            if target and words[-1] != target:
                words.append(target)
        return _Answer(words, start, target)


class _Judge:
    """Compares answers with the shortest ladders between their ends."""

    def __init__(
        self, answers: _AnswerBatch, *, optimal: bool, limits: Limits, progress: Progress
    ) -> None:
        self._answers = answers
        self._must_be_optimal = optimal
        self._limits = limits
        self._progress = progress

    def verdict(self, posed: Posed[Ladder]) -> Verdict:
        if not isinstance(posed.game, _AnsweredLadder):  # a malformed row poses none
            return Verdict(row=posed.row, reason=posed.row.fault)
        lexicon = posed.game.lexicon
        answer = posed.game.answer
        faults = faults_of(answer.words, lexicon)
        best = self._search(posed)
        verdict = Verdict(
            row=posed.row,
            path=posed.game.labels(answer.words),
            problems=_faulty_steps(answer, faults, lexicon),
            fewest_moves=best.moves,
            unfamiliar_for_par=unfamiliar_for_par(best.path or [], lexicon),
            gave_up=best.status == "gave_up",
            list=best.list,
        )
        if best.path and (faults or len(answer.words) > len(best.path)):
            first_faulty_step = min(faults, default=len(answer.words))
            verdict.first_detour = self._first_detour(answer.words[:first_faulty_step], posed, best)
        if verdict.optimal is None:
            verdict.reason = best.reason
        elif verdict.valid:
            verdict.ok = verdict.optimal or not self._must_be_optimal
        return verdict

    def _first_detour(
        self, legal_words: list[str], posed: Posed[Ladder], best: Result[str]
    ) -> int | None:
        # A search that a batch shares finds only one path, unless it is asked for all.
        best_paths = best.best_paths or self._search(posed, all_paths=True).best_paths
        return best_paths.first_stray(legal_words) if best_paths else None

    def _search(self, posed: Posed[Ladder], all_paths: bool = False) -> Result[str]:
        return self._answers.search(
            posed, limits=self._limits, progress=self._progress, all_paths=all_paths
        )


def _faulty_steps(answer: _Answer, faults: dict[int, str], lexicon: Lexicon) -> list[FaultyStep]:
    """Return, in order, the steps that have a fault or are not the ends that were set."""
    wrong_ends = _wrong_ends(answer, lexicon)
    found = []
    for step in sorted(wrong_ends.keys() | faults.keys()):
        problem = ", and ".join(filter(None, [wrong_ends.get(step), faults.get(step)]))
        found.append(FaultyStep(word=lexicon.spell(answer.words[step]), problem=problem, step=step))
    return found


def _wrong_ends(answer: _Answer, lexicon: Lexicon) -> dict[int, str]:
    found = {}
    if answer.start and answer.words[0] != answer.start:
        found[0] = f"is not the start that was set, {lexicon.spell(answer.start)}"
    if answer.target and answer.words[-1] != answer.target:
        last_step = len(answer.words) - 1
        found[last_step] = f"is not the target that was set, {lexicon.spell(answer.target)}"
    return found
