"""What `forked` starts from: the program as it stands just before it runs `ladder`."""

from importlib import import_module

_PROGRAM = ("ladder_cli.__main__", "ladder_cli.commands.ladder", "ladder_cli.output.page")
_STANDARD_LIBRARY = ("csv", "json", "dataclasses")

for name in (*_PROGRAM, *_STANDARD_LIBRARY):
    import_module(name)
