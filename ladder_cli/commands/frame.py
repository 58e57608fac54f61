"""The frame around every command: its common options, its examples and the layout of its help."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any

import click

from ladder_cli.commands.common import Common
from ladder_cli.commands.options import (
    Decorator,
    choice_option,
    in_section,
    seconds,
    section_of,
    whole_number,
)
from ladder_cli.messages import quoted
from ladder_cli.output.formats import Format
from ladder_cli.search.budget import DEFAULT_LIMITS

_COMMON_SECTION = "Limits and output"
ARROWS = ("->", "-->")


def command(
    *, formats: Sequence[Format], examples: Sequence[str]
) -> Callable[[Callable[..., int]], "Command"]:
    """Make a command of a function that takes `common: Common` and returns the exit status.

    The first of the `formats` is the default. The tests run each of the `examples`.
    """

    def make(function: Callable[..., int]) -> Command:
        callback = _common_options(formats)(_given_common(function))
        name = function.__name__.replace("_", "-")
        made = click.command(name, cls=Command, epilog=examples_text(examples))(callback)
        assert isinstance(made, Command)
        made.params.sort(key=lambda param: section_of(param) == _COMMON_SECTION)
        return made

    return make


def examples_text(examples: Sequence[str]) -> str:
    """Return the end of a help page. Click does not rewrap a paragraph that starts with \\b."""
    lines = ["\b", "Examples:", *(f"  {example}" for example in examples)]
    return "\n".join(lines)


def _common_options(formats: Sequence[Format]) -> Decorator:
    return in_section(
        _COMMON_SECTION,
        click.option(
            "--timeout",
            metavar="SECONDS",
            type=float,
            callback=seconds,
            help=f"Give up after this long. The default is {DEFAULT_LIMITS.timeout}; 0 lifts it.",
        ),
        click.option(
            "--max-states",
            metavar="N",
            type=whole_number(0),
            default=DEFAULT_LIMITS.max_states,
            help="Give up at this many states in memory. "
            f"The default is {DEFAULT_LIMITS.max_states:,}; 0 lifts it.",
        ),
        choice_option(
            "-f", "--format", among=[form.value for form in formats], does="Print the result as"
        ),
        click.option("-q", "--quiet", is_flag=True, help="Drop notes and progress."),
    )


def _given_common(function: Callable[..., int]) -> Callable[..., int]:
    """Return a function that hands the common options to a command as one `Common`."""

    @wraps(function)
    def run(format: str, quiet: bool, timeout: float | None, max_states: int, **others: Any) -> int:
        common = Common(Format(format), quiet=quiet, timeout=timeout, max_states=max_states)
        try:
            status = function(common=common, **others)
        finally:
            common.terminal.clear_progress()
        common.conclude(status)
        return status

    return run


class Command(click.Command):
    """A command whose help has a section for each group of options."""

    def sections(self, ctx: click.Context) -> dict[str, list[tuple[str, str]]]:
        """Return the usage and help of each option, under the title of its section."""
        sections: dict[str, list[tuple[str, str]]] = {}
        for param in self.get_params(ctx):
            if not isinstance(param, click.Option):
                continue
            title = section_of(param) if param in self.params else _COMMON_SECTION
            if record := param.get_help_record(ctx):
                sections.setdefault(title, []).append(record)
        return sections

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, records in self.sections(ctx).items():
            with formatter.section(title):
                formatter.write_dl(records)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # An arrow between the words of a pasted ladder is no option.
        args = ["→" if arg in ARROWS else arg for arg in args]
        try:
            return super().parse_args(ctx, args)
        except click.NoSuchOption as error:
            # Click's own guess is left out, since `slips` makes a better one.
            raise click.UsageError(f"No such option {quoted(error.option_name)}.", ctx) from None
