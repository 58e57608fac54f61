"""Slips in the arguments: there are too few or too many, or they are for another command."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

import click

from ladder_cli.commands.arguments import names_a_file
from ladder_cli.commands.options import FILE, comma_separated
from ladder_cli.commands.slips.guesses import file_meant
from ladder_cli.commands.slips.line import NO_ADVICE, CommandLine, Mend, Slip, choices_of
from ladder_cli.messages import InputError, quoted
from ladder_cli.puzzles.knight.game import Knight
from ladder_cli.puzzles.tiles.notation import is_board
from ladder_cli.words.bundled import DEFAULT, DICTIONARY_LEVELS, is_bundled
from ladder_cli.words.spelling import is_digits, is_letters

_EXAMPLE_ENDS = {
    "ladder": ["cold", "warm"],
    "count-ladders": ["cold", "warm", "--shortest"],
    "padlock": ["0000", "0202"],
}
COMMANDS_WITH_ENDS = tuple(_EXAMPLE_ENDS)

_JOINING_WORDS = ("to", "into", "->", "-->", "=>", "→")
_BETWEEN_ENDS = r"\s+to\s+|[\s,:>→=-]+"


def command_for_ends(ends: Sequence[str]) -> str | None:
    """Return the command that solves a puzzle with these two ends, if they could be a puzzle's."""
    if len(ends) != 2 or not all(ends):
        return None
    if all(map(is_digits, ends)):
        return "padlock"
    if all(map(is_letters, ends)):
        return "ladder"
    return None


def has_what_it_needs(line: CommandLine) -> bool:
    """Tell whether a line gives its command a puzzle, which Click alone does not demand."""
    if line.has("--batch", "--keep"):
        return True
    if "meet" in line.values_of("--strategy") and not line.has("--max-moves"):
        return False
    match line.name, line.arguments:
        case "ladder" | "count-ladders", [start, target, *_]:
            suited = command_for_ends([start, target])
            return suited == "ladder" or (suited is not None and _has_own_list(line))
        case "knight", [start, target]:
            return _are_squares(line, start, target)
        case "tiles", pieces:
            return is_board(" ".join(pieces)) or names_a_file(" ".join(pieces))
        case "padlock", [start, target, *_]:
            return _could_be_codes(line, [start, target])
        case "check" | "fill", words:
            return len(words) >= 2 and all(map(_could_be_rung, words))
        case "play", ends:
            return not ends or command_for_ends(ends) is not None
        case "jugs", capacities:
            return bool(capacities) and line.has("--goal")
        case "generate", _:
            return line.has("--moves") and line.has("--letters", "--to", "--targets")
        case "solve" | "worksheet", [file, *_]:
            return names_a_file(re.sub(r":\w+$", "", file))  # FILE.py may have :NAME after it
    return True


def _has_own_list(line: CommandLine) -> bool:
    """Tell whether a line names a word list that is not a bundled one."""
    named = line.values_of("--words")
    return not all(map(is_bundled, named)) or any(map(names_a_file, line.arguments))


def _are_squares(line: CommandLine, start: str, target: str) -> bool:
    """Tell whether a knight's ends and blocked squares are all on its board."""
    boards = line.values_of("--board") or [str(line.options["--board"].default)]
    try:
        Knight(start, target, board=boards[-1], blocked=line.values_of("--blocked"))
    except InputError:
        return False
    return True


def with_an_end_to_counting(mend: Mend) -> Mend:
    """Add --shortest to a count-ladders that would never finish, or whose strategy needs it."""
    line = mend.line
    if line.name != "count-ladders" or line.has("--shortest"):
        return mend
    lists = [*line.values_of("--words"), *line.arguments[2:]] or [DEFAULT]
    is_endless = not line.has("--max-moves") and any(name in DICTIONARY_LEVELS for name in lists)
    if is_endless or "bfs" in line.values_of("--strategy"):
        bounded = line.with_arguments(*line.arguments, "--shortest")
        return Mend(bounded, "To count the shortest ladders")
    return mend


def _could_be_codes(line: CommandLine, ends: Sequence[str]) -> bool:
    """Tell whether a padlock's ends and typed dead ends could all be codes of one lock."""
    dead = comma_separated(line.values_of("--dead"))
    codes = [*ends, *(code for code in dead if not names_a_file(code))]
    is_one_width = len({len(code) for code in codes}) == 1
    return is_one_width and (line.has("--wheel") or all(map(is_digits, codes)))


def too_few_ends(line: CommandLine) -> Slip | None:
    """Find no arguments, or one that is a file of puzzles or has both ends in it."""
    if not _needs_ends(line) or len(line.arguments) >= 2:
        return None
    typed = "".join(line.arguments)
    if typed == "help":
        return Slip([Mend(line.with_arguments("--help"), "For help")])
    if names_a_file(typed) and "--batch" in line.options:
        return Slip([Mend(line.with_arguments("--batch", typed), "If it holds puzzles")])
    ends = re.split(_BETWEEN_ENDS, typed)
    if command_for_ends(ends):
        return Slip([Mend(line.with_arguments(*ends))], "They are two arguments.")
    example = " ".join([line.name, *_EXAMPLE_ENDS[line.name]])
    remark = f"For an example, run: ladder-cli {example}"
    if "--batch" in line.options:
        remark = f"For a file of puzzles, give --batch FILE. {remark}"
    return Slip(remark=remark)


def file_for_an_end(line: CommandLine) -> Slip | None:
    """Find: cold words.txt, where the target is missing."""
    if not _needs_ends(line) or len(line.arguments) != 2:
        return None
    for end in line.arguments:
        if not end.isalnum() and names_a_file(end):
            return Slip(remark=f"{quoted(end)} is a file. Files come after both START and TARGET.")
    return None


def too_many_ends(line: CommandLine) -> Slip | None:
    """Find arguments after the first two that are not files."""
    if not _needs_ends(line):
        return None
    strays = [argument for argument in line.arguments[2:] if not names_a_file(argument)]
    if not strays:
        return None
    if mend := _without_joining_words(line) or _files_last(line) or _values_joined(line):
        return Slip([mend])
    mends = [*_stray_as_option(line, strays), *_stray_as_file(line, strays[0])]
    if line.name == "padlock" or not _could_be_template(line.arguments):
        return Slip(mends)
    if len({len(rung) for rung in line.arguments if rung.strip("._")}) > 1:
        return Slip(mends, "For a ladder through more than two words, there is the command fill.")
    return Slip([_as_template(line), *mends])


def _needs_ends(line: CommandLine) -> bool:
    return line.name in COMMANDS_WITH_ENDS and not line.has("--batch")


def _without_joining_words(line: CommandLine) -> Mend | None:
    """Mend: from cold to warm."""
    words = line.arguments
    if words[0] == "from" and words[2] in _JOINING_WORDS:
        words = words[1:]
    if len(words) < 3:
        return None
    start, joint, target, *files = words
    could_be_rung = joint.isalpha() and len(joint) == len(start)
    if joint not in _JOINING_WORDS or could_be_rung:
        return None
    rest = [word for word in files if word not in _JOINING_WORDS]
    return Mend(line.with_arguments(start, target, *rest))


def _files_last(line: CommandLine) -> Mend | None:
    """Mend: words.txt cold warm."""
    files = [argument for argument in line.arguments if names_a_file(argument)]
    ends = [argument for argument in line.arguments if argument not in files]
    if len(ends) == 2:
        return Mend(line.with_arguments(*ends, *files), "To put the file last")
    return None


def _values_joined(line: CommandLine) -> Mend | None:
    """Mend: --avoid cord card, where only the first word is the option's."""
    for option, following in pairwise(line.parts):
        if not (option.is_option("--avoid", "--dead") and following.is_argument):
            continue
        if following.value.rstrip(",").isalnum():
            values = f"{option.value.rstrip(',')},{following.value}"
            shorter = line.replacing(following)
            same_option = shorter.parts[line.parts.index(option)]
            mended = shorter.replacing(same_option, str(option.flag), values)
            return Mend(mended, f"To give them all to {option.flag}")
    return None


def _stray_as_option(line: CommandLine, strays: Sequence[str]) -> Iterator[Mend]:
    """Yield the line with the flag that was left out before some arguments."""
    start, target, *rest = line.arguments
    files = [argument for argument in rest if argument not in strays]

    def with_option(flag: str) -> CommandLine:
        return line.with_arguments(start, target, *files, flag, ",".join(strays))

    if line.name == "padlock" and all(len(code) == len(start) for code in strays):
        yield Mend(with_option("--dead"), "For dead ends")
    if len(strays) > 1:
        return
    (stray,) = strays
    if is_bundled(stray) and "--words" in line.options:
        yield Mend(with_option("--words"), "For the bundled list")
    if stray in choices_of(line.options["--format"]):
        yield Mend(with_option("--format"), "For that format")
    if is_digits(stray) and not is_digits(start):
        yield Mend(with_option("--max-moves"), "For at most that many moves")


def _stray_as_file(line: CommandLine, stray: str) -> Iterator[Mend]:
    if meant := file_meant(stray):
        arguments = [meant if argument == stray else argument for argument in line.arguments]
        yield Mend(line.with_arguments(*arguments), f"If you meant {meant}")


def _could_be_template(rungs: Sequence[str]) -> bool:
    known = "".join(rungs).replace("_", "").replace("...", "")
    return all(map(_could_be_rung, rungs)) and (is_letters(known) or is_digits(known))


def _could_be_rung(text: str) -> bool:
    """Tell whether `fill` would take some text: a word, perhaps with blanks, or a gap."""
    filled_in = text.replace("_", "a")
    return text == "..." or filled_in.isalnum() or is_letters(filled_in)


def _as_template(line: CommandLine) -> Mend:
    """Return the `fill` that goes through all of the words, or fills in the blanks among them."""
    rungs = line.arguments
    if not any("_" in rung or rung == "..." for rung in rungs):
        through_all = " ... ".join(rungs).split()
        return Mend(line.for_command("fill").with_arguments(*through_all), "To pass through each")
    return Mend(line.for_command("fill"), "To fill in the blanks")


def list_as_argument(line: CommandLine) -> Slip | None:
    """Find a file among the arguments of a command that takes its list only by --words."""
    takes_files = line.has("--batch") or any(
        isinstance(param, click.Argument) and param.type is FILE for param in line.command.params
    )
    if takes_files or "--words" not in line.options:
        return None
    for part in line.parts:
        if part.is_argument and not _could_be_rung(part.value) and names_a_file(part.value):
            if "--batch" in line.options and len(line.arguments) == 1:
                return Slip([Mend(line.replacing(part, "--batch", part.value), "To judge it")])
            return Slip(
                [Mend(line.replacing(part, "--words", part.value), "To use it as the word list")]
            )
    return None


def goal_as_argument(line: CommandLine) -> Slip | None:
    """Find: jugs 3 5 4."""
    if line.name != "jugs" or line.has("--goal") or len(line.arguments) < 3:
        return None
    *capacities, goal = line.arguments
    return Slip([Mend(line.with_arguments(*capacities, "--goal", goal), "If the last is the goal")])


def squares_in_pieces(line: CommandLine) -> Slip | None:
    """Find: knight 0 0 7 7, or --blocked b3 c2, where only the first square is the option's."""
    if line.name != "knight" or len(line.arguments) <= 2:
        return None
    if len(line.arguments) == 4 and all(map(is_digits, line.arguments)):
        squares = [",".join(line.arguments[:2]), ",".join(line.arguments[2:])]
        return Slip([Mend(line.with_arguments(*squares))], "Write each square with a comma.")
    for option, following in pairwise(line.parts):
        if option.is_option("--blocked") and following.is_argument:
            mended = line.replacing(following, "--blocked", following.value)
            return Slip([Mend(mended)], "Give --blocked once for each square.")
    return NO_ADVICE


def wrong_kind_of_puzzle(line: CommandLine) -> Slip | None:
    """Find two ends that another command is for, or that need other wheels."""
    ends = line.arguments[:2]
    suited = command_for_ends(ends)
    if line.name == "solve" and suited and not names_a_file(ends[0]):
        return Slip(
            [Mend(line.for_command(suited), "To solve that puzzle")],
            "solve runs a puzzle that is written in Python.",
        )
    if line.name in ("knight", "tiles", "jugs") and suited == "ladder":
        return Slip([Mend(line.for_command("ladder"), "If it is a word ladder")])
    if line.name == "ladder" and suited == "padlock" and not _has_own_list(line):
        return Slip([Mend(line.for_command("padlock"), "If it is a combination lock")])
    if line.name == "padlock" and suited == "ladder" and not line.has("--wheel"):
        return _lock_of_letters(line)
    return None


def _lock_of_letters(line: CommandLine) -> Slip:
    start, target = line.arguments[:2]
    if len(start) != len(target) or not (start + target).isascii():
        return NO_ADVICE
    with_wheels = line.with_arguments(*line.arguments, "--wheel", "a-z")
    return Slip([Mend(with_wheels, "For wheels of letters")])
