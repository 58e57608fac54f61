"""Slips in the name of an option: it is mistyped, or it is another program's."""

import re
from collections.abc import Iterator

from ladder_cli.commands.options import options_by_flag
from ladder_cli.commands.slips.arguments import COMMANDS_WITH_ENDS
from ladder_cli.commands.slips.guesses import name_meant
from ladder_cli.commands.slips.line import (
    CommandLine,
    Mend,
    Part,
    Slip,
    choices_of,
)
from ladder_cli.messages import series
from ladder_cli.output.formats import Format

VERSION_FLAGS = ("--version", "-V", "-v")
VERSION_REMARK = "To see the version, run: ladder-cli --version"

_DASHES = "-–—"  # word processors turn -- into an en or em dash

_START_FLAGS = ("--from", "--start", "--begin", "--source")
_TARGET_FLAGS = ("--to", "--target", "--end", "--goal")
_END_FLAGS = (*_START_FLAGS, *_TARGET_FLAGS)

# Our options, each with what other programs call it. Where several fit, the first one wins.
_OTHER_FLAGS = {
    "--words": (
        "-d",
        "--dict",
        "--dictionary",
        "--wordlist",
        "--word-list",
        "--words-file",
        "--list",
        "--file",
        "--input",
    ),
    "--dead": (
        "-d",
        "--avoid",
        "--exclude",
        "--block",
        "--blocked",
        "--ban",
        "--forbid",
        "--forbidden",
    ),
    "--deadends": ("-w", "--words", "--dead-ends", "--dead-file", "--list", "--file", "--input"),
    "--blocked": ("--avoid", "--exclude", "--block", "--ban", "--forbid", "--forbidden"),
    "--avoid": (
        "-x",
        "--exclude",
        "--without",
        "--block",
        "--blocked",
        "--ban",
        "--forbid",
        "--forbidden",
        "--dead",
    ),
    "--moves": ("--par", "--steps", "--depth", "--distance"),
    "--max-moves": ("-m", "--max", "--max-depth", "--depth", "--max-steps", "--steps", "--moves"),
    "--letters": ("-l", "--length", "--len", "--size"),
    "--all": ("-a", "--all-paths", "--every"),
    "--shortest": ("--all",),
    "--count": ("-n", "-c", "--number", "--num"),
    "--strategy": ("--algorithm", "--algo", "--method", "--search"),
    "--wheel": ("--alphabet", "--symbols", "--digits"),
    "--board": ("--size",),
    "--goal": ("--target", "--to"),
    "--start": ("--from",),
    "--timeout": ("-t", "--time", "--time-limit"),
    "--quiet": ("--silent",),
    "--trace": ("-v", "--verbose", "--debug"),
    "--format json": ("-j", "--jsonl", "--ndjson"),
    "--format plain": ("-r", "--raw", "--raw-output", "--text"),
    "--format moves": ("-c", "--count", "--distance", "--steps"),
    "--limit": ("--count", "--max-count", "--top", "--first"),
    "--format dot": ("--graph", "--graphviz"),
}

_OUTPUT_REMARK = "Results go to stdout. To save them, end the command with > FILE."
_CASE_REMARK = "Capitals never matter, so drop it."
_COLOUR_REMARK = "Set NO_COLOR=1 to turn colour off, or FORCE_COLOR=1 to keep it in a pipe."

# What to say of options that other programs need and this one does not.
_NEEDLESS_FLAGS = {
    _OUTPUT_REMARK: ("-o", "--out", "--output"),
    _CASE_REMARK: ("-i", "--ignore-case"),
    _COLOUR_REMARK: ("--color", "--colour", "--no-color", "--no-colour"),
    VERSION_REMARK: ("-V", "--version"),
}


def mistyped_flag(line: CommandLine) -> Slip | None:
    """Find one of our own flags with the wrong dashes or capitals: -all, --max_moves, -w=x."""
    for part in line.parts:
        typed, *following = part.tokens
        name, equals, value = typed.partition("=")
        if not name.startswith(tuple(_DASHES)):
            continue
        if equals and name in line.options and not name.startswith("--"):
            return Slip([Mend(line.replacing(part, name, value))], f"Write a space after {name}.")
        flag = "--" + name.lstrip(_DASHES).lower().replace("_", "-")
        if flag != name and flag in (*line.options, "--help"):
            mended = line.replacing(part, flag + equals + value, *following)
            return Slip([Mend(mended)], f"Write {name} as {flag}.")
    return None


def ends_given_as_options(line: CommandLine) -> Slip | None:
    """Find --from cold --to warm, or the like, where the two ends are arguments."""
    if line.name not in COMMANDS_WITH_ENDS or line.has("--batch"):
        return None
    if any(part.is_unknown and part.flag not in _END_FLAGS for part in line.parts):
        return None  # that flag's value would be taken for an argument, so it is mended first
    without_start, starts = _taking_value(line, _START_FLAGS)
    rest, targets = _taking_value(without_start, _TARGET_FLAGS)
    others = rest.arguments
    remark = "START and TARGET are arguments, not options."
    if targets and not starts and not others:
        return Slip(remark=f"{remark} Give both.")
    if not targets or not (starts or len(others) == 1):
        return None
    arguments = [*starts, *targets, *others] if starts else [*others, *targets]
    return Slip([Mend(rest.with_arguments(*arguments))], remark)


def _taking_value(line: CommandLine, flags: tuple[str, ...]) -> tuple[CommandLine, list[str]]:
    """Return the line without one of some flags and its value, and that value if there was one."""
    for place, part in enumerate(line.parts):
        if part.flag not in flags:
            continue
        rest = line.replacing(part)
        if part.value:
            return rest, [part.value]
        # The value of a flag that the command does not have looks like an argument.
        if place < len(rest.parts) and rest.parts[place].is_argument:
            following = rest.parts[place]
            return rest.replacing(following), [following.value]
    return line, []


def unknown_flag(line: CommandLine) -> Slip | None:
    """Find a flag that the command does not have, and what it has for the same purpose."""
    unknown = [part for part in line.parts if part.is_unknown]
    if not unknown:
        return None
    # A flag for one of the ends comes last, since `ends_given_as_options` may yet mend it.
    part = next((part for part in unknown if part.flag not in _END_FLAGS), unknown[0])
    flag = str(part.flag)
    if _is_negative_number(part):
        return _negative_number(line)
    if flag == "--shortest" and "--compare" in line.options:
        return Slip([Mend(line.replacing(part))], "The shortest is what you get without it.")
    for remark, flags in _NEEDLESS_FLAGS.items():
        if flag in flags:
            return Slip(remark=remark)
    replacements = list(_replacements(line, flag))
    if not replacements:
        return Slip(remark=_where_it_is_known(line, flag))
    # Prefer a replacement that Click accepts: a bare --moves means --format moves, since
    # --max-moves needs a value.
    accepted = (each for each in replacements if _replaced(line, part, each).is_accepted())
    best = next(accepted, replacements[0])
    return Slip([Mend(_replaced(line, part, best))], f"Did you mean {best}?")


def _replacements(line: CommandLine, flag: str) -> Iterator[str]:
    """Yield what a flag may have stood for: an option, and perhaps its value after a space."""
    for ours, others in _OTHER_FLAGS.items():
        if flag in others and _offers(line, ours):
            yield ours
    long_flags = [each for each in line.options if each.startswith("--")]
    for ours in ("--format", *long_flags):
        if _offers(line, f"{ours} {flag.lstrip('-')}"):
            yield f"{ours} {flag.lstrip('-')}"
    # Without their dashes, which would make any two flags look alike.
    meant = name_meant(flag.lstrip("-"), [ours.lstrip("-") for ours in long_flags])
    if meant and flag.startswith("--"):
        yield f"--{meant}"


def _offers(line: CommandLine, usage: str) -> bool:
    """Tell whether the command has an option, and any choice that follows it after a space."""
    flag, _, choice = usage.partition(" ")
    if choice:
        return choice in choices_of(line.options.get(flag))
    return flag in line.options


def _replaced(line: CommandLine, part: Part, usage: str) -> CommandLine:
    joined_value = [part.value] if part.value else []
    return line.replacing(part, *usage.split(), *joined_value)


def _where_it_is_known(line: CommandLine, flag: str) -> str:
    """Return a remark on a flag that is a format or an option, but not of this command."""
    name = flag.lstrip("-")
    if name in (form.value for form in Format):
        formats = series(choices_of(line.options["--format"]))
        return f"{line.name} has no {name} format. Its --format is {formats}."
    if line.name == "solve":
        return "If it is for the puzzle's own file, put -- before the file's arguments."
    commands = line.group.commands
    owners = [each for each in commands if flag in options_by_flag(commands[each])]
    if owners and flag.startswith("--"):
        return f"It is an option of {series(owners, 'and')}, but not of {line.name}."
    return f"To see every option, run: ladder-cli {line.name} --help"


def _is_negative_number(part: Part) -> bool:
    return part.is_unknown and re.match(r"-\d", str(part.flag)) is not None


def _negative_number(line: CommandLine) -> Slip:
    if line.name != "knight":
        return Slip(remark=f"{line.name} takes no negative numbers.")
    options: list[str] = []
    squares: list[str] = []
    for part in line.parts:
        if part.is_argument or _is_negative_number(part):
            squares += part.tokens
        else:
            options += part.tokens
    if not line.has("--board"):
        options += ["--board", "infinite"]
    return Slip(
        [Mend(CommandLine(line.group, line.name, [*options, "--", *squares]))],
        "A negative number looks like an option, so it needs -- before it, after all options.",
    )
