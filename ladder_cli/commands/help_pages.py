"""A command's two pages of help: the whole of it for --help, and the main part for -h."""

import re
from collections.abc import Callable, Iterable, Sequence

import click

_MOST_EXAMPLES_IN_SHORT = 4
_WIDEST_USAGE = 24  # a longer "-f, --flag VALUE" has its help on the next line

HelpRecord = tuple[str, str]
"""An option as Click lists it: its usage, and its help."""


def printing(
    text: Callable[[click.Context], str],
) -> Callable[[click.Context, click.Parameter, bool], None]:
    """Return the callback of a flag that prints a text and exits."""

    def print_and_exit(context: click.Context, option: click.Parameter, is_given: bool) -> None:
        if is_given and not context.resilient_parsing:
            click.echo(text(context), color=context.color)
            context.exit()

    return print_and_exit


def printing_flag(*flags: str, text: Callable[[click.Context], str], help: str) -> click.Option:
    """Return a flag that prints a text and exits.

    It serves for --help and --version, since Click's own load gettext's locales on every run.
    """
    return click.Option(
        flags, is_flag=True, is_eager=True, expose_value=False, callback=printing(text), help=help
    )


def help_flag(*flags: str) -> click.Option:
    """Return the flag that prints the whole of a command's help."""
    return printing_flag(*flags, text=click.Context.get_help, help="Show this message and exit.")


def write_sections(formatter: click.HelpFormatter, sections: dict[str, list[HelpRecord]]) -> None:
    """Write each group of options under its title."""
    for title, records in sections.items():
        with formatter.section(title):
            formatter.write_dl(records, col_max=_WIDEST_USAGE)


def write_examples(formatter: click.HelpFormatter, examples: Iterable[str]) -> None:
    """Write some commands, unwrapped so that each can be copied."""
    with formatter.section("Examples"):
        for example in examples:
            formatter.write(" " * formatter.current_indent + example + "\n")


def short_help(
    context: click.Context, main_options: Iterable[click.Option], examples: Sequence[str]
) -> str:
    """Return what a command does, the first sentence on each main option, and a few examples."""
    formatter = context.make_formatter()
    context.command.format_usage(context, formatter)
    context.command.format_help_text(context, formatter)
    records = filter(None, (option.get_help_record(context) for option in main_options))
    shortened = [(usage, _first_sentence(text)) for usage, text in records]
    write_sections(formatter, {"Main options": shortened})
    write_examples(formatter, examples[:_MOST_EXAMPLES_IN_SHORT])
    formatter.write_paragraph()
    formatter.write_text("These are the main options. --help has them all.")
    return formatter.getvalue().rstrip("\n")


def _first_sentence(text: str) -> str:
    return re.split(r"(?<=\.) +(?=[A-Z])", text)[0]
