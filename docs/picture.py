"""Redraw the docs' pictures from the program's real output: python docs/picture.py"""

import io
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from rich.console import Console
from rich.terminal_theme import MONOKAI
from rich.text import Text

HERE = Path(__file__).resolve().parent
COLUMNS = 56
QUIET_BROWSER = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync"
)


def output_of(args, stdin=""):
    colours = {"FORCE_COLOR": "1", "NO_COLOR": "", "TERM": "xterm", "COLUMNS": str(COLUMNS)}
    command = [sys.executable, "-m", "ladder_cli", *args.split(), "--quiet"]
    return subprocess.check_output(command, input=stdin, env=os.environ | colours, encoding="utf-8")


def draw_terminal(args):
    console = Console(record=True, width=COLUMNS, file=io.StringIO())
    console.print(Text.from_ansi(output_of(args).rstrip()))
    svg = console.export_svg(title=f"ladder-cli {args}", theme=MONOKAI, unique_id="ladder")
    # Some viewers would otherwise drop the spaces that align the columns.
    (HERE / "cold-warm.svg").write_text(
        svg.replace("<svg ", '<svg xml:space="preserve" ', 1), "utf-8"
    )


def draw_worksheet():
    puzzles = output_of("generate --letters 3 --moves 4 --count 6 --familiar easy --seed 3 -f json")
    with tempfile.TemporaryDirectory() as folder:
        page = Path(folder, "sheet.html")
        page.write_text(output_of("worksheet - -f html", puzzles), "utf-8")
        flags = [*QUIET_BROWSER.split(), "--hide-scrollbars", f"--user-data-dir={folder}/profile"]
        flags += ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0)
        shot = ["--window-size=780,1030", f"--screenshot={HERE / 'worksheet.png'}"]
        subprocess.run(["chromium", *flags, *shot, page.as_uri()], check=True, capture_output=True)


draw_terminal("ladder cold warm")
draw_worksheet()
