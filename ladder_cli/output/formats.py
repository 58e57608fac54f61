"""The formats that a result can be printed in."""

from enum import Enum


class Format(Enum):
    """A value of `--format`. `emit` says how each is written, and mypy holds it to all of them."""

    TABLE = "table"
    PLAIN = "plain"
    MOVES = "moves"
    LENGTH = "length"
    JSON = "json"
    CSV = "csv"
    DOT = "dot"
    GITHUB = "github"
    HTML = "html"
