"""What goes into tables, as plain data, so that only drawing them needs Rich."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import islice
from typing import Any

from ladder_cli.messages import plural

Styled = list[tuple[str, str]]
"""Pieces of text, each with its style in Rich's words."""

Cell = str | int | Styled

GOOD = "bold green"
BAD = "bold red"
UNKNOWN = "bold yellow"
ACCENT = "cyan"
CHANGED = "bold underline magenta"

MOST_ROWS = 200
"""A table or a path that is longer than this is too long to read, and only its ends are shown."""

_STATES_AT_EACH_END = 10
_FACT_TITLES = {"dead_ends": "Dead ends", "strategy": "Strategy", "neighbour_method": "Neighbours"}


def styled(text: str, style: str = "") -> Styled:
    """Return some text in one style."""
    return [(text, style)]


def joined(separator: str, items: Iterable[Styled]) -> Styled:
    """Return the items with a separator between them, as `str.join` does for plain text."""
    pieces: Styled = []
    for place, item in enumerate(items):
        if place > 0:
            pieces += styled(separator)
        pieces += item
    return pieces


def changed_places(parts: Sequence[str], before: Sequence[str]) -> list[int]:
    """Return the places of the parts that differ from the state before."""
    if len(parts) < len(before):  # a part was dropped, so it is not here to be marked
        return []
    changed = [place for place, old in enumerate(before) if parts[place] != old]
    if len(parts) == len(before):
        return changed
    # One part was added, which shifts the rest. If nothing is shifted, it came last.
    added = changed[0] if changed else len(before)
    return [added]


def marked(parts: Sequence[str], before: Sequence[str] | None) -> Styled:
    """Return a state with the parts that differ from the state before highlighted."""
    changed = [] if before is None else changed_places(parts, before)
    return [(part, CHANGED if place in changed else "") for place, part in enumerate(parts)]


def marked_path(path: Sequence[Sequence[str]], stars: Sequence[Styled] = ()) -> Styled:
    """Return a path of states, each in its parts, with every change highlighted.

    If there are `stars`, each state is followed by its own.
    """

    def state_at(step: int) -> Styled:
        before = path[step - 1] if step > 0 else None
        star = stars[step] if stars else []
        return marked(path[step], before) + star

    steps = range(len(path))
    if len(steps) <= MOST_ROWS:
        return joined(" ", map(state_at, steps))
    head = [state_at(step) for step in steps[:_STATES_AT_EACH_END]]
    tail = [state_at(step) for step in steps[-_STATES_AT_EACH_END:]]
    left_out = len(steps) - len(head) - len(tail)
    gap = styled(f"({left_out:,} more; see --format plain)", "dim")
    return joined(" ", [*head, gap, *tail])


def first_few(states: Collection[str], most: int) -> str:
    """Return at most so many states, and the number of the rest."""
    shown = " ".join(islice(states, most))
    if len(states) <= most:
        return shown
    return f"{shown} (and {len(states) - most:,} more)"


def work_facts(record: Mapping[str, Any]) -> dict[str, Cell]:
    """Return what a record says of the list that was used, the search, and the work that took."""
    facts: dict[str, Cell] = {}
    if word_list := record.get("list"):
        facts["List"] = f"{word_list['source']} ({plural(word_list['count'], 'word')} in play)"
    for key, title in _FACT_TITLES.items():
        if key in record:
            facts[title] = record[key]
    for key, value in record.get("stats", {}).items():
        if key == "seconds":
            facts["Time"] = duration(value)
        else:
            facts[key.replace("_", " ").capitalize()] = value
    return facts


def moves_cell(status: str, moves: int | None) -> str:
    """Return a result's number of moves, or what stands in its place."""
    return {"solved": str(moves), "unsolvable": "none", "gave_up": "?"}[status]


def duration(seconds: float) -> str:
    """Return a time in seconds, or in milliseconds if it is under one."""
    if seconds < 1:
        return f"{seconds * 1000:.1f} ms"
    return f"{seconds:.2f} s"
