"""Redraw the docs' pictures from the program's real output.

    python docs/picture.py [terminal] [searches] [worksheet]

With no names it draws them all. The searches need Graphviz, and the worksheet needs Chromium.
"""

import io
import os
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

from rich.console import Console
from rich.terminal_theme import MONOKAI
from rich.text import Text

HERE = Path(__file__).resolve().parent
COLUMNS = 56
SPELLING_WORDS = "rain tail play stay boat coat road soap seed feet team leaf moon food"
QUIET_BROWSER = (
    "chromium --headless --disable-gpu --disable-quic --no-first-run --hide-scrollbars "
    "--disable-background-networking --disable-component-update --disable-sync"
)


def output_of(args, stdin=""):
    """Return what the program prints, in colour."""
    colours = {"FORCE_COLOR": "1", "NO_COLOR": "", "TERM": "xterm", "COLUMNS": str(COLUMNS)}
    command = [sys.executable, "-m", "ladder_cli", *shlex.split(args), "--quiet"]
    return subprocess.check_output(command, input=stdin, env=os.environ | colours, encoding="utf-8")


def draw_terminal():
    args = "ladder cold warm"
    console = Console(record=True, width=COLUMNS, file=io.StringIO())
    console.print(Text.from_ansi(output_of(args).rstrip()))
    svg = console.export_svg(title=f"ladder-cli {args}", theme=MONOKAI, unique_id="ladder")
    # Some viewers would otherwise drop the spaces that align the columns.
    svg = svg.replace("<svg ", '<svg xml:space="preserve" ', 1)
    (HERE / "cold-warm.svg").write_text(svg, "utf-8")


def draw_searches():
    for strategy in ("bfs", "bidirectional"):
        graph = output_of(f"ladder lamp fire -w demo -s {strategy} --trace -f dot")
        picture = HERE / f"search-{strategy}.svg"
        subprocess.run(["dot", "-Tsvg", "-o", picture], input=graph, encoding="utf-8", check=True)


def draw_worksheet():
    generate = "generate --targets - --moves 3,4 --familiar easy -w english@4 --seed 2 -f json"
    puzzles = output_of(generate, SPELLING_WORDS)
    with tempfile.TemporaryDirectory() as folder:
        page = Path(folder, "sheet.html")
        page.write_text(output_of('worksheet - --title "Long vowels" -f html', puzzles), "utf-8")
        browser = [*QUIET_BROWSER.split(), f"--user-data-dir={folder}/profile"]
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            browser.append("--no-sandbox")  # Chromium does not run as root with its sandbox
        shot = ["--window-size=780,1010", f"--screenshot={HERE / 'worksheet.png'}"]
        subprocess.run([*browser, *shot, page.as_uri()], check=True, capture_output=True)


PICTURES = {"terminal": draw_terminal, "searches": draw_searches, "worksheet": draw_worksheet}

for name in sys.argv[1:] or PICTURES:
    if name not in PICTURES:
        sys.exit(f"There is no picture called {name}. Choose from {', '.join(PICTURES)}.")
    PICTURES[name]()
