"""A verdict: what `check` says of a ladder that someone found."""

from dataclasses import dataclass, field
from typing import Any, Literal, TypedDict

from ladder_cli.messages import plural, with_flags
from ladder_cli.results.rows import Grade, Row


class FaultyStep(TypedDict):
    """A word of a ladder, and what is wrong with it.

    An illegal move is reported at the second of its two words.
    """

    word: str
    problem: str
    step: int


@dataclass(kw_only=True, repr=False)
class Verdict:
    """A ladder as it was judged.

    Attributes:
        status: "valid" or "invalid"; or "error" for a row that holds no ladder.
        ok: Whether it passed: it is valid and, if that was demanded, optimal.
        start, target, path, moves: The ladder. They are None for a row that holds none.
        valid: Whether it has no faulty step.
        problems: Each faulty step, as a dict of its `word`, `step` and `problem`.
        fewest_moves: The par between its ends, or None if there is none or it is unknown.
        optimal: Whether it is valid and none is shorter, or None if that is unknown.
        first_detour: The first move that gets no closer to the last word, if legal up to there.
        unfamiliar_for_par: If every shortest ladder has an unfamiliar word, those of the best.
        verdict: All of that in a sentence or two.
        list: The word list's `source`, and the `count` of its words in play.
        reason: Why it could not be judged: its row is malformed, or the search gave up.
        gave_up: Whether the search for the fewest moves reached a limit.
        row, file, line, name: From `check_many`: its row, where that is, and whose answer it is.
        grade, cause: How a summary counts it, such as "failed" for being "longer than par".

    Example:
        >>> from ladder_cli import WordList
        >>> verdict = WordList("demo").check("lamp limp lime lame")
        >>> verdict
        <Verdict: Valid, in 3 moves; it can be done in 1. Move 1 lost par.>
        >>> verdict.valid, verdict.optimal, verdict.first_detour
        (True, False, 1)
    """

    ok: bool = False
    path: list[str] | None = None
    problems: list[FaultyStep] = field(default_factory=list)
    fewest_moves: int | None = None
    first_detour: int | None = None
    unfamiliar_for_par: list[str] = field(default_factory=list)
    reason: str | None = None
    gave_up: bool = False
    row: Row | None = None
    list: dict[str, str | int] | None = None

    @property
    def start(self) -> str | None:
        return self.path[0] if self.path else None

    @property
    def target(self) -> str | None:
        return self.path[-1] if self.path else None

    @property
    def moves(self) -> int | None:
        return len(self.path) - 1 if self.path else None

    @property
    def valid(self) -> bool:
        return self.path is not None and not self.problems

    @property
    def optimal(self) -> bool | None:
        if self.path is None or (self.valid and self.gave_up):
            return None
        return self.valid and self.moves == self.fewest_moves

    @property
    def status(self) -> Literal["valid", "invalid", "error"]:
        if self.path is None:
            return "error"
        return "valid" if self.valid else "invalid"

    @property
    def line(self) -> int | None:
        return self.row.line if self.row else None

    @property
    def file(self) -> str | None:
        return self.row.file if self.row else None

    @property
    def name(self) -> str | None:
        return self.row.name if self.row else None

    @property
    def grade(self) -> Grade:
        if self.ok:
            return "ok"
        if self.path is None:
            return "malformed"
        return "gave up" if self.optimal is None else "failed"

    @property
    def cause(self) -> str | None:
        if self.grade != "failed":
            return None
        return "longer than par" if self.valid else "not valid"

    @property
    def verdict(self) -> str | None:
        if self.moves is None:
            return None
        judgement = self._judgement(self.moves)
        if not self.unfamiliar_for_par:
            return judgement
        word = self.unfamiliar_for_par[0]
        return f"{judgement} Par can be reached only through an unfamiliar word, such as {word}."

    def _judgement(self, moves: int) -> str:
        if self.problems:
            return f"Not valid: {plural(len(self.problems), 'faulty step')}."
        valid = f"Valid, in {plural(moves, 'move')}"
        if self.optimal is None:
            return f"{valid}; whether fewer would do is unknown."
        if self.optimal:
            return f"{valid}; none is shorter."
        return f"{valid}; it can be done in {self.fewest_moves}."

    def to_dict(self) -> dict[str, Any]:
        """Return the object that `check` prints as JSON.

        Its `reason` is the whole verdict line, and is None if the row was judged.
        """
        record: dict[str, Any] = {
            "start": self.start,
            "target": self.target,
            "path": self.path,
            "valid": self.valid,
            "moves": self.moves,
            "fewest_moves": self.fewest_moves,
            "optimal": self.optimal,
            "first_detour": self.first_detour,
            "problems": [step | {"problem": with_flags(step["problem"])} for step in self.problems],
        }
        if self.path:
            record.update(verdict=self.verdict, list=self.list)
        if self.row:
            record.update(status=self.status, line=self.line, name=self.name, ok=self.ok)
            record["reason"] = with_flags(str(self)) if self.reason else None
        return record

    def __str__(self) -> str:
        """Return the whole verdict on one line: its sentence, each fault, and any reason."""
        sentences = [self.verdict]
        sentences += [f"{step['word']} {step['problem']}." for step in self.problems]
        if self.first_detour and not self.problems:
            sentences.append(f"Move {self.first_detour} lost par.")
        sentences.append(self.reason)
        return " ".join(sentence for sentence in sentences if sentence)

    def __repr__(self) -> str:
        return f"<Verdict: {self}>"
