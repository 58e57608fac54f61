"""Judge a ladder that someone found."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypedDict, cast

from ladder_cli.errors import InputError
from ladder_cli.puzzles.batch import Row, Solved
from ladder_cli.puzzles.ladder.batch import LadderBatch, Own
from ladder_cli.puzzles.ladder.game import Ladder
from ladder_cli.puzzles.ladder.lexicon import Lexicon
from ladder_cli.search.budget import Limits, Progress


class Problem(TypedDict):
    """What is wrong with a step. An illegal move is laid on the later word."""

    word: str
    problem: str
    step: int


class Verdict:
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
        is_unknown = self.optimal is None
        self.kind = (
            "ok" if self.ok else "gave up" if is_unknown else "failed" if path else "malformed"
        )
        self.cause = "longer than par" if self.valid else "not valid"
        self.reason = best.reason if self.kind in ("gave up", "malformed") else None


class Judge(LadderBatch):
    """Solves the puzzle that each row's path makes, sharing the searches, to judge the path by."""

    def __init__(
        self, lexicon: Lexicon, own: Own, ends: Sequence[str | None], optimal: bool
    ) -> None:
        """`ends` are the start and the target, if they were set. With `optimal`, a detour fails."""
        super().__init__(lexicon, own, None, "moves")
        self._optimal = optimal
        self._ends = [None if end is None else lexicon.parse(end) for end in ends]

    def pose(self, row: Row) -> Ladder:
        words = list(map(self._lexicon.parse, row.path or ()))
        if len(words) < 2:
            raise InputError("A ladder has two words or more, such as: cold cord card ward warm.")
        return Ladder(words[0], words[-1], self._lexicon_of(row))

    def each(
        self, chunks: Iterable[Sequence[Row]], limits: Limits, progress: Progress
    ) -> Iterator[Verdict]:
        return map(self._verdict, self.solve(chunks, "auto", limits, progress))

    def _verdict(self, best: Solved) -> Verdict:
        lexicon = self._lexicon if best.row.fault else cast(Ladder, best.game).lexicon
        words = [] if best.row.fault else list(map(lexicon.parse, best.row.path or ()))
        faults = faults_of(words, lexicon)
        legal = words[: min(faults, default=len(words))]
        is_best = not faults and best.moves == len(words) - 1
        for step, end, role in zip(
            (0, len(words) - 1), self._ends, ("start", "target"), strict=True
        ):
            if words and end and end != words[step]:
                wrong = f"is not the {role} that was set, {lexicon.spell(end)}"
                faults[step] = f"{wrong}, and {faults[step]}" if step in faults else wrong
        verdict = Verdict(best, list(map(lexicon.spell, words)), faults, self._optimal)
        if best.best_paths and not is_best:
            verdict.first_detour = best.best_paths.first_stray(legal)
        return verdict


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
