"""The formats that a result can be printed in."""

from enum import Enum


class Format(Enum):
    """A value of `--format`. `emit` writes each, and mypy checks that it covers them all."""

    TABLE = "table"
    PLAIN = "plain"
    MOVES = "moves"
    LENGTH = "length"
    JSON = "json"
    CSV = "csv"
    DOT = "dot"
    GITHUB = "github"
    HTML = "html"
