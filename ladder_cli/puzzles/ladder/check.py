"""Judge a ladder that someone found."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ladder_cli.errors import InputError
from ladder_cli.puzzles.batch import Row
from ladder_cli.puzzles.ladder.game import Ladder
from ladder_cli.puzzles.ladder.lexicon import Lexicon
from ladder_cli.puzzles.ladder.shared_search import SharedSearch
from ladder_cli.search.budget import Budget, Limits, Progress
from ladder_cli.search.engine import solve_game
from ladder_cli.search.result import Result
from ladder_cli.search.strategies import Strategy


class Verdict(NamedTuple):
    words: list[str]
    """As they are printed."""
    problems: dict[int, str]
    """By step; an illegal move is laid on the later word."""
    best: Result[str]
    first_detour: int | None
    """The number of the first move that led no nearer the last word, if all were legal so far."""

    @property
    def moves(self) -> int:
        return len(self.words) - 1

    @property
    def optimal(self) -> bool | None:
        """None where the search for the fewest moves gave up."""
        if self.problems:
            return False
        return None if self.best.moves is None else self.moves == self.best.moves


class Judged(NamedTuple):
    """A line of a file of ladders, and how it fared."""

    row: Row
    verdict: Verdict | None  # None for a line that is no ladder
    kind: str
    cause: str | None = None


class Judge:
    def __init__(
        self,
        lexicon: Lexicon,
        start: str | None = None,
        target: str | None = None,
        optimal: bool = False,
    ) -> None:
        """`start` and `target` are the ends that were set. With `optimal`, a detour fails."""
        self.lexicon, self._optimal, self._shared = lexicon, optimal, SharedSearch(lexicon)
        self._start, self._target = (
            None if end is None else lexicon.parse(end) for end in (start, target)
        )
        self.unlisted_starts: dict[str, None] = {}

    def verdict(
        self, typed: Sequence[str], limits: Limits, progress: Progress | None = None
    ) -> Verdict:
        words = self._parsed(typed)
        return self._verdict(
            words, Ladder(words[0], words[-1], self.lexicon), "auto", limits, progress
        )

    def grade(self, verdict: Verdict) -> tuple[str, str | None]:
        """Return "ok", "failed" or "gave up", and the cause of a failure."""
        if verdict.problems:
            return "failed", "not valid"
        if verdict.optimal is None:
            return "gave up", None
        return (
            ("failed", "longer than par") if self._optimal and not verdict.optimal else ("ok", None)
        )

    def each(self, rows: Sequence[Row], limits: Limits, progress: Progress) -> Iterator[Judged]:
        """Judge the rows' paths, sharing the searches for their pars."""
        posed: list[tuple[Row, list[str], Ladder | None]] = []
        for row in rows:
            try:
                if row.fault:
                    raise InputError(row.fault)
                words = self._parsed(row.path or ())
                posed.append((row, words, Ladder(words[0], words[-1], self.lexicon)))
            except InputError as error:
                posed.append((row._replace(fault=str(error)), [], None))
        ladders = [ladder for _, _, ladder in posed if ladder]
        shortcuts = self._shared.shortcuts(ladders, Budget(limits, progress))
        for row, words, ladder in posed:
            if ladder is None:
                yield Judged(row, None, "malformed")
            else:
                verdict = self._verdict(
                    words, ladder, shortcuts.get(ladder, "auto"), limits, progress
                )
                yield Judged(row, verdict, *self.grade(verdict))

    def _parsed(self, typed: Sequence[str]) -> list[str]:
        words = list(map(self.lexicon.parse, typed))
        if len(words) < 2:
            raise InputError("A ladder has two words or more, such as: cold cord card ward warm.")
        return words

    def _verdict(
        self,
        words: list[str],
        ladder: Ladder,
        strategy: str | Strategy,
        limits: Limits,
        progress: Progress | None,
    ) -> Verdict:
        lexicon = self.lexicon
        faults = faults_of(words, lexicon)
        best = solve_game(ladder, strategy, limits, progress=progress)
        legal = words[: min(faults, default=len(words))]
        is_best = not faults and best.moves == len(words) - 1
        detour = best.best_paths.first_stray(legal) if best.best_paths and not is_best else None
        for step, end, role in (
            (0, self._start, "start"),
            (len(words) - 1, self._target, "target"),
        ):
            if end not in (None, words[step]):
                wrong = f"is not the {role} that was set, {lexicon.spell(end or '')}"
                faults[step] = f"{wrong}, and {faults[step]}" if step in faults else wrong
        if words[0] not in lexicon.listed:
            self.unlisted_starts[words[0]] = None
        return Verdict(list(map(lexicon.spell, words)), dict(sorted(faults.items())), best, detour)


def faults_of(words: Sequence[str], lexicon: Lexicon) -> dict[int, str]:
    """Return what is wrong with each faulty step, as the rest of a sentence on its word."""
    found = {}
    for step, word in enumerate(words):
        before, faults = words[step - 1], []
        if step and not lexicon.rules.is_move(before, word):
            faults.append(_illegal_move(before, word, lexicon))
        if word in lexicon.avoided:
            faults.append("is avoided")
        elif step and word not in lexicon.listed:
            faults.append(lexicon.absence(word).removesuffix("."))
        if faults:
            found[step] = " and ".join(faults)
    return found


def _illegal_move(before: str, word: str, lexicon: Lexicon) -> str:
    if word == before:
        return "changes no letter"
    previous = lexicon.spell(before)
    if len(word) == len(before):
        changed = sum(a != b for a, b in zip(before, word, strict=True))
        hint = ' (see `allow="anagram"`)' if sorted(word) == sorted(before) else ""
        return f"changes {changed} letters of {previous}{hint}"
    if lexicon.rules.add_drop:
        return f"is not {previous} with one letter added or dropped"
    return f'differs in length from {previous} (see `allow="add-drop"`)'
