"""What `forked` starts from: the program as it stands just before it runs `ladder`."""

from importlib import import_module

from ladder_cli.__main__ import _defer_imports

_defer_imports()  # so the seldom used modules still load as they do for a user
for name in ("ladder_cli.commands.ladder", "ladder_cli.output.page", "csv", "json", "dataclasses"):
    import_module(name)
