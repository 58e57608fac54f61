"""Redraw the README's picture from the program's real output: python docs/picture.py"""

import io
import os
import subprocess
import sys
from pathlib import Path

from rich.console import Console
from rich.terminal_theme import MONOKAI
from rich.text import Text

ARGS = ["ladder", "cold", "warm"]
COLUMNS = 56

output = subprocess.check_output(
    [sys.executable, "-m", "ladder_cli", *ARGS],
    stdin=subprocess.DEVNULL,
    env=os.environ | {"FORCE_COLOR": "1", "NO_COLOR": "", "TERM": "xterm", "COLUMNS": str(COLUMNS)},
    encoding="utf-8",
)
console = Console(record=True, width=COLUMNS, file=io.StringIO())
console.print(Text.from_ansi(output.rstrip()))
svg = console.export_svg(title=" ".join(["ladder-cli", *ARGS]), theme=MONOKAI, unique_id="ladder")
# Some viewers would otherwise drop the spaces that align the columns.
svg = svg.replace("<svg ", '<svg xml:space="preserve" ', 1)
Path(__file__).with_name("cold-warm.svg").write_text(svg, "utf-8")
