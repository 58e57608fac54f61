"""A command line as it was typed, in a form that is easy to look at and to change."""

import shlex
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import click

from ladder_cli.commands.frame import ARROWS
from ladder_cli.commands.options import options_by_flag
from ladder_cli.commands.solving import Solving
from ladder_cli.messages import InputError
from ladder_cli.output.formats import Format
from ladder_cli.search.strategies import EVERY_STRATEGY

PROGRAM = "ladder-cli"
HELP_FLAGS = ("-h", "--help")

_END_OF_OPTIONS = "--"
_PART_OF_THE_PUZZLE = ("--avoid", "--allow", "--blocked", "--max-moves")


class Part(NamedTuple):
    """An argument, or an option with its value.

    Attributes:
        tokens: What was typed.
        flag: The option's name as it was typed. An argument has none.
        option: The command's option of that name, if it has one.
        value: The argument, or the option's value.
    """

    tokens: tuple[str, ...]
    flag: str | None = None
    option: click.Option | None = None
    value: str = ""

    @property
    def is_argument(self) -> bool:
        return self.flag is None

    @property
    def is_unknown(self) -> bool:
        """Whether this is a flag that the command does not have."""
        return self.option is None and self.flag not in (None, _END_OF_OPTIONS, *HELP_FLAGS)

    def is_option(self, *flags: str) -> bool:
        """Tell whether this is the option that has one of these flags, however it was typed."""
        return self.option is not None and any(flag in self.option.opts for flag in flags)


class CommandLine:
    """The name of one of a group's commands, and the tokens after it."""

    def __init__(self, group: click.Group, name: str, tokens: Iterable[str]) -> None:
        self.group = group
        self.name = name
        self.tokens = list(tokens)
        self.command = group.commands[name]
        self.options = options_by_flag(self.command)
        self.parts = list(self._split())
        self.arguments = [part.value for part in self.parts if part.is_argument]

    def __str__(self) -> str:
        return shlex.join([PROGRAM, self.name, *self.tokens])

    @property
    def asks_for_help(self) -> bool:
        return any(part.flag in HELP_FLAGS for part in self.parts)

    def has(self, *flags: str) -> bool:
        """Tell whether any of these options was given."""
        return any(part.is_option(*flags) for part in self.parts)

    def values_of(self, flag: str) -> list[str]:
        """Return each value that an option was given."""
        return [part.value for part in self.parts if part.is_option(flag)]

    def is_accepted(self) -> bool:
        """Tell whether the options are sound, and go together. The command is not run."""
        if self.asks_for_help:
            return True
        try:
            context = self.command.make_context(self.name, list(self.tokens))
            _require_coherent(context.params)
        except (click.UsageError, click.exceptions.Exit, InputError):
            return False
        return True

    def replacing(self, old: Part, *tokens: str) -> "CommandLine":
        """Return this line with some tokens, or none, in the place of one of its parts."""
        changed: list[str] = []
        for part in self.parts:
            changed += tokens if part is old else part.tokens
        return CommandLine(self.group, self.name, changed)

    def with_arguments(self, *tokens: str) -> "CommandLine":
        """Return this line with its options, but with other tokens for all of its arguments."""
        options = [token for part in self.parts if not part.is_argument for token in part.tokens]
        return CommandLine(self.group, self.name, [*tokens, *options])

    def for_command(self, name: str) -> "CommandLine":
        """Return this line for another command.

        An option that only this command has is dropped, unless that would change the puzzle.
        """
        known = options_by_flag(self.group.commands[name])
        kept = [
            part
            for part in self.parts
            if part.option is None or part.flag in known or part.is_option(*_PART_OF_THE_PUZZLE)
        ]
        return CommandLine(self.group, name, [token for part in kept for token in part.tokens])

    def _split(self) -> Iterator[Part]:
        rest = iter(self.tokens)
        for token in rest:
            if token == _END_OF_OPTIONS:
                yield Part((token,), flag=token)
                yield from (Part((argument,), value=argument) for argument in rest)
            elif token == "-" or token in ARROWS or not token.startswith("-"):
                yield Part((token,), value=token)
            else:
                yield self._option_part(token, rest)

    def _option_part(self, token: str, rest: Iterator[str]) -> Part:
        """Return the option that starts with a token. It may take its value from the `rest`."""
        flag, joined_value = self._flag_and_value(token)
        option = self.options.get(flag)
        if option is not None and not option.is_flag and joined_value is None:
            value = next(rest, None)
            if value is not None:
                return Part((token, value), flag, option, value)
        return Part((token,), flag, option, joined_value or "")

    def _flag_and_value(self, token: str) -> tuple[str, str | None]:
        """Split --format=csv, -fcsv or -qfcsv. Of several short flags, the last one counts."""
        if token.startswith("--"):
            flag, equals, value = token.partition("=")
            return flag, value if equals else None
        flag = token
        for place, letter in enumerate(token[1:], start=2):
            flag = f"-{letter}"
            if flag not in self.options:
                return token, None
            if not self.options[flag].is_flag:
                return flag, token[place:] or None
        return flag, None


def _require_coherent(values: dict[str, Any]) -> None:
    """Refuse the values of a solving command's options, if they don't go together."""
    if "compare" in values:
        solving = Solving(**{name: values[name] for name in Solving._fields if name in values})
        form = Format(values["format"])
        solving.require_coherent(form, bool(values.get("batch")), bool(values.get("hint")))
        if not _search_can_run(solving, has_costs=values.get("minimise", "moves") != "moves"):
            raise InputError("The engine would refuse this search.")


def _search_can_run(solving: Solving, *, has_costs: bool) -> bool:
    """Tell whether the strategy has any layers that are to be shown, and suits any costs."""
    has_layers = any(each.layered for each in EVERY_STRATEGY if each.name == solving.strategy)
    shows_layers = solving.trace or solving.explain
    if has_costs:
        return not (has_layers or shows_layers or solving.max_moves is not None)
    return has_layers or solving.strategy == "auto" or not shows_layers


def choices_of(option: click.Option | None) -> Sequence[str]:
    """Return the names that an option chooses among, or none if it is not that kind of option."""
    if option is not None and isinstance(option.type, click.Choice):
        return option.type.choices
    return ()


class Mend(NamedTuple):
    """A line that may be what was meant. Its `purpose` opens a sentence: "To solve that puzzle"."""

    line: CommandLine
    purpose: str = ""


class Slip(NamedTuple):
    """A mistake in a line: any ways to mend it, and anything to say of it."""

    mends: Sequence[Mend] = ()
    remark: str = ""


NO_ADVICE = Slip()
"""A mistake with no known mend. Unlike None, it stops the later finders from guessing."""
