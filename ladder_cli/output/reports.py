"""Print the results of count-ladders, check, generate and analyze."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from ladder_cli.output.records import PATH_COLUMNS, Record
from ladder_cli.output.solutions import tell_reason
from ladder_cli.output.terminal import Terminal, printable
from ladder_cli.wording import plural

if TYPE_CHECKING:  # each command needs only its own
    from ladder_cli.counting.count import Count
    from ladder_cli.jobs.analyze import Analysis, Surroundings
    from ladder_cli.jobs.check import Verdict
    from ladder_cli.puzzles.ladder import Ladder
    from ladder_cli.search.result import Result
    from ladder_cli.words.lexicon import Lexicon


def show_count(
    terminal: Terminal,
    form: str,
    ladder: Ladder,
    result: Count,
    shortest: bool,
    max_moves: int | None,
    by_moves: bool,
) -> None:
    record: Record = {
        "puzzle": "count-ladders",
        "start": ladder.start,
        "target": ladder.target,
        "status": result.status,
        "reason": result.reason,
        "reason_code": result.reason_code,
        "count": None if result.count is None else str(result.count),
        "fewest_moves": result.fewest_moves,
        "shortest": shortest,
        "max_moves": max_moves,
        "strategy": result.strategy,
        "list": ladder.facts()["list"],
        "stats": result.stats,
    }
    partial = result.count is None and bool(result.by_moves)
    if by_moves or partial:
        record["by_moves"] = {str(moves): str(n) for moves, n in result.by_moves.items()}
    if partial:
        record.update(exact_through=result.exact_through, at_least=str(result.at_least))

    columns = ["start", "target", "status", "count", "fewest_moves", "at_least", "reason"]
    rows, lines = [record], [record["count"]]
    if by_moves:
        columns = ["start", "target", "status", "moves", "count"]
        rows = [record | {"moves": m, "count": n} for m, n in result.by_moves.items()] or rows
        lines = [f"{moves} {n}" for moves, n in result.by_moves.items()] or lines
    plain = () if result.count is None else lines
    _show(terminal, form, "count", [record], columns, lambda _: plain, lambda _: rows)
    tell_reason(terminal, form, result)


def show_verdict(terminal: Terminal, form: str, verdict: Verdict) -> None:
    words, fewest = verdict.words, verdict.best.moves
    summary = f"Valid, in {plural(verdict.moves, 'move')}"
    if verdict.problems:
        summary = f"Not valid: {plural(len(verdict.problems), 'faulty step')}."
    elif fewest is None:
        summary += "; whether fewer would do is unknown."
    else:
        summary += "; none is shorter." if verdict.optimal else f"; it can be done in {fewest}."
    problems = [
        {"word": words[step], "problem": problem, "step": step}
        for step, problem in verdict.problems.items()
    ]
    record: Record = {
        "start": words[0],
        "target": words[-1],
        "path": words,
        "valid": not problems,
        "moves": verdict.moves,
        "fewest_moves": fewest,
        "optimal": verdict.optimal,
        "problems": problems,
        "verdict": summary,
        "list": verdict.best.puzzle.facts()["list"],
    }
    faults = [f"{problem['word']} {problem['problem']}" for problem in problems]
    row = record | {"status": "invalid" if faults else "valid", "problems": "; ".join(faults)}
    columns = (*PATH_COLUMNS, "valid", "fewest_moves", "optimal", "problems")
    _show(terminal, form, "check", [record], columns, lambda _: [summary, *faults], lambda _: [row])


def show_puzzles(terminal: Terminal, form: str, puzzles: Iterable[Result[str]], seed: int) -> None:
    records = (
        {
            "start": solved.puzzle.start,
            "target": solved.puzzle.target,
            "moves": solved.moves,
            "shortest_count": str(solved.shortest_count),
            "path": solved.path,
            "seed": seed,
            "list": solved.puzzle.facts()["list"],
        }
        for solved in puzzles
    )
    columns = ("start", "target", "moves", "shortest_count", "path")
    _show(terminal, form, "generate", records, columns, lambda record: [" ".join(record["path"])])


def show_analyses(
    terminal: Terminal, form: str, analyses: Iterable[Analysis], lexicon: Lexicon
) -> None:
    from ladder_cli.jobs.analyze import Analysis

    records = (each._asdict() | {"list": lexicon.summary(each.letters)} for each in analyses)
    _show(terminal, form, "analyze", records, Analysis._fields)


def show_surroundings(
    terminal: Terminal, form: str, around: Surroundings, lexicon: Lexicon
) -> None:
    record = around._asdict() | {"list": lexicon.summary(len(around.word))}
    _show(terminal, form, "surroundings", [record], around._fields)


def _show(
    terminal: Terminal,
    form: str,
    table: str,
    records: Iterable[Record],
    columns: Sequence[str],
    plain: Callable[[Record], Iterable[str]] = lambda record: (),
    csv_rows: Callable[[Record], Iterable[Record]] = lambda record: [record],
) -> None:
    """`table` is a name and not a function, so that Rich is imported only for that format."""
    if form == "table":
        from ladder_cli.output.report_tables import TABLES
        from ladder_cli.output.tables import Page

        TABLES[table](Page(terminal), list(records))
    elif form == "json":
        from ladder_cli.output.json_lines import write_json

        for record in records:
            write_json(terminal, record)
    elif form == "csv":
        from ladder_cli.output.csv_rows import write_csv

        write_csv(terminal, columns, (row for record in records for row in csv_rows(record)))
    else:
        for record in records:
            for line in plain(record):
                terminal.line(printable(line))
    terminal.flush()
