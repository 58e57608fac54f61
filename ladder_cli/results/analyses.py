"""Descriptions of the graph that a word list makes: of one length, or around one word."""

from typing import Any, NamedTuple


class Analysis(NamedTuple):
    """The graph that the words of one length make, in which a move joins two words.

    Attributes:
        letters: The length of the words.
        nodes: How many words there are.
        edges: How many pairs of words are one move apart.
        components: How many groups the words fall into, with no ladder from one to another.
        largest_component: How many words the largest group has.
        aloof: How many words have no neighbour.
        max_degree: The most neighbours that any word has.
        diameter: The most moves that any puzzle with a solution needs.
        hardest: A shortest ladder of that many moves.
        best_connected: Up to five words with the most neighbours, and how many each has.
        list: The word list's `source`, and its `count` of words of this length.

    >>> from ladder_cli import WordList
    >>> analysis = WordList(["cat", "cot", "dot", "emu"]).analyze(3)
    >>> analysis.components, analysis.aloof, analysis.hardest
    (2, 1, ['cat', 'cot', 'dot'])
    """

    letters: int
    nodes: int
    edges: int
    components: int
    largest_component: int
    aloof: int
    max_degree: int
    diameter: int
    hardest: list[str]
    best_connected: dict[str, int]
    list: dict[str, str | int]

    def to_dict(self) -> dict[str, Any]:
        """Return the object that `ladder-cli analyze` prints as JSON."""
        return self._asdict()


class Surroundings(NamedTuple):
    """What can be reached from one word.

    Attributes:
        word: The word in the middle.
        reachable: How many words it reaches, itself included.
        rings: How many words are 0, 1, 2, ... moves away.
        neighbours: The words one move away, sorted.
        farthest: The words that are the most moves away, sorted.
        list: The word list's `source`, and its `count` of words in play.

    >>> from ladder_cli import WordList
    >>> around = WordList(["cat", "cot", "dot", "hat"]).around("cat")
    >>> around.rings, around.neighbours, around.farthest
    ([1, 2, 1], ['cot', 'hat'], ['dot'])
    """

    word: str
    reachable: int
    rings: list[int]
    neighbours: list[str]
    farthest: list[str]
    list: dict[str, str | int]

    def to_dict(self) -> dict[str, Any]:
        """Return the object that `ladder-cli analyze --from` prints as JSON."""
        return self._asdict()
