"""Run a named strategy on any puzzle, and turn the outcome into a result."""

from collections.abc import Callable
from typing import Any

from ladder_cli.errors import InputError
from ladder_cli.search.astar import astar
from ladder_cli.search.bfs import bfs, bfs_within
from ladder_cli.search.dag import ShortestPaths, shortest_paths
from ladder_cli.search.dfs import dfs
from ladder_cli.search.idastar import idastar
from ladder_cli.search.layers import Meeting
from ladder_cli.search.limits import DEFAULT_LIMITS, GaveUp, Limits, Progress, Run
from ladder_cli.search.puzzle import Puzzle, S, Strategy, has_estimate, is_two_ended, no_solution
from ladder_cli.search.result import Result
from ladder_cli.search.two_ended import bidirectional, lockstep
from ladder_cli.wording import quoted, series

_LAYERED: dict[str, Callable[[Any, Run, bool], Meeting[Any] | None]] = {
    "bfs": bfs,
    "lockstep": lockstep,
    "bidirectional": bidirectional,
}
_SINGLE_PATH: dict[str, Strategy] = {"astar": astar, "idastar": idastar, "dfs": dfs}


def strategies_for(puzzle: Puzzle[S]) -> list[str]:
    """The strategies that suit a puzzle, `auto` aside."""
    names = ["bfs"]
    if is_two_ended(puzzle):
        names += ["lockstep", "bidirectional"]
    if has_estimate(puzzle):
        names += ["astar", "idastar"]
    names += ["dfs", *puzzle.own_strategies()]
    return [name for name in names if name != "auto" and name not in puzzle.unsuited]


def require_suitable(puzzle: Puzzle[S], strategy: str) -> None:
    if strategy != "auto" and strategy not in (suitable := strategies_for(puzzle)):
        why = ""
        if strategy in _LAYERED and not is_two_ended(puzzle):
            why = ": searching from both ends needs one goal state and a way to move backward"
        raise InputError(
            f"Strategy {quoted(strategy)} does not suit this puzzle{why}. "
            f"Use {series(['auto', *suitable])}."
        )


def solve(
    puzzle: Puzzle[S],
    strategy: str = "auto",
    limits: Limits = DEFAULT_LIMITS,
    *,
    all_paths: bool = False,
    trace: bool = False,
    progress: Progress | None = None,
) -> Result[S]:
    """Find a shortest path or, with `all_paths`, every one. Reaching a limit is a result too."""
    require_suitable(puzzle, strategy)
    if trace and strategy in _SINGLE_PATH:
        raise InputError(f"--trace shows layers, and {strategy} has none. Drop --strategy.")
    run = Run(limits, progress)
    run.strategy = _choose(puzzle, trace) if strategy == "auto" else strategy
    run.trace = [] if trace else None
    try:
        puzzle.begin(run)
        obstacle = puzzle.obstacle()
        if obstacle is None:
            path, dag = _search(puzzle, run, strategy == "auto", all_paths)
            if path:
                return Result(puzzle, run, "solved", path, dag)
            obstacle = no_solution(puzzle, limits.max_moves if run.cut_off else None)
    except GaveUp as stop:
        bound = f" It takes at least {run.lower_bound:,} moves." if run.lower_bound > 1 else ""
        reason = f"Gave up on reaching {puzzle.aim} {stop.limit}.{bound} {stop.fix}"
        return Result(puzzle, run, "gave_up", reason=reason, reason_code=stop.code)
    return Result(puzzle, run, "unsolvable", reason=obstacle.reason, reason_code=obstacle.code)


def _choose(puzzle: Puzzle[S], trace: bool) -> str:
    if puzzle.favourite and not trace:
        return puzzle.favourite
    if has_estimate(puzzle) and not trace:
        return "astar"
    return "bidirectional" if is_two_ended(puzzle) else "bfs"


def _search(
    puzzle: Puzzle[S], run: Run, auto: bool, all_paths: bool
) -> tuple[list[S] | None, ShortestPaths[S] | None]:
    own = puzzle.own_strategies()
    single = own.get("auto") if auto and run.trace is None else None
    single = single or own.get(run.strategy) or _SINGLE_PATH.get(run.strategy)
    if single:
        path = single(puzzle, run)
        if not (path and all_paths):
            return path, None
        if known := puzzle.known_paths(len(path) - 1, run):
            return known.first(), known
        run.held = 0
        meeting = bfs_within(puzzle, run, len(path) - 1)
    else:
        whole = all_paths or (auto and puzzle.ranks_paths)
        meeting = _LAYERED[run.strategy](puzzle, run, whole)
        if meeting and not whole:
            return meeting.path(), None
    if meeting is None:
        return None, None
    dag = shortest_paths(puzzle, meeting, run)
    return dag.first(), dag
