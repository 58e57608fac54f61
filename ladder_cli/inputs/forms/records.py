"""Find the entries in parsed data. The column that is named for them wins, else the largest."""

from collections.abc import Iterator
from typing import Any

from ladder_cli.inputs.forms.cells import heading, headword
from ladder_cli.inputs.forms.columns import chosen_columns, count_column, first_varied, variety
from ladder_cli.inputs.forms.form import Form, Part, Wanted
from ladder_cli.inputs.forms.lines import is_prose
from ladder_cli.inputs.forms.strips import FEW_KEYS, Place, Strip, strips
from ladder_cli.wording import some_of

_SAMPLE = 2000


class _Column:
    """The size and the first cells of a column."""

    def __init__(self) -> None:
        self.size = 0
        self.cells: list[str] = []
        self._numbers: dict[str, list[str]] = {}

    def add(self, strip: Strip) -> None:
        self.size += len(strip.cells)
        if len(self.cells) < _SAMPLE:
            self.cells += strip.cells[:_SAMPLE]
            for name, numbers in strip.numbers.items():
                self._numbers.setdefault(name, []).extend(numbers[:_SAMPLE])

    def entries(self, wanted: Wanted) -> float:
        """Estimate how many different entries it has."""
        cells = list(map(headword, self.cells)) if wanted.of_words else self.cells
        return self.size * variety(cells, wanted) / len(cells)

    def name_of_counts(self) -> str | None:
        names = list(self._numbers)
        place = count_column(names, list(self._numbers.values()))
        return None if place is None else names[place]


def entries_in(data: Any, wanted: Wanted) -> tuple[Form, float]:
    """Return how to read the data, and about how many entries that gives."""
    columns: dict[Place, _Column] = {}
    for strip in strips(data, wanted):
        if strip.cells:
            columns.setdefault(strip.place, _Column()).add(strip)
    sizes = {place: column.entries(wanted) for place, column in columns.items()}
    asked = _asked_for(list(columns), wanted)
    named = asked or _named(sizes, wanted)
    chosen = named or _largest(sizes)
    others = {place: columns[place] for place in columns if place not in chosen}
    has_header = any(place.kind == "field" for place in named)  # which settles all within records
    doubted = [
        column
        for place, column in others.items()
        if _may_be_data(place, column, chosen) and not (has_header and place.records_around)
    ]
    unread = [cell for place in chosen for cell in columns[place].cells if not wanted.fits(cell)]
    names = some_of(place.name for place in others if place.name and sizes[place])
    is_union = len(chosen) > 1 and not asked
    form = Form(
        where=some_of(place.name or f"its {place.kind}" for place in chosen),
        parts=_parts(data, {place: columns[place].name_of_counts() for place in chosen}, wanted),
        left_out=[cell for column in doubted for cell in column.cells] + unread * (not named),
        override="--column with one or more names" + f" (it also has {names})" * bool(names),
        remark=f"its {len(chosen):,} lists were read as one. To choose, use --column." * is_union,
    )
    return form, sum(sizes[place] for place in chosen)


def _asked_for(places: list[Place], wanted: Wanted) -> list[Place]:
    places.sort(key=lambda place: place.is_of_map)
    names = [place.name or place.kind for place in places]
    return [places[i] for i in chosen_columns(names, wanted)]


def _named(sizes: dict[Place, float], wanted: Wanted) -> list[Place]:
    """Return the outermost column named for the entries, unless it is one entry of a glossary."""
    keys = max((size for place, size in sizes.items() if place.kind == "keys"), default=0)
    named = [
        place
        for place, size in sizes.items()
        if wanted.is_name(heading(place.name)) and (size or not wanted.of_words)
        if keys <= max(size * 2, FEW_KEYS)
    ]
    return sorted(named, key=lambda place: place.records_around)[:1]


def _largest(sizes: dict[Place, float]) -> list[Place]:
    """Return the likeliest column. The arrays outside any record count as one."""
    arrays = [place for place in sizes if place.kind == "list" and not place.records_around]
    groups = [[place for place in arrays if sizes[place]] or arrays] if arrays else []
    groups += ([place] for place in sizes if place.records_around and not place.is_of_map)
    totals = [sum(sizes[place] for place in group) for group in groups]
    if of_maps := [place for place in sizes if place.is_of_map]:
        best = of_maps[first_varied([sizes[place] for place in of_maps])]
        if sizes[best] > max(totals, default=-1):
            return [best]
    return groups[first_varied(totals)] if groups else []


def _may_be_data(place: Place, column: _Column, chosen: list[Place]) -> bool:
    """Tell whether a column is more than prose, or than the few settings around the data."""
    is_beside = any(each.is_of_map and each.maps_around == place.maps_around for each in chosen)
    is_setting = place.is_of_map and column.size <= FEW_KEYS and not is_beside
    return not (is_setting or is_prose(column.cells))


def _parts(data: Any, counts_of: dict[Place, str | None], wanted: Wanted) -> Iterator[Part]:
    clean = headword if wanted.of_words else str.strip
    for place, cells, numbers in strips(data, wanted):
        if place in counts_of and cells:
            cells = [cell if cell.isalnum() else clean(cell.replace("\n", " ")) for cell in cells]
            counts = None if (name := counts_of[place]) is None else numbers.get(name)
            lines = "\n".join(count.replace("\n", " ") for count in counts) if counts else None
            yield Part("\n".join(cells), lines)
