"""Tables for count-ladders, check, generate and analyze."""

from collections.abc import Callable, Sequence

from ladder_cli.output.records import Record
from ladder_cli.output.solution_tables import marked, marked_path
from ladder_cli.output.tables import (
    BAD,
    GOOD,
    UNKNOWN,
    Cell,
    Page,
    long_table,
    text,
    work_facts,
)
from ladder_cli.wording import plural


def _count(page: Page, records: Sequence[Record]) -> None:
    (record,) = records
    way = f"{record['start']} to {record['target']}"
    kind = "shortest ladder" if record["shortest"] else "ladder"
    within = "" if record["max_moves"] is None else f" within {plural(record['max_moves'], 'move')}"
    if record["status"] == "exact":
        total = int(record["count"])
        page.say(f"{way}: {plural(total, kind)}{within}", GOOD if total else BAD)
    elif "at_least" in record:
        page.say(f"{way}: at least {plural(int(record['at_least']), kind)}{within}", UNKNOWN)
        page.say(f"This is only a lower bound, exact through {record['exact_through']} moves.")
    if record["reason"]:
        page.say(record["reason"])
    if record.get("by_moves"):
        _histogram(page, ("Moves", "Ladders"), {k: int(n) for k, n in record["by_moves"].items()})
    fewest = {} if record["fewest_moves"] is None else {"Fewest moves": record["fewest_moves"]}
    page.facts(fewest | work_facts(record))


def _histogram(page: Page, names: tuple[str, str], counts: dict[str, int]) -> None:
    most = max(counts.values())
    others = 18 + max(len(f"{most:,}"), len(names[1]))

    def row(key: str) -> list[Cell]:
        return [key, counts[key], page.bar(counts[key], most, others)]

    long_table(page, (*(f">{name}" for name in names), "Share"), counts, row, "csv")


def _check(page: Page, records: Sequence[Record]) -> None:
    (record,) = records
    words = record["path"]
    problems = {problem["step"]: problem["problem"] for problem in record["problems"]}

    def row(step: int) -> list[Cell]:
        verdict = text(problems[step], BAD) if step in problems else text("ok", "green")
        return [step, marked(words[step], words[step - 1] if step else None), verdict]

    style = BAD if problems else GOOD if record["optimal"] else UNKNOWN
    page.say(record["verdict"], style)
    long_table(page, (">Step", "Word", "Check"), range(len(words)), row)
    page.facts(work_facts(record))


def _generate(page: Page, records: Sequence[Record]) -> None:
    def row(numbered: tuple[int, Record]) -> list[Cell]:
        number, puzzle = numbered
        ways, ladder = int(puzzle["shortest_count"]), marked_path(puzzle["path"])
        return [number, puzzle["start"], puzzle["target"], puzzle["moves"], ways, ladder]

    if records:
        headers = (">#", "Start", "Target", ">Moves", ">Ways", "First ladder")
        long_table(page, headers, enumerate(records, 1), row)
        page.facts(work_facts(records[0]) | {"Seed": str(records[0]["seed"])})


def _analyze(page: Page, records: Sequence[Record]) -> None:
    figures = {
        "letters": "Letters",
        "nodes": "Words",
        "edges": "Edges",
        "components": "Components",
        "largest_component": "Largest",
        "aloof": "Aloof",
        "diameter": "Diameter",
    }
    headers = [f">{name}" for name in figures.values()]
    long_table(page, headers, records, lambda record: [record[key] for key in figures], "csv")

    def extremes(record: Record) -> list[Cell]:
        best = ", ".join(f"{word} ({degree})" for word, degree in record["best_connected"].items())
        return [record["letters"], best, marked_path(record["hardest"])]

    if linked := [record for record in records if record["edges"]]:
        headers = [">Letters", "Best connected (neighbours)", "Hardest puzzle"]
        long_table(page, headers, linked, extremes, "csv", show_lines=True)
    count = sum(record["list"]["count"] for record in records)
    page.facts(work_facts({"list": records[0]["list"] | {"count": count}}))


def _surroundings(page: Page, records: Sequence[Record]) -> None:
    (record,) = records
    page.say(
        f"{record['word']} reaches {plural(record['reachable'], 'word')}, itself included", GOOD
    )
    _histogram(page, ("Moves", "Words"), {str(i): n for i, n in enumerate(record["rings"])})
    lists = {
        key.capitalize(): " ".join(record[key]) or "none" for key in ("neighbours", "farthest")
    }
    page.facts({**lists, **work_facts(record)})


TABLES: dict[str, Callable[[Page, Sequence[Record]], None]] = {
    "count": _count,
    "check": _check,
    "generate": _generate,
    "analyze": _analyze,
    "surroundings": _surroundings,
}
