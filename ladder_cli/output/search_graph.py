"""A traced search as a graph for Graphviz.

Each layer is a column, with a heading. The start is at the left. A search from the goal grows
from the right, and shares its last column with the other side if the two meet.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from ladder_cli.messages import plural
from ladder_cli.output.graphs import dot_string
from ladder_cli.results.solution import Layer, Result
from ladder_cli.search.problem import Step
from ladder_cli.search.wording import Wording

_MOST_STATES = 300  # a search that found more is drawn in part
_MOST_IN_A_CUT_LAYER = 12

# The sides differ in shape as well as in colour, so a picture in black and white is still plain.
_LOOK_OF_SIDE = {
    "forward": 'fillcolor="#cfe3f7"',
    "backward": 'fillcolor="#fbdfb8", style=filled',
}
_LOOK_OF_MEETING = 'fillcolor="#b9e6b3", peripheries=2'
_LOOK_OF_TEXT = 'shape=plaintext, style="", fontsize=11, fontcolor="#555555"'
_LOOK_ON_PATH = 'penwidth=2.5, color=black, fontname="Helvetica-Bold"'
_LOOK_OF_PATH_MOVE = "style=bold, penwidth=2.5, color=black, weight=10"
_LOOK_OF_OTHER_MOVE = 'style=dashed, color="#c4c4c4", constraint=false, weight=0'


class _Column(NamedTuple):
    """A layer as it is drawn."""

    layer: Layer
    place: int  # from the left
    shown: list[Any]


class SearchGraph:
    """The picture of a result that has a trace."""

    def __init__(self, result: Result[Any], wording: Wording[Any]) -> None:
        self._result = result
        self._wording = wording
        self._moves_from = wording.moves_to_draw()
        self._on_path = set(result.path or ())
        layers = result.trace or []
        self._forward = [layer for layer in layers if layer.side == "forward"]
        self._backward = [layer for layer in layers if layer.side == "backward"]
        from_start = _states_of(self._forward)
        from_goal = _states_of(self._backward)
        self._meeting = from_start & from_goal
        self._is_cut = len(from_start | from_goal) > _MOST_STATES
        self._columns = self._lay_out()
        self._places = {state: column.place for column in self._columns for state in column.shown}
        # Found now, so that any error in a user's puzzle comes before any output.
        self._moves = _moves_among(self._places, self._moves_from)

    def lines(self) -> Iterator[str]:
        """Yield the graph's source."""
        yield f"digraph {dot_string(self._result.puzzle)} {{"
        yield "  rankdir=LR; ranksep=0.55; nodesep=0.15;"
        yield f"  label={dot_string(_caption(self._result))}; labelloc=t; fontname=Helvetica;"
        yield '  node [shape=box, style="rounded,filled", color="#777777", fontname=Helvetica,'
        yield "    height=0.3, width=0.5];"
        yield '  edge [color="#777777", arrowsize=0.6];'
        yield from self._headings()
        for column in self._columns:
            yield from self._column_lines(column)
        yield from self._sides_apart()
        yield from self._edges()
        yield "}"

    # What is shown, and where.

    def _lay_out(self) -> list[_Column]:
        """Return a column for each layer, from left to right."""
        last_place = len(self._forward) + len(self._backward) - 1
        if self._meeting:
            last_place -= 1
        forward = [
            _Column(layer, place=layer.depth, shown=shown)
            for layer, shown in self._with_shown_states(self._forward)
        ]
        backward = [
            _Column(layer, place=last_place - layer.depth, shown=shown)
            for layer, shown in self._with_shown_states(self._backward)
        ]
        return forward + backward[::-1]

    def _with_shown_states(self, side: list[Layer]) -> Iterator[tuple[Layer, list[Any]]]:
        """Yield each layer of one side, with those of its states that there is room for."""
        shown: list[Any] = []
        for layer in side:
            shown = self._some_of(layer, previous=shown) if self._is_cut else layer.states
            yield layer, shown

    def _some_of(self, layer: Layer, *, previous: list[Any]) -> list[Any]:
        """Choose the path's state, then any meeting, then those one move from `previous`."""
        joined = {near for state in previous for near in self._moves_from(state)}

        def priority(state: Any) -> tuple[bool, ...]:
            return state not in self._on_path, state not in self._meeting, state not in joined

        fair_share = _MOST_STATES // (len(self._forward) + len(self._backward))
        most = min(max(fair_share, 1), _MOST_IN_A_CUT_LAYER)
        return sorted(layer.states, key=priority)[:most]

    # The lines of the graph. A label has no spaces, so a name with one is never a state's.

    def _headings(self) -> Iterator[str]:
        """Yield a heading for each place. Unseen edges between them keep the columns in order."""
        titles: dict[int, list[str]] = {}
        for column in self._columns:
            titles.setdefault(column.place, []).extend(_title(column))
        for place, lines in titles.items():
            label = "\\n".join(lines)
            yield f'  {_heading(place)} [label="{label}", {_LOOK_OF_TEXT}, group=headings];'
        for left, right in pairwise(titles):
            yield f"  {_heading(left)} -> {_heading(right)} [style=invis, weight=100];"

    def _column_lines(self, column: _Column) -> Iterator[str]:
        """Yield the states of one layer, which Graphviz is to keep in line with their heading."""
        layer = column.layer
        yield f"  {{ rank=same; {_heading(column.place)};"
        for state in column.shown:
            yield f"    {self._name(state)} [{self._look(state, layer.side)}];"
        yield "  }"

    def _sides_apart(self) -> Iterator[str]:
        """Yield what sorts the column where the sides meet: forward, meeting, and then backward.

        Graphviz puts the tail of an edge within a rank above its head. So unseen edges lead from
        each of those groups, through an unseen point, to the next.
        """
        if not self._meeting:
            return
        forward = self._columns[len(self._forward) - 1]
        backward = self._columns[len(self._forward)]
        above = '"above the meeting"'
        below = '"below the meeting"'
        yield f"  {{ rank=same; {_heading(forward.place)};"
        yield "    node [shape=point, style=invis, height=0, width=0]; edge [style=invis];"
        for state in forward.shown:
            name = self._name(state)
            if state in self._meeting:
                yield f"    {above} -> {name} -> {below};"
            else:
                yield f"    {name} -> {above};"
        for state in backward.shown:
            if state not in self._meeting:
                yield f"    {below} -> {self._name(state)};"
        yield "  }"

    def _look(self, state: Any, side: str) -> str:
        look = _LOOK_OF_MEETING if state in self._meeting else _LOOK_OF_SIDE[side]
        if state in self._on_path:
            return f"{look}, {_LOOK_ON_PATH}"
        return look

    def _edges(self) -> Iterator[str]:
        """Yield the moves between the states that are shown, each pair of states once.

        Those that lead on to the next column are the search's progress. The others are faint,
        and are left out of a large search, which they would only blur.
        """
        path_moves = set(pairwise(self._result.path or ()))
        drawn = set()
        for before, after in self._moves:
            attributes = [f"tooltip={dot_string(self._wording.explain(before, after))}"]
            if (before, after) in path_moves:
                attributes.append(_LOOK_OF_PATH_MOVE)
            elif self._places[after] <= self._places[before]:
                if self._is_cut or (after, before) in drawn:
                    continue
                attributes.append(_LOOK_OF_OTHER_MOVE)
                if (after, before) in self._moves:
                    attributes.append("dir=none")
            drawn.add((before, after))
            yield f"  {self._name(before)} -> {self._name(after)} [{', '.join(attributes)}];"

    def _name(self, state: Any) -> str:
        return dot_string(self._wording.label(state))


def _states_of(layers: list[Layer]) -> set[Any]:
    return {state for layer in layers for state in layer.states}


def _moves_among(places: dict[Any, int], moves_from: Step) -> dict[tuple[Any, Any], None]:
    """Return the moves between some states as an ordered set, from the left of the picture."""
    return dict.fromkeys(
        (before, after)
        for before in places
        for after in moves_from(before)
        if after in places and after != before
    )


def _heading(place: int) -> str:
    return f'"column {place}"'


def _title(column: _Column) -> Iterator[str]:
    """Yield the lines of a layer's heading."""
    layer = column.layer
    yield f"{layer.side} {layer.depth}"
    if left_out := len(layer.states) - len(column.shown):
        yield f"and {left_out:,} more"
    if layer.partial:
        yield "(partial)"


def _caption(result: Result[Any]) -> str:
    if result.moves is not None:
        outcome = plural(result.moves, "move")
    elif result.status == "gave_up":
        outcome = "gave up"
    elif result.reason_code == "max_moves":
        outcome = "no solution within the limit"
    else:
        outcome = "no solution"
    return f"{result.start} to {result.aim} by {result.strategy}: {outcome}"
