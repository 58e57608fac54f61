"""What goes into tables, as plain data, so that only drawing them needs Rich."""

from collections.abc import Collection, Mapping, Sequence
from itertools import islice
from typing import Any

from ladder_cli.messages import plural

Styled = list[tuple[str, str]]  # pieces of text, each with its style

Cell = str | int | Styled

MOST_ROWS = 200

GOOD, BAD, UNKNOWN, ACCENT = "bold green", "bold red", "bold yellow", "cyan"
CHANGED = "bold underline magenta"

_EDGE_STATES = 10  # kept at each end of a path that is too long to read


def styled(text: str, style: str = "") -> Styled:
    return [(text, style)]


def joined(separator: str, items: Sequence[Styled]) -> Styled:
    return [piece for item in items for piece in ((separator, ""), *item)][1:]


def changed_places(parts: Sequence[str], before: Sequence[str]) -> list[int]:
    """Return the places of the parts that differ from the state before."""
    changed = [i for i, (new, old) in enumerate(zip(parts, before, strict=False)) if new != old]
    if len(parts) != len(before):  # one part was added or dropped, which shifts the rest
        return [*changed, len(before)][:1] if len(parts) > len(before) else []
    return changed


def marked(parts: Sequence[str], before: Sequence[str] | None) -> Styled:
    """Return a state with the parts that differ from the state before highlighted."""
    changed = [] if before is None else changed_places(parts, before)
    return [(part, CHANGED * (place in changed)) for place, part in enumerate(parts)]


def marked_path(path: Sequence[Sequence[str]], stars: Sequence[Styled] = ()) -> Styled:
    """Return a path of states, each in its parts, with every change highlighted."""

    def stretch(places: range) -> list[Styled]:
        words = ((i, marked(path[i], path[i - 1] if i else None)) for i in places)
        return [word + stars[i] if stars else word for i, word in words]

    places = range(len(path))
    if len(path) <= MOST_ROWS:
        return joined(" ", stretch(places))
    gap = styled(f"({len(path) - 2 * _EDGE_STATES:,} more; see --format plain)", "dim")
    return joined(" ", [*stretch(places[:_EDGE_STATES]), gap, *stretch(places[-_EDGE_STATES:])])


def first_few(states: Collection[str], most: int) -> str:
    more = f" (and {len(states) - most:,} more)" if len(states) > most else ""
    return " ".join(islice(states, most)) + more


def work_facts(record: Mapping[str, Any]) -> dict[str, Cell]:
    """Return the list that was used, how it was searched, and what that took."""
    facts: dict[str, Cell] = {}
    if "list" in record:
        source, count = record["list"]["source"], record["list"]["count"]
        facts["List"] = f"{source} ({plural(count, 'word')} in play)"
    for key in ("dead_ends", "strategy", "neighbour_method"):
        if key in record:
            facts[_title(key)] = record[key]
    for key, value in record.get("stats", {}).items():
        facts[_title(key)] = duration(value) if key == "seconds" else value
    return facts


def moves_cell(status: str, moves: int | None) -> str:
    return {"solved": str(moves), "unsolvable": "none", "gave_up": "?"}[status]


def duration(seconds: float) -> str:
    return f"{seconds * 1000:.1f} ms" if seconds < 1 else f"{seconds:.2f} s"


def _title(key: str) -> str:
    titles = {"seconds": "Time", "neighbour_method": "Neighbours"}
    return titles.get(key) or key.replace("_", " ").capitalize()
