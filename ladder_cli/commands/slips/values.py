"""Slips in the value of an option, or in the name of a file."""

import os
import re
import shlex
from collections.abc import Sequence

from ladder_cli.commands.arguments import names_a_file
from ladder_cli.commands.options import FILE, comma_separated
from ladder_cli.commands.slips.guesses import file_meant, name_meant
from ladder_cli.commands.slips.line import NO_ADVICE, CommandLine, Mend, Part, Slip, choices_of
from ladder_cli.messages import quoted
from ladder_cli.words.bundled import NAMES, is_bundled

# Our choices, each with what other programs call it.
_OTHER_CHOICES = {
    "plain": ("text", "txt", "raw", "path"),
    "json": ("jsonl", "ndjson"),
    "dot": ("graphviz", "gv", "graph"),
    "moves": ("count", "distance", "steps"),
    "bfs": ("breadth-first",),
    "dfs": ("depth-first",),
    "astar": ("a*",),
    "idastar": ("ida*", "ida"),
    "bidirectional": ("bibfs", "bidi"),
    "add-drop": ("add", "drop", "insert", "delete", "remove"),
}


def unknown_choice(line: CommandLine) -> Slip | None:
    """Find a value that is none of its option's choices, such as -f text."""
    for part in line.parts:
        choices = choices_of(part.option)
        if not choices or not part.value or part.value.lower() in choices:
            continue
        if meant := _choice_meant(part.value.lower(), choices):
            return Slip([Mend(line.replacing(part, str(part.flag), meant))])
        if part.flag == "-f" and names_a_file(part.value):  # as grep and awk take their files
            flag = "--words" if "--words" in line.options else "--deadends"
            return Slip([Mend(line.replacing(part, flag, part.value), "To read that file")])
        if part.flag == "-n" and part.value.isdecimal():  # as head takes a number of lines
            listing = line.replacing(part, "--all", "--limit", part.value)
            return Slip([Mend(listing, "To list that many ladders")])
        return NO_ADVICE
    return None


def _choice_meant(typed: str, choices: Sequence[str]) -> str | None:
    for choice in choices:
        if typed in _OTHER_CHOICES.get(choice, ()):
            return choice
    return name_meant(typed, choices)


def pasted_array(line: CommandLine) -> Slip | None:
    """Find words or codes that still have the brackets and quotes of a program's array."""
    for part in line.parts:
        is_array = part.value.startswith("[") and part.value.endswith("]")
        if is_array and part.is_option("--dead", "--deadends", "--avoid", "--words"):
            items = re.findall(r"\w+", part.value)
            if items and not names_a_file(part.value):
                mended = line.replacing(part, str(part.flag), ",".join(items))
                return Slip([Mend(mended)], "Leave out the brackets and quotes.")
    return None


def items_for_a_file(line: CommandLine) -> Slip | None:
    """Find the words or codes themselves, where an option takes the name of their file."""
    for part in line.parts:
        items = comma_separated([part.value])
        if not items or not all(item.isalnum() for item in items) or names_a_file(part.value):
            continue
        if part.is_option("--deadends") and (len(items) > 1 or part.value.isdigit()):
            mended = line.replacing(part, "--dead", part.value)
            return Slip([Mend(mended)], "--deadends takes a file, and --dead takes the codes.")
        if part.is_option("--words") and len(items) > 1:
            return _several_lists_or_words(line, part, items)
    return None


def _several_lists_or_words(line: CommandLine, part: Part, items: list[str]) -> Slip:
    if all(is_bundled(item) or names_a_file(item) for item in items):
        repeated = [token for item in items for token in ("--words", item)]
        return Slip([Mend(line.replacing(part, *repeated))], "Give --words once for each list.")
    piped = line.replacing(part, "--words", "-")
    remark = "--words takes a file, not the words themselves."
    if piped.is_accepted():
        remark += f" To pipe them in, run: echo {shlex.join(items)} | {piped}"
    return Slip(remark=remark)


def missing_file(line: CommandLine) -> Slip | None:
    """Find the name of a file that is not there, and look for one that is spelled like it."""
    for part in line.parts:
        if not _should_be_file(part) or part.value == "-" or os.path.exists(part.value):
            continue
        takes_list = part.option is not None and part.option.metavar == "LIST"
        meant = file_meant(part.value, NAMES if takes_list else ())
        mends = [Mend(line.replacing(part, str(part.flag), meant))] if meant else []
        if part.is_option("--avoid", "--dead"):
            return Slip(mends, f"There is no file {quoted(part.value)} either.")
        return Slip(mends)
    return None


def _should_be_file(part: Part) -> bool:
    if part.option is None or not part.value:
        return False
    if part.is_option("--avoid", "--dead"):
        return re.fullmatch(r"[^,]+\.[a-z]+", part.value) is not None  # one name, with a suffix
    if part.option.metavar == "LIST":
        return not is_bundled(part.value)
    return part.option.type is FILE
