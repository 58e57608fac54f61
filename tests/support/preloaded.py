"""What `forked` starts from: the program as it stands just before it runs `ladder`."""

# ruff: noqa: F401
import csv
import dataclasses
import json
import sys

import ladder_cli.__main__
import ladder_cli.commands.ladder
import ladder_cli.output.page

# With no bytecode, every run would compile the rest of the program again.
sys.dont_write_bytecode = False
