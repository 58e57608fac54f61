"""Results as plain data, with the keys that JSON and CSV promise."""

from typing import Any

from ladder_cli.search.result import Result

Record = dict[str, Any]

PATH_COLUMNS = ("start", "target", "status", "moves", "path")


def solution_record(result: Result[Any], hint: bool = False) -> Record:
    puzzle, path = result.puzzle, result.labels
    record = {
        "puzzle": puzzle.name,
        "start": puzzle.label(puzzle.start),
        "target": puzzle.target,
        "status": result.status,
        "reason": result.reason,
        "reason_code": result.reason_code,
        "moves": result.moves,
        "length": path and len(path),
        **({"hint": next_state(result)} if hint else {"path": path, "steps": result.steps}),
        "strategy": result.strategy,
        **puzzle.facts(),
        "stats": result.stats,
    }
    if result.status == "gave_up":
        record["lower_bound"] = result.lower_bound
    if result.trace is not None:
        record["trace"] = trace_records(result)
    return record


def trace_records(result: Result[Any]) -> list[Record]:
    return [
        {"side": side, "depth": depth, "states": sorted(map(result.puzzle.label, states))}
        for side, depth, states in result.trace or ()
        if states
    ]


def next_state(result: Result[Any]) -> str | None:
    return result.puzzle.label(result.path[1]) if result.path and result.moves else None


def bare_answer(result: Result[Any], form: str) -> str | None:
    """The `plain`, `moves` or `length` line; None where that format has nothing to say."""
    if result.path is None:
        return {"moves": "-1", "length": "0"}.get(form) if result.status == "unsolvable" else None
    if form == "plain":
        return " ".join(map(result.puzzle.label, result.path))
    return str(len(result.path) - (form == "moves"))
