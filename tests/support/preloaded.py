"""What `forked` starts from: the program as it stands just before it runs `ladder`."""

# ruff: noqa: F401
import csv
import dataclasses
import json

import ladder_cli.__main__
import ladder_cli.commands.ladder
import ladder_cli.output.page
