"""What the reader of any form is asked for, and the guess that it answers with."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from ladder_cli.inputs.bytes.source import Source
from ladder_cli.inputs.overrides import Overrides


class Wanted(NamedTuple):
    """What a file should hold."""

    source: Source
    fits: Callable[[str], bool]
    """Whether a cell looks like one entry: a word, say, or a legal code."""
    is_name: Callable[[str], object]
    """Whether a header or a key, as `heading` gives it, names the entries."""
    overrides: Overrides = Overrides()
    of_words: bool = True
    """False for numbers and codes, which have no phrases, definitions or counts."""


class Part(NamedTuple):
    """Some of a file's entries as written, one a line, and likewise their counts."""

    entries: str
    counts: str | None = None


class Form(NamedTuple):
    """One way to read a file."""

    where: str
    """The place of the entries, as a sentence names it: "column 2"."""
    parts: Iterable[Part]
    """The entries, which are read only when this is iterated over, once."""
    left_out: Sequence[str] = ()
    """A sample of the text that a guess passes over. What is sure leaves this empty."""
    override: str = "--layout tokens or --column"
    remark: str = ""
    """Anything else that the user should know."""
