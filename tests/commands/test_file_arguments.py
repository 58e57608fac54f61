"""Files after the two ends, as grep takes them, and files where words or codes are expected."""

import os

import pytest
from running import shell

FILES = {
    "a.txt": "hot\ndot\n",
    "b.txt": "dog\ncog\n",
    "dead.txt": "01\n",
    "more dead, too.txt": "10\n",
}
LADDER = "hit hot dot dog cog\n"


@pytest.mark.parametrize(
    ("args", "stdin"),
    [
        ("a.txt b.txt", None),
        ("a.txt --words b.txt", None),
        ("a.txt -", "dog cog"),
        ("a.txt b.txt", "cot"),  # which would be a short cut, if stdin were read unasked
    ],
)
def test_files_after_the_ends_are_more_words(cli, args, stdin):
    assert cli(f"ladder hit cog {args} -f plain", stdin=stdin, files=FILES).out == LADDER


@pytest.mark.parametrize("name", ["demo", "english", "english@1"])
def test_an_argument_is_never_a_bundled_name(cli, name):
    refused = cli(f"ladder hit cog {name}")
    assert refused.status == 2
    assert f"no file '{name}'" in refused.err
    assert cli(f"ladder hit cog {name} -f plain", files={name: "hot dot dog cog"}).out == LADDER


def test_a_folder_is_no_list(cli):
    done = cli("ladder hit cog .")
    assert done.status == 2
    assert "is a folder" in done.err


@pytest.mark.skipif(os.name != "posix", reason="uses bash")
def test_a_pipe_with_a_name_is_a_file():
    done = shell("bash -c 'ladder-cli ladder hit cog <(echo hot dot dog cog) -f plain'")
    assert done.stdout == LADDER


@pytest.mark.parametrize(
    ("args", "stdin"),
    [
        (["dead.txt", "more dead, too.txt"], None),
        (["dead.txt", "--dead", "10"], None),
        (["dead.txt", "-"], "10"),
        (["--dead", "dead.txt,10"], None),
        (["--dead", "more dead, too.txt", "--dead", "01"], None),
        (["--dead", "-"], "01 10"),
    ],
)
def test_dead_ends_from_files(cli, args, stdin):
    record = cli(["padlock", "00", "11", *args, "-f", "json"], stdin=stdin, files=FILES).record
    assert (record["dead_ends"], record["moves"]) == (2, 6)


def test_dead_ends_from_a_file_hold_for_a_batch(cli):
    assert (
        cli("padlock --batch - --dead dead.txt -f moves", stdin="00 02", files=FILES).out == "4\n"
    )


def test_what_could_be_a_code_is_never_a_file(cli):
    files = {"55": "01", "dead": "ab"}
    assert cli("padlock 00 02 --dead 55 -f moves", files=files).out == "2\n"
    # These are a wheel's symbols, but too many for the lock.
    assert cli("padlock aa ac --wheel abcdefg --dead dead -f moves", files=files).out == "4\n"


@pytest.mark.parametrize("value", ["no.txt", "no.json", "zinc,no.txt"])
def test_words_to_avoid_from_a_file(cli, value):
    files = {"no.txt": "# banned\nFame\n", "no.json": '["fame"]'}
    assert cli(f"ladder lamp fire -w demo --avoid {value} -f moves", files=files).out == "5\n"


def test_words_to_avoid_are_read_in_the_alphabet(cli):
    files = {"words.txt": "llama cama rama", "no.txt": "llama"}
    done = cli("words --words words.txt --alphabet a-z,ll --avoid no.txt", files=files)
    assert done.out.split() == ["cama", "rama"]


def test_what_could_be_a_word_is_never_a_file(cli):
    assert (
        cli("ladder lamp fire -w demo --avoid zinc -f moves", files={"zinc": "fame"}).out == "4\n"
    )
