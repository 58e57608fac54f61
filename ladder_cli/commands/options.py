"""Helpers for declaring options: the types of their values, and their groups.

A group of options is a section of the help, and reaches the command as one named tuple.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import wraps
from math import isfinite
from typing import Any, NamedTuple

import click

from ladder_cli.messages import quoted, series

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]

FILE = click.Path(readable=False, allow_dash=True)
"""The type of a file's name. It serves completion only, as the readers do the checking."""

_MOST_DIGITS = 100
_OWN_SECTION = "Options"
_sections: dict[click.Parameter, str] = {}


def option_group(
    title: str, keyword: str, kind: type[NamedTuple], *options: Decorator
) -> Decorator:
    """Add a section of options, whose values the command gets as one `kind` under `keyword`.

    Each option fills the field of its own name. A field that no option fills keeps its default.
    """

    def add_group(function: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(function)
        def gather(**values: Any) -> Any:
            fields = {name: values.pop(name) for name in kind._fields if name in values}
            values[keyword] = kind(**fields)  # type: ignore[call-overload]
            return function(**values)

        return in_section(title, *options)(gather)

    return add_group


def in_section(title: str, *options: Decorator) -> Decorator:
    """Add some options, which the help lists in this order under a title."""

    def add_options(function: Callable[..., Any]) -> Callable[..., Any]:
        for add_option in reversed(options):
            function = add_option(function)
            newest = vars(function)["__click_params__"][-1]
            _sections[newest] = title
        return function

    return add_options


def section_of(option: click.Parameter) -> str:
    """Return the title that an option stands under in the help."""
    return _sections.get(option, _OWN_SECTION)


def choice_option(
    *names: str, among: Sequence[str], does: str, unlisted: Sequence[str] = ()
) -> Decorator:
    """Return an option that takes one of some names, of which the first is the default.

    Its help is what it `does`, followed by all the names but the `unlisted` ones.
    """
    default, *others = among
    listed = [f"{default} (the default)", *(name for name in others if name not in unlisted)]
    return click.option(
        *names,
        metavar="NAME",
        type=one_of(among),
        default=default,
        help=f"{does} {series(listed)}.",
    )


def one_of(names: Iterable[str]) -> "click.ParamType[Any]":
    """Return the type of a value that is one of some names, in capitals or not."""
    return click.Choice(list(names), case_sensitive=False)


def whole_number(least: int, most: int | None = None) -> Callable[[str], int]:
    """Return a type like click.IntRange, with a plainer message and no [x>=0] in the help."""
    span = f"from {least} up" if most is None else f"from {least} to {most}"

    def convert(value: str | int) -> int:
        text = str(value).strip().replace("_", "")
        if len(text) > _MOST_DIGITS:
            raise click.BadParameter(f"{quoted(text)} has more than {_MOST_DIGITS} digits.")
        if text.isdecimal():
            number = int(text)
            if number >= least and (most is None or number <= most):
                return number
        raise click.BadParameter(f"{quoted(text)} is not a whole number {span}.")

    return convert


def seconds(context: click.Context, option: click.Parameter, value: float | None) -> float | None:
    """Refuse a number that is no length of time. This is a callback for an option."""
    if value is not None and not (isfinite(value) and value >= 0):
        raise click.BadParameter(f"{value} is not a number of seconds. Use 0 for no limit.")
    return value


def comma_separated(values: Iterable[str]) -> list[str]:
    """Return the items in the values of an option, which has commas or spaces between them."""
    return [item for value in values for item in value.replace(",", " ").split()]
