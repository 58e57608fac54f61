"""Which of some names was meant by one that is not among them."""

import os
from collections.abc import Collection, Iterable
from difflib import get_close_matches

_CLOSENESS = 0.8  # at difflib's own 0.6, --json is close to --to, and most words to some command


def name_meant(typed: str, names: Collection[str]) -> str | None:
    """Return the only name that starts with what was typed, or else one that is spelled like it."""
    longer = [name for name in names if name.startswith(typed)]
    if len(longer) == 1:
        return longer[0]
    close = get_close_matches(typed, names, n=1, cutoff=_CLOSENESS)
    return close[0] if close else None


def file_meant(path: str, other_names: Iterable[str] = ()) -> str | None:
    """Return the file in the same folder, or the other name, that a path was probably meant for."""
    folder, name = os.path.split(path)
    try:
        entries = os.listdir(folder or os.curdir)
    except OSError:
        return None
    names = [entry for entry in entries if os.path.isfile(os.path.join(folder, entry))]
    if not folder:
        names += other_names
    meant = name_meant(name, names) if name else None
    return meant and os.path.join(folder, meant)
