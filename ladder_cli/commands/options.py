"""What every command shares: its frame, its limits, its output options and its exit statuses.

Options come in groups. Each group is a section of the help, and reaches the command as one
typed value.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial, wraps
from math import isfinite
from typing import Any, NamedTuple

import click

from ladder_cli.output.terminal import Terminal
from ladder_cli.search.budget import DEFAULT_LIMITS, Limits
from ladder_cli.wording import quoted, series

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]

YES, NO, BAD_INPUT, UNKNOWN = 0, 1, 2, 3
EXIT_STATUSES = {"solved": YES, "unsolvable": NO, "gave_up": UNKNOWN}

FILE = click.Path(readable=False, allow_dash=True)  # for completion; the readers do the checking
file_option = partial(click.option, type=FILE, metavar="FILE")

_MOST_DIGITS = 100


class Common(NamedTuple):
    format: str
    quiet: bool
    timeout: float | None
    max_states: int

    def limits(
        self, max_moves: int | None = None, seconds: float = DEFAULT_LIMITS.timeout
    ) -> Limits:
        """Return the limits, with `seconds` as the timeout unless one was given."""
        return Limits(max_moves, seconds if self.timeout is None else self.timeout, self.max_states)

    def open_terminal(self) -> Terminal:
        terminal = Terminal(self.quiet)
        click.get_current_context().call_on_close(terminal.clear_progress)
        return terminal


def common_options(default: str, *others: str) -> Decorator:
    """Return the limits and the output options, for a command with these formats."""
    most = DEFAULT_LIMITS.max_states
    return option_group(
        "Limits and output",
        "common",
        Common,
        click.option(
            "--timeout",
            type=float,
            metavar="SECONDS",
            callback=_require_seconds,
            help=f"Give up after this long. The default is {DEFAULT_LIMITS.timeout}; 0 lifts it.",
        ),
        number_option(
            "--max-states",
            "N",
            0,
            f"Give up at this many states in memory. The default is {most:,}; 0 lifts it.",
            default=most,
        ),
        choice("-f", "--format", among=(default, *others), does="Print the result as"),
        click.option("-q", "--quiet", is_flag=True, help="Drop notes and progress."),
    )


def command(name: str, *example_lines: str) -> Callable[[Callable[..., int]], click.Command]:
    """Make a command of a function that returns the exit status."""
    return click.command(name, cls=Command, epilog=examples(*example_lines))


def examples(*lines: str) -> str:
    return "\b\nExamples:\n" + "\n".join(f"  {line}" for line in lines)


def option_group(title: str, keyword: str, kind: Any, *options: Decorator) -> Decorator:
    """Add options whose values the command gets as one `kind` of NamedTuple, under `keyword`."""

    def apply(function: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(function)
        def gather(**flags: Any) -> Any:
            settings = kind(**{name: flags.pop(name) for name in kind._fields if name in flags})
            return function(**flags, **{keyword: settings})

        vars(gather).setdefault("sections", {}).update(dict.fromkeys(kind._fields, title))
        decorated: Callable[..., Any] = gather
        for option in reversed(options):
            decorated = option(decorated)
        return decorated

    return apply


def choice(*names: str, among: Sequence[str], does: str, unlisted: Sequence[str] = ()) -> Decorator:
    """Return a choice whose default is the first, spelled out in the help after what it `does`."""
    listed = [f"{among[0]} (the default)", *(name for name in among[1:] if name not in unlisted)]
    kind, text = click.Choice(among, case_sensitive=False), f"{does} {series(listed)}."
    return click.option(*names, type=kind, default=among[0], metavar="NAME", help=text)


def number_option(name: str, metavar: str, least: int, help: str, **more: Any) -> Decorator:
    return click.option(name, type=whole_number(least), metavar=metavar, help=help, **more)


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


def _require_seconds(context: click.Context, option: click.Parameter, value: Any) -> Any:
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
            raise click.UsageError(
                "A negative number looks like an option. Where one is allowed, it needs -- before "
                "it, after all options: knight --board infinite -- 0,0 -1,1",
                ctx,
            ) from None
