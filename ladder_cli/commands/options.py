"""What every command shares: its frame, its output options, its limits and its exit statuses."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from math import isfinite
from typing import Any

import click

from ladder_cli.output.terminal import Terminal
from ladder_cli.search.limits import DEFAULT_LIMITS, Limits
from ladder_cli.wording import quoted, series

Flags = Mapping[str, Any]
Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]

YES, NO, BAD_INPUT, UNKNOWN = 0, 1, 2, 3

_MOST_DIGITS = 100


def whole_number(least: int, most: int | None = None) -> Callable[[str], int]:
    """Like click.IntRange, with a plainer message and no [x>=0] in the help."""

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


def command(name: str, *example_lines: str) -> Callable[[Callable[..., int]], click.Command]:
    """The function returns the exit status."""
    return click.command(name, cls=_Command, epilog=examples(*example_lines))


def examples(*lines: str) -> str:
    return "\b\nExamples:\n" + "\n".join(f"  {line}" for line in lines)


def options(*decorators: Decorator) -> Decorator:
    """Several options as one decorator, listed in help in the order given."""

    def apply(function: Callable[..., Any]) -> Callable[..., Any]:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return apply


def choice(*names: str, among: Sequence[str], help: str, **settings: Any) -> Decorator:
    """A choice that is spelled out in the help text, where a long one reads better."""
    kind = click.Choice(among, case_sensitive=False)
    return click.option(*names, type=kind, metavar="NAME", help=help, **settings)


def common_options(*formats: str) -> Decorator:
    return options(
        click.option(
            "--timeout",
            type=float,
            metavar="SECONDS",
            callback=_require_seconds,
            help=f"Give up after this long ({DEFAULT_LIMITS.timeout}; 0 never does).",
        ),
        click.option(
            "--max-states",
            type=whole_number(0),
            default=DEFAULT_LIMITS.max_states,
            metavar="N",
            help=f"Give up at N states in memory ({DEFAULT_LIMITS.max_states:,}; 0 never does).",
        ),
        choice(
            "-f",
            "--format",
            among=("table", *formats),
            default="table",
            help=f"Output: table (default), {series(formats)}.",
        ),
        click.option("-q", "--quiet", is_flag=True, help="Drop notes and progress."),
    )


def max_moves_option(help: str) -> Decorator:
    return click.option("--max-moves", type=whole_number(0), metavar="N", help=help)


def open_terminal(flags: Flags) -> Terminal:
    terminal = Terminal(flags["quiet"])
    click.get_current_context().call_on_close(terminal.clear_progress)
    return terminal


def limits_from(flags: Flags, usual_timeout: float = DEFAULT_LIMITS.timeout) -> Limits:
    timeout = usual_timeout if flags["timeout"] is None else flags["timeout"]
    return Limits(flags.get("max_moves"), timeout, flags["max_states"])


def comma_separated(values: Iterable[str]) -> list[str]:
    return [item for value in values for item in value.replace(",", " ").split()]


def _require_seconds(context: click.Context, option: click.Parameter, value: Any) -> Any:
    if value is not None and not (isfinite(value) and value >= 0):
        raise click.BadParameter(f"{value} is not a number of seconds. Use 0 for no limit.")
    return value


class _Command(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except click.NoSuchOption as error:
            if not re.match(r"-\d", error.option_name):
                raise
            raise click.UsageError(
                "A negative number looks like an option. Where one is allowed, it needs -- before "
                "it, after all options: knight --board infinite -- 0,0 -1,1",
                ctx,
            ) from None
