"""The frame around every command: its common options, its examples and its help."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import wraps
from itertools import islice
from typing import Any

import click

from ladder_cli.commands import help_pages
from ladder_cli.commands.common import Common
from ladder_cli.commands.options import (
    OWN_SECTION,
    Decorator,
    choice_option,
    in_section,
    large_number,
    options_by_flag,
    seconds,
    section_of,
)
from ladder_cli.messages import quoted
from ladder_cli.output.formats import Format
from ladder_cli.search.budget import DEFAULT_LIMITS

ARROWS = ("->", "-->")
"""Between the words of a pasted ladder, these are arguments though they look like options."""

_COMMON_SECTION = "Limits and output"
_USUAL_MAIN_OPTIONS = ("--words", "--all", "--format")
_HELP_FLAG = help_pages.help_flag("--help")


def command(
    *, formats: Sequence[Format], examples: Sequence[str], main_options: Sequence[str] = ()
) -> Callable[[Callable[..., int]], "Command"]:
    """Make a command of a function that takes `common: Common` and returns the exit status.

    Args:
        formats: The values of --format, of which the first is the default.
        examples: Shell commands for the help, the most useful first. The tests run them in order.
        main_options: The flags that -h shows. The default is the command's own options, and
            whichever it has of --words, --all and --format.
    """

    def make(function: Callable[..., int]) -> Command:
        callback = _common_options(formats)(_given_common(function))
        made = click.command(
            function.__name__.replace("_", "-"),
            cls=Command,
            context_settings={"help_option_names": ["--help"]},
            examples=examples,
            main_flags=main_options,
        )(callback)
        assert isinstance(made, Command)
        made.params.sort(key=lambda param: section_of(param) == _COMMON_SECTION)
        return made

    return make


def _common_options(formats: Sequence[Format]) -> Decorator:
    return in_section(
        _COMMON_SECTION,
        click.option(
            "--timeout",
            metavar="SECONDS",
            type=seconds,
            help="Give up on a search after this many seconds. "
            f"The default is {DEFAULT_LIMITS.timeout}, and 0 means no limit.",
        ),
        click.option(
            "--max-states",
            metavar="N",
            type=large_number,
            default=DEFAULT_LIMITS.max_states,
            help="Give up on a search that holds this many states in memory. "
            f"The default is {DEFAULT_LIMITS.max_states:,}, and 0 means no limit.",
        ),
        choice_option(
            "-f", "--format", among=[form.value for form in formats], does="Print the result as"
        ),
        click.option(
            "-q",
            "--quiet",
            is_flag=True,
            help="Print no notes and no progress. Warnings and errors are still printed.",
        ),
        click.option(
            "-h",
            is_flag=True,
            is_eager=True,
            expose_value=False,
            callback=help_pages.printing(_short_help),
            help="Show only the main options, and exit.",
        ),
    )


def _short_help(context: click.Context) -> str:
    asked_of = context.command
    assert isinstance(asked_of, Command)
    return help_pages.short_help(context, asked_of.main_options(), asked_of.examples)


def _given_common(function: Callable[..., int]) -> Callable[..., int]:
    """Return a function that hands the common options to a command as one `Common`."""

    @wraps(function)
    def run(format: str, quiet: bool, timeout: float | None, max_states: int, **others: Any) -> int:
        common = Common(Format(format), quiet=quiet, timeout=timeout, max_states=max_states)
        try:
            status = function(common=common, **others)
        finally:
            common.terminal.clear_progress()
        common.give_deferred_warning(status)
        return status

    return run


class Command(click.Command):
    """A command with examples, whose help has a section for each group of options."""

    def __init__(
        self, *, examples: Sequence[str], main_flags: Sequence[str], **for_click: Any
    ) -> None:
        super().__init__(**for_click)
        self.examples = examples
        self._main_flags = main_flags

    def get_help_option(self, ctx: click.Context) -> click.Option | None:
        return _HELP_FLAG if ctx.help_option_names else None

    def main_options(self) -> list[click.Option]:
        """Return the options that -h shows."""
        options = options_by_flag(self)
        flags = self._main_flags or [
            flag
            for flag, option in options.items()
            if section_of(option) == OWN_SECTION or flag in _USUAL_MAIN_OPTIONS
        ]
        return list(dict.fromkeys(options[flag] for flag in flags))

    def sections(self, ctx: click.Context) -> dict[str, list[help_pages.HelpRecord]]:
        """Return the usage and help of each option, under the title of its section."""
        sections: dict[str, list[help_pages.HelpRecord]] = {}
        for param in self.get_params(ctx):
            if not isinstance(param, click.Option):
                continue
            is_clicks_help = param not in self.params
            title = _COMMON_SECTION if is_clicks_help else section_of(param)
            if record := param.get_help_record(ctx):
                sections.setdefault(title, []).append(record)
        return sections

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        help_pages.write_sections(formatter, self.sections(ctx))

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        help_pages.write_examples(formatter, self.examples)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        args = ["→" if arg in ARROWS else arg for arg in self._with_long_flags(args)]
        try:
            return super().parse_args(ctx, args)
        except click.NoSuchOption as error:
            # Click's own guess is left out, since `slips` makes a better one.
            raise click.UsageError(f"No such option {quoted(error.option_name)}.", ctx) from None

    def _with_long_flags(self, args: Iterable[str]) -> Iterator[str]:
        """Yield the arguments with -f as --format, and so on.

        Click tries each short flag as a long one first, and loads difflib to say that there is no
        such option. That alone is 1% of a plain run.
        """
        options = options_by_flag(self)
        rest = iter(args)
        for arg in rest:
            option = options.get(arg)
            if option is None:
                yield arg
                if arg.startswith("-"):  # what follows may be a value, or no option at all
                    yield from rest
                continue
            yield max(option.opts, key=len)
            if not option.is_flag:
                yield from islice(rest, 1)
