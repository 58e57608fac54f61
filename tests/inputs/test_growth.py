"""Reading takes work in proportion to the file. No test here looks at a clock."""

import subprocess
import sys

import pytest

from ladder_cli.inputs.code import lexers
from ladder_cli.inputs.literals import parse_data


def calls_made_by(action):
    """Count the calls of functions, in Python or in C, such as each try of a lexer's pattern."""
    calls = 0

    def count(frame, event, argument):
        nonlocal calls
        calls += event in ("call", "c_call")

    sys.setprofile(count)
    try:
        action()
    finally:
        sys.setprofile(None)
    return calls


@pytest.mark.parametrize("name", ["a.js", "a.py", "a.txt"])
@pytest.mark.parametrize("item", ['"cat",\n', '{"word": "cat", "n": 1},\n', '"cat" ', "f(1).g "])
def test_the_work_on_source_code_grows_linearly(name, item):
    def work(count):
        return calls_made_by(lambda: parse_data(f'all = ["cot", {item * count}]', name))

    work(1)  # which loads the lexer
    assert work(400) <= 4 * work(100)


@pytest.mark.parametrize("name", ["a.js", "a.py", "a.txt"])
def test_a_deep_nest_is_refused_before_the_rest_is_lexed(name):
    def refuse(depth):
        with pytest.raises(RecursionError):
            parse_data("all = ['cat', " + "[" * depth, name)

    refuse(100)  # which loads the lexer
    assert calls_made_by(lambda: refuse(10_000)) == calls_made_by(lambda: refuse(100))


def test_a_lexer_is_spared_long_runs_of_strings_and_of_blank_lines():
    def work(text):
        return calls_made_by(lambda: list(lexers.spans_in(text, lexers.UNNAMED)))

    one_string = work('["cat"]')
    assert work("[\n" + '"cat",\n' * 400 + "]") < 20 * one_string
    assert work("[\n" + '{word: "cat", n: 1},\n' * 400 + "]") < 20 * one_string
    assert work("[\n" + "  \n" * 400 + "]") < 20 * one_string


# A pattern's own steps can't be counted. But these files take some million steps if the work is
# linear and a million million if it is quadratic, so no machine is near the limit either way.
LIMITED = """
import resource, sys, warnings
from ladder_cli import WordList
from ladder_cli.inputs.pasted import pasted_words

resource.setrlimit(resource.RLIMIT_CPU, (300, 300))
warnings.simplefilter("ignore")
dashes = "-" * 1_000_000
assert pasted_words(f"cat {dashes}x -> cot") == ["cat", f"{dashes}x", "cot"]
for name, text in {
    "a.txt": f"cat\\n{dashes}\\ncot\\n",
    "a.csv": f"cat,5\\n{dashes}\\ncot,3\\n",
    "a.py": 'ALL = ["cat", "cot"]\\n' + " \\n" * 1_000_000 + f"# {dashes}\\n",
    "a.cs": "Seznam slov [2024]\\n" + "cat\\ncot\\n" * 500_000,
}.items():
    with open(name, "w") as file:
        file.write(text)
    assert WordList(name).match() == ["cat", "cot"], name
"""


@pytest.mark.skipif(sys.platform == "win32", reason="it has no limit on a process's work")
def test_long_lines_and_gaps_do_not_take_quadratic_time(tmp_path):
    subprocess.run([sys.executable, "-c", LIMITED], cwd=tmp_path, check=True)
