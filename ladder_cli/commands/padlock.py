"""ladder-cli padlock"""

from collections.abc import Iterable
from typing import NamedTuple

import click

from ladder_cli.commands.arguments import ends_and_files, ends_argument, items_and_files
from ladder_cli.commands.batch import BatchFlags, batch_options
from ladder_cli.commands.common import Common
from ladder_cli.commands.frame import command
from ladder_cli.commands.options import FILE, option_group
from ladder_cli.commands.solving import BATCH_FORMATS, Solving, solve_and_show, solving_options
from ladder_cli.puzzles.padlock.batch import PadlockBatch
from ladder_cli.puzzles.padlock.rings import warn_of_false_ranges
from ladder_cli.results.rows import Row


class LockFlags(NamedTuple):
    """The options that describe a lock."""

    dead: tuple[str, ...]
    deadends: tuple[str, ...]
    wheel: tuple[str, ...]


@command(
    formats=BATCH_FORMATS,
    examples=[
        "ladder-cli padlock 0000 0202 --dead 0201,0101,0102,1212,2002",
        "echo 0001 0010 > two-codes.txt",
        "ladder-cli padlock 0000 0022 two-codes.txt",
        "ladder-cli padlock aaa cat --wheel a-z",
        "ladder-cli padlock a0x d1z --wheel abcde --wheel 01 --wheel xyz",
    ],
    main_options=["--dead", "--deadends", "--wheel", "--all", "--batch", "--format"],
)
@ends_argument
@option_group(
    "Options",
    "lock",
    LockFlags,
    click.option(
        "--dead",
        metavar="CODE,...",
        multiple=True,
        help="Never let the lock show these codes, or the codes in a file of this name.",
    ),
    click.option(
        "--deadends",
        metavar="FILE",
        type=FILE,
        multiple=True,
        help="Read dead ends from this file, where - means stdin. Repeat it for more.",
    ),
    click.option(
        "--wheel",
        metavar="SYMBOLS",
        multiple=True,
        help="Put these symbols on the wheels, in order, such as a-z or 0-9a-f. Give it once for "
        "all the wheels, or once for each. The default is the ten digits.",
    ),
)
@solving_options(own=("bitset",))
@batch_options
def padlock(
    typed: tuple[str, ...], lock: LockFlags, solving: Solving, batch: BatchFlags, common: Common
) -> int:
    """Open a combination lock, avoiding dead ends.

    A move turns one wheel one step up or down, and wheels wrap around. Each FILE holds dead
    ends, which are codes that the lock must never show.
    """
    solving.require_coherent(common.format, batch=batch.is_given)
    if batch.is_given:
        from ladder_cli.commands.solve_batch import solve_padlocks

        file = batch.open(typed, common)
        return solve_padlocks(file, _open_locks(lock, common), solving, common)
    start, target, files = ends_and_files(typed)
    batch.require_none_given()
    locks = _open_locks(lock, common, files, width=len(start))
    return solve_and_show(locks.pose(Row(line=1, start=start, target=target)), solving, common)


def _open_locks(
    lock: LockFlags, common: Common, files: Iterable[str] = (), width: int | None = None
) -> PadlockBatch:
    """Return what poses padlocks with these wheels and dead ends. Open any other input first.

    `files` are those among the arguments, and `width` is the number of wheels, if it is known.
    """
    bare_locks = PadlockBatch(symbols=lock.wheel, typed=[], files=[])

    def could_be_code(text: str) -> bool:
        return bare_locks.fits(text) and width in (None, len(text))

    dead = items_and_files(lock.dead, could_be_code)
    sources = [
        *common.stdin.open_each(lock.deadends, "--deadends"),
        *common.stdin.open_each(dead.files, "--dead"),
        *common.stdin.open_each(files, "FILE"),
    ]
    readers = []
    if sources:
        from ladder_cli.inputs.lists.codes import CodeFile

        readers = [CodeFile(source, common.terminal).codes for source in sources]
    _mention_unread_stdin(common, has_dead_ends=bool(sources or dead.items))
    warn_of_false_ranges(lock.wheel, common.terminal)
    return PadlockBatch(symbols=lock.wheel, typed=dead.items, files=readers)


def _mention_unread_stdin(common: Common, has_dead_ends: bool) -> None:
    if not common.stdin.is_being_fed():
        return
    remark = "stdin was not read. If it holds dead ends, add --deadends -; if not, add </dev/null."
    if has_dead_ends:
        common.terminal.note(remark)
    else:  # none were given, so stdin probably holds them and the answer is probably wrong
        common.terminal.warn(remark)
