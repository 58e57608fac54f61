"""Helpers for declaring options: the types of their values, and their groups.

A group of options is a section of the help, and reaches the command as one named tuple.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import wraps
from math import isfinite
from typing import Any, NamedTuple

import click

from ladder_cli.messages import quoted, series

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]


class _FileName(click.types.StringParamType):
    """Any text, which the shell completes as a path. `click.Path` would load gettext's locales."""

    name = "path"

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> list[Any]:
        from click.shell_completion import CompletionItem

        return [CompletionItem(incomplete, type="file")]


FILE = _FileName()
"""The type of a file's name. It serves completion only, as the readers do the checking."""

OWN_SECTION = "Options"
"""The title in the help of the options that only one command has."""

_MOST_DIGITS = 100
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
    return _sections.get(option, OWN_SECTION)


def options_by_flag(command: click.Command) -> dict[str, click.Option]:
    """Return a command's options in their order, under each of their flags."""
    options = (param for param in command.params if isinstance(param, click.Option))
    return {flag: option for option in options for flag in option.opts}


def choice_option(
    *names: str, among: Sequence[str], does: str, unlisted: Sequence[str] = (), more: str = ""
) -> Decorator:
    """Return an option that takes one of some names, of which the first is the default.

    Its help is what it `does`, followed by all the names but the `unlisted` ones, and any `more`.
    """
    default, *others = among
    listed = [f"{default} (the default)", *(name for name in others if name not in unlisted)]
    return click.option(
        *names,
        metavar="NAME",
        type=one_of(among),
        default=default,
        help=f"{does} {series(listed)}. {more}".rstrip(),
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


def large_number(value: str | int) -> int:
    """The type of a whole number that may have commas, as our own messages write it."""
    return whole_number(0)(str(value).replace(",", ""))


def seconds(value: str | float) -> float:
    """The type of a length of time."""
    with suppress(ValueError):
        number = float(value)
        if isfinite(number) and number >= 0:
            return number
    raise click.BadParameter(
        f"{quoted(str(value))} is not a number of seconds. Give one such as 2.5, or 0 for no limit."
    )


def comma_separated(values: Iterable[str]) -> list[str]:
    """Return the items in the values of an option, which has commas or spaces between them."""
    return [item for value in values for item in value.replace(",", " ").split()]
