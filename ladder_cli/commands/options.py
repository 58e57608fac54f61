"""What every command shares: its frame, its limits, its output options and its exit statuses.

Options come in groups. Each group is a section of the help, and reaches the command as one
typed value.
"""

import re
from collections.abc import Callable, Container, Iterable, Sequence
from functools import wraps
from math import isfinite
from typing import Any

import click

from ladder_cli.commands.stdin import Stdin
from ladder_cli.messages import quoted, series
from ladder_cli.output.report import Report, emit
from ladder_cli.output.terminal import Terminal
from ladder_cli.search.budget import DEFAULT_LIMITS, Limits

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]
Many = tuple[str, ...]

YES, NO, BAD_INPUT, UNKNOWN = 0, 1, 2, 3
EXIT_STATUSES = {"solved": YES, "unsolvable": NO, "gave_up": UNKNOWN}

FILE = click.Path(readable=False, allow_dash=True)  # for completion; the readers do the checking
_MOST_DIGITS = 100


class Common:
    """One run of a command: its limits, its streams and the format of its result."""

    _fields = ("format", "quiet", "timeout", "max_states")

    def __init__(self, format: str, quiet: bool, timeout: float | None, max_states: int) -> None:
        self.format, self._timeout, self._max_states = format, timeout, max_states
        self.terminal, self.stdin = Terminal(quiet), Stdin()
        click.get_current_context().call_on_close(self.terminal.clear_progress)

    def limits(self, moves: int | None = None, seconds: float = DEFAULT_LIMITS.timeout) -> Limits:
        """Return the limits, with `seconds` as the timeout unless one was given."""
        return Limits(moves, seconds if self._timeout is None else self._timeout, self._max_states)

    def emit(self, report: Report) -> None:
        emit(report, self.format, self.terminal)


def worst_status(kinds: Container[str]) -> int:
    """Return the exit status of a batch whose rows fared in these ways."""
    statuses = {"malformed": BAD_INPUT, "gave up": UNKNOWN, "failed": NO, "ok": YES}
    return next(status for kind, status in statuses.items() if kind in kinds)


def command(formats: str, *example_lines: str) -> Callable[[Callable[..., int]], click.Command]:
    """Make a command of a function that takes a `Common` and returns the exit status."""
    seconds = f"Give up after this long. The default is {DEFAULT_LIMITS.timeout}; 0 lifts it."
    most = DEFAULT_LIMITS.max_states
    states = f"Give up at this many states in memory. The default is {most:,}; 0 lifts it."
    options = (
        option("--timeout SECONDS", seconds, type=float, callback=_seconds),
        option("--max-states N", states, least=0, default=most),
        choice("-f --format", "Print the result as", formats.split()),
        option("-q --quiet", "Drop notes and progress."),
    )

    def make(function: Callable[..., int]) -> click.Command:
        name, epilog = function.__name__.replace("_", "-"), examples(*example_lines)
        whole = option_group("Limits and output", "common", Common, *options)(function)
        made = click.command(name, cls=Command, epilog=epilog)(whole)
        made.params.sort(key=lambda each: each.name in Common._fields)
        return made

    return make


def examples(*lines: str) -> str:
    return "\b\nExamples:\n" + "\n".join(f"  {line}" for line in lines)


def option_group(title: str, keyword: str, kind: Any, *options: Decorator) -> Decorator:
    """Add options whose values the command gets as one value of some `kind`, under `keyword`."""

    def apply(function: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(function)
        def gather(**flags: Any) -> Any:
            settings = kind(**{name: flags.pop(name) for name in kind._fields if name in flags})
            return function(**flags, **{keyword: settings})

        vars(gather).setdefault("sections", {}).update(dict.fromkeys(kind._fields, title))
        decorated: Callable[..., Any] = gather
        for each in reversed(options):
            decorated = each(decorated)
        return decorated

    return apply


def option(usage: str, help: str, least: int | None = None, **more: Any) -> Decorator:
    """Return an option that is written as in the help: "-q --quiet", or "--count K" with a value.

    Its value is a whole number if it has a `least`. That of --from is called `from_`.
    """
    *names, metavar = usage.split()
    if metavar.startswith("-"):
        return click.option(*names, metavar, is_flag=True, help=help)
    if "among" in more:
        more["type"] = click.Choice(more.pop("among"), case_sensitive=False)
    elif metavar == "FILE" or least is not None:
        more["type"] = FILE if least is None else whole_number(least)
    keyword = ["from_"] if names == ["--from"] else []
    return click.option(*names, *keyword, metavar=metavar, help=help, **more)


def choice(names: str, does: str, among: Sequence[str], unlisted: Sequence[str] = ()) -> Decorator:
    """Return a choice whose default is the first, spelled out in the help after what it `does`."""
    listed = [f"{among[0]} (the default)", *(name for name in among[1:] if name not in unlisted)]
    return option(f"{names} NAME", f"{does} {series(listed)}.", among=among, default=among[0])


def whole_number(least: int, most: int | None = None) -> Callable[[str], int]:
    """Return a type like click.IntRange, with a plainer message and no [x>=0] in the help."""

    def convert(value: str | int) -> int:
        text = str(value).strip().replace("_", "")
        if len(text) > _MOST_DIGITS:
            raise click.BadParameter(f"{quoted(text)} has more than {_MOST_DIGITS} digits.")
        number = int(text) if text.isdecimal() else -1
        if number < least or (most is not None and number > most):
            span = f"from {least} {'up' if most is None else f'to {most}'}"
            raise click.BadParameter(f"{quoted(text)} is not a whole number {span}.")
        return number

    return convert


def comma_separated(values: Iterable[str]) -> list[str]:
    return [item for value in values for item in value.replace(",", " ").split()]


def _seconds(context: click.Context, option: click.Parameter, value: Any) -> Any:
    if value is not None and not (isfinite(value) and value >= 0):
        raise click.BadParameter(f"{value} is not a number of seconds. Use 0 for no limit.")
    return value


class Command(click.Command):
    def sections(self, ctx: click.Context) -> dict[str, list[tuple[str, str]]]:
        """Return the help of each option, under the title of its group."""
        titles = vars(self.callback)["sections"]
        sections: dict[str, list[tuple[str, str]]] = {}
        for option in self.get_params(ctx):
            if isinstance(option, click.Option) and (record := option.get_help_record(ctx)):
                title = titles.get("quiet" if option.name == "help" else option.name, "Options")
                sections.setdefault(title, []).append(record)
        return sections

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, records in self.sections(ctx).items():
            with formatter.section(title):
                formatter.write_dl(records)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            # An arrow between the words of a pasted ladder is no option.
            return super().parse_args(ctx, ["→" if arg in ("->", "-->") else arg for arg in args])
        except click.NoSuchOption as error:
            if not re.match(r"-\d", error.option_name):
                raise
            fix = "it needs -- before it, after all options: knight --board infinite -- 0,0 -1,1"
            text = f"A negative number looks like an option. Where one is allowed, {fix}"
            raise click.UsageError(text, ctx) from None
