"""One sentence serves the library and the command line."""

import pytest

from ladder_cli.messages import quoted, some_of, with_flags


@pytest.mark.parametrize(
    ("message", "on_the_command_line"),
    [
        ("`strict` fails such rows.", "--strict fails such rows."),
        ("It gave up (`max_states`).", "It gave up (--max-states)."),
        ("Drop `from_`, `wheels` or `all_paths`.", "Drop --from, --wheel or --all."),
        ('Use `fields="start=1,target=2"`.', "Use --fields start=1,target=2."),
        ("It can't, unless `quick` isn't given.", "It can't, unless --quick isn't given."),
        ("'a' and `to` and 'b'", "'a' and --to and 'b'"),
    ],
)
def test_a_setting_is_shown_as_its_flag(message, on_the_command_line):
    assert with_flags(message) == on_the_command_line


@pytest.mark.parametrize(
    "message",
    [
        f"{quoted('`strict`')} is no word.",
        f"{quoted('see `count` here')} is no word.",
        f"Passed over: {some_of(['`start`', '`cat`'])}.",
        "There is no file `words`.txt or my`words`.",
    ],
)
def test_a_users_backticks_stay_as_they_are(message):
    assert with_flags(message) == message
