"""The dates of a calendar, which a spreadsheet may have rewritten in its own style."""

import re
from contextlib import suppress
from datetime import date, datetime

from ladder_cli.messages import InputError, quoted

_TIME_OF_DAY = r"[T ]\d\d?:\d\d.*"
_SEPARATORS = r"[-/.,\s]+"
_FORMS = (
    "%Y %m %d",
    "%d %m %Y",
    "%m %d %Y",
    "%d %b %Y",
    "%d %B %Y",
    "%b %d %Y",
    "%B %d %Y",
)


def day_written_as(text: str) -> date:
    """Return the day that a row's date names. Raise InputError unless there is exactly one."""
    days = sorted(_readings_of(text))
    if len(days) == 1:
        return days[0]
    fix = "Write the dates like 2027-01-04."
    if not days:
        raise InputError(f"Its date {quoted(text)} can't be read. {fix}")
    raise InputError(f"Its date {quoted(text)} could be {days[0]} or {days[1]}. {fix}")


def _readings_of(text: str) -> set[date]:
    without_time = re.sub(_TIME_OF_DAY, "", text)
    parts = re.sub(_SEPARATORS, " ", without_time).strip()
    days = set()
    for form in _FORMS:
        with suppress(ValueError):
            days.add(datetime.strptime(parts, form).date())
    return days
