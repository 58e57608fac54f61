"""Turn a calendar's row into a GeneratedPuzzle, so that it can be printed again."""

from ladder_cli.ladders.generate.demands import Demands, count_detours
from ladder_cli.ladders.generate.own_fields import own_fields_of, stored_by_generate
from ladder_cli.results.generated import GeneratedPuzzle
from ladder_cli.results.solved import Solved
from ladder_cli.words.lexicon import Lexicon
from ladder_cli.words.numbers import whole_number


def as_stored(solved: Solved, lexicon: Lexicon) -> GeneratedPuzzle:
    """Return a row as it is, with None for what it leaves unsaid."""
    row = solved.row
    puzzle = GeneratedPuzzle(
        start=row.start,
        target=row.target,
        moves=_par_of(solved),
        shortest_count=whole_number(row.shortest_count or ""),
        path=row.path,
        date=row.date,
        seed=whole_number(row.seed or ""),
        detours=stored_by_generate(row, "detours"),
        replaced=False,
    )
    puzzle.list = stored_by_generate(row, "list") or _summary_for(solved, lexicon)
    puzzle.own_fields = own_fields_of(row)
    return puzzle


def completed(
    solved: Solved, answer: list[str], demands: Demands, lexicon: Lexicon
) -> GeneratedPuzzle:
    """Return a sound row with today's count and list, and with what it left unsaid filled in."""
    stored = as_stored(solved, lexicon)
    detours = stored.detours
    if demands.detours is not None:
        detours = count_detours(answer[0], answer[-1], moves=len(answer) - 1)
    stored.list = _summary_for(solved, lexicon)
    return stored._replace(
        shortest_count=solved.shortest_count,
        path=stored.path or [lexicon.spell(word) for word in answer],
        detours=detours,
    )


def _summary_for(solved: Solved, lexicon: Lexicon) -> dict[str, str | int]:
    return lexicon.summary(len(lexicon.parse(solved.row.start)))


def _par_of(solved: Solved) -> int | None:
    """Return the par that a row states, or else its ladder's, or else the true one."""
    row = solved.row
    if row.expected_moves:
        return row.expected_moves
    if row.path:
        return len(row.path) - 1
    return solved.moves
