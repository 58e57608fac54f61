"""Source code gives its literals and nothing else, in the language that its suffix names."""

import ast
import json
import subprocess
import sys
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ladder_cli import InputError
from ladder_cli.inputs.code.languages import BY_SUFFIX
from ladder_cli.inputs.code.tokens import tokens_in
from ladder_cli.inputs.containers import Numeral
from ladder_cli.inputs.literals import parse_data

# Programs with a list, whose quoted words go in place of the @@. Each has a decoy or two.
PROGRAMS = {
    ".bash .sh": '#!/bin/sh\n# ("owl")\nALL=(@@)\nif [ -f hen ]; then ( cd ant ); fi\n',
    ".c": '#include "hen.h"\n/* {"owl"} */\nchar *all[] = {@@};\nint main() { puts("ant"); }\n',
    ".cc .cpp .cxx .h .hpp": '// {"owl"}\nstd::vector<std::string> all{@@};\n',
    ".cjs .js .jsx .mjs": (
        'import { hen, ant } from "owl";\nconst all = [\n  /** ["owl"] */\n@@];\n'
        "const half = all.length / 2, pattern = /[\"'(]/;\n"
        "const App = () => (<p>Don't stop (yet)</p>);\n"
        'const letters = "abc".split(""), size = half > 3 ? "long" : "short";\n'
    ),
    ".cs": 'class A {\n  [Obsolete("hen")]\n  string[] All =\n  [\n@@\n  ];\n}\n',
    ".cts .mts .ts .tsx": (
        'interface Entry { word: string; level: number }\ntype Level = "easy" | "hard";\n'
        "enum Side { left = 1, right = 2 }\n"
        "export const all: Record<number, string[]> = { 3: [@@] } as const;\n"
    ),
    ".dart": "import 'hen.dart';\nfinal all = <String>[@@];\n",
    ".elm .hs": 'module All exposing (all)\n-- ["owl"]\nall =\n  [ @@\n  ]\n',
    ".ex .exs": 'defmodule All do\n  # ["owl"]\n  def all, do: [@@]\nend\n',
    ".gd": 'extends Node\n# ["owl"]\nvar all = [@@]\n',
    ".go": 'package hen\n\nimport (\n\t"fmt"\n\t"os"\n)\n\nvar all = [9]string{@@}\n',
    ".groovy .jl": 'all = [@@]\nprintln("hen", "ant")\n',
    ".java": (
        '/** {"owl"} */\nclass A {\n  enum Side { LEFT, RIGHT }\n'
        '  Set<String> all = new HashSet<>(Arrays.asList(@@));\n  String f() { return "hen"; }\n}\n'
    ),
    ".kt .kts": 'val all = listOf<String>(@@)\nfun f(x: Int) { println("a $x hen") }\n',
    ".lua": '--[[ {"owl"} ]]\nlocal all = {@@}\nlocal hen = require("ant")\nreturn all\n',
    ".php": '<?php\n# ["owl"]\n$all = array(@@);\necho "hen", "ant";\n',
    ".pl .pm": 'use strict;\nmy @all = (@@);\nprint "hen" if $x =~ /["(]/;\n',
    ".ps1 .psd1 .psm1": '<# @("owl") #>\n$all = @(@@)\nWrite-Host "hen"\n',
    ".py .pyw": (
        '"""The list.\n\nhen\nant\n"""\nfrom owl import (\n    hen,\n    ant,\n)\nALL = [@@]\n'
        '__all__ = ["ALL"]\n'
        'HALVES = [len(word) // 2 for word in ALL]\nprint(f"{ALL[0]}", end="", flush=True)\n'
    ),
    ".r": '# c("owl")\nall <- c(@@)\nlibrary("hen")\n',
    ".rb": 'require "hen"\nALL = [@@].freeze\nputs "an #{ALL[0]} ant"\n',
    ".rs": (
        '/// ["owl"]\nfn name() -> &\'static str { "hen" }\n'
        'fn all() -> Vec<&\'static str> {\n    assert_eq!("ant", "ant");\n    vec![@@]\n}\n'
    ),
    ".scala": 'object A {\n  val all = Seq(@@)\n  println("hen")\n}\n',
    ".sql": "-- ('owl')\nCREATE TABLE hen (ant TEXT);\ninsert into hen (ant) values (@@);\n",
    ".swift": 'import Foundation\nlet all: [String] = [@@]\nprint("an \\(all[0]) ant")\n',
}
BY_EACH_SUFFIX = {suffix: PROGRAMS[key] for key in PROGRAMS for suffix in key.split()}


def test_every_language_has_a_program_here():
    assert BY_EACH_SUFFIX.keys() == BY_SUFFIX.keys()


@pytest.mark.parametrize("suffix", BY_EACH_SUFFIX)
@pytest.mark.parametrize("between", [", ", ",\n    "], ids=["one line", "many lines"])
@pytest.mark.parametrize("listed", ["cat cot", "cat cot dot dog dig fig fit café кот"])
def test_a_program_gives_its_list_and_nothing_else(reader, suffix, between, listed):
    items = between.join(f'"{word}"' for word in listed.split())
    program = BY_EACH_SUFFIX[suffix].replace("@@", items)
    assert reader.words(program, name=f"all{suffix}") == set(listed.split())
    assert reader.notes == []


@pytest.mark.parametrize(
    ("name", "program"),
    [
        ("a.rs", 'const ALL: [&str; 3] = [r#"cat"#, r"cot", "dog"];'),
        ("a.rs", 'let all = vec!["cat".to_string(), "cot".into(), String::from("dog")];'),
        ("a.php", "<?php return array (\n  0 => 'cat',\n  1 => 'cot',\n  2 => 'dog',\n);"),
        ("a.txt", "<?php return array (\n  0 => 'cat',\n  1 => 'cot',\n  2 => 'dog',\n);"),
        ("a.php", "$all = ['cat' => 1, 'cot' => 2, 'dog' => 3];"),
        ("a.php", "<?php\n$all = explode(' ', <<<END\ncat\ncot\ndog\nEND\n);"),
        ("a.txt", 'all = [\n  /** easy */\n  "cat", "cot", "dog",\n];'),
        ("a.txt", '$all = @("cat", "cot", "dog")'),
        ("a.ps1", "$all = 'cat', 'cot',\n  'dog'\n$size = 3\n"),
        ("a.py", 'ALL = "cat", "cot", "dog"\n'),
        ("a.py", 'ALL = ["cat", *OTHERS, "cot", HEN, "d" + "og"]'),
        ("a.py", 'try:\n    words = ["cat", "cot", "dog"]\nexcept OSError:\n    pass\n'),
        ("a.py", 'ALL = ("cat cot "\n       "dog").split()'),
        ("a.rb", "ALL = %w[cat cot\n  dog]"),
        ("a.rb", 'ALL = [\n"cat", "cot", "dog"]\n=begin\nOLD = ["hen", "owl"]\n=end\n'),
        ("a.py", 'ALL = [\n"cat", "cat", "cat", "cot", b"dog"]  # "hen",\n'),
        ("a.rb", "ALL = [:cat, :cot, :dog]"),
        ("a.rb", "ALL = { cat: 1, :cot => 2, 'dog' => 3 }"),
        ("a.pl", "my @all = qw(\ncat\ncot\ndog\n);"),
        ("a.sh", "ALL=(\n  cat\n  cot\n  dog\n)\n"),
        ("a.sql", "INSERT INTO list VALUES ('cat'), ('cot');\nINSERT INTO list VALUES ('dog');"),
        ("a.txt", "INSERT INTO list VALUES ('cat', 'cot', 'dog');"),
        ("a.cpp", 'auto all = {R"(cat)", L"cot", "dog"s};'),
        (
            "a.cs",
            'all = new Dictionary<string, int> {\n ["cat"] = 1, ["cot"] = 2, [@"dog"] = 3 };',
        ),
        ("a.lua", 'return { [1] = "cat", [2] = "cot", [3] = "dog" }'),
        ("a.lua", 'return { cat = true, ["cot"] = true, dog = true, hen = false }'),
        ("a.js", "const all = Object.freeze({ cat: 1, cot: 2, dog: 3 });"),
        ("a.js", "function f() { return [{ word: 'cat' }, { word: 'cot' }, { word: 'dog' }] }"),
        ("a.swift", 'let all = [#"cat"#, "cot", "dog"]'),
        ("a.go", 'var all = map[string]struct{}{"cat": {}, "cot": {}, "dog": {}}'),
        (
            "a.js",
            'all = [\n  // "hen", "owl", "ant", "bee", "elk",\n  "cat", "cot", "dog",\n];',
        ),
        ("a.js", '/*\n"hen",\n"owl",\n"ant",\n"bee",\n"elk",\n*/ all = ["cat", "cot", "dog"];'),
    ],
)
def test_awkward_literals(reader, name, program):
    assert reader.words(program, name=name) == {"cat", "cot", "dog"}
    assert reader.notes == []


@pytest.mark.parametrize(
    ("name", "program"),
    [
        ("a.go", r'var all = []string{"caf\xc3\xa9"}'),
        ("a.go", r'var all = []string{"caf\303\251"}'),
        ("a.php", r'<?php return ["caf\xc3\xa9"];'),
        ("a.php", r'<?php return ["caf\xe9"];'),
        ("a.lua", r'return {"caf\195\169"}'),
        ("a.py", r'ALL = [b"caf\xc3\xa9"]'),
        ("a.py", r'ALL = ["caf\xe9\r"]'),
        ("a.js", r'all = ["\ufeffcaf\u00e9\u00a0"]'),
        ("a.rs", r'const ALL: [&str; 1] = ["caf\u{e9}"];'),
        ("a.txt", r"all = ['caf\xc3\xa9']"),
        ("a.json", r'["\uFEFFcaf\u00e9\u00A0\r"]'),
        ("a.json", r'{"caf\u00e9\r": 1}'),
    ],
)
def test_an_escape_means_what_it_would_written_out(reader, name, program):
    assert reader.words(program, name=name) == {"café"}


@pytest.mark.parametrize(
    ("name", "program"),
    [
        ("a.py", r'ALL = ["cat", r"d\x6fg"]'),
        ("a.go", r'var all = []string{"cat", `d\x6fg`}'),
        ("a.php", r"<?php return ['cat', 'd\x6fg'];"),
        ("a.js", r'all = ["cat", "d\xc3\xa9g", "d\u{ffffff}g", `d${o}g`]'),
        ("a.json", r'["cat", "dog\\r", NaN, Infinity, null]'),
    ],
)
def test_no_word_is_invented(reader, name, program):
    assert reader.words(program, name=name) == {"cat"}


@pytest.mark.parametrize(
    ("name", "program"),
    [
        ("a.py", "import hen\nimport owl\n"),
        ("a.py", "ALL = [hen, owl, ant]\n"),
        ("a.py", "".join(f"{name} = 1\n" for name in "abcdefghijklmnopqrstuvwxyz")),
        ("a.js", 'function known(guess) {\n  word = "hen";\n  return bag.has(guess);\n}\n'),
        ("a.js", "module.exports = { hen: hen, owl: owl.size };\n"),
        ("a.js", "connect(address, { retry: true, limit: 3 });\n"),
        ("a.js", "function begin() {\n  return { score: 0, level: 1 };\n}\n"),
        ("a.js", "export const game = { size: 4, pick: () => choose(all) };\n"),
        ("a.ts", "export interface Entry {\n  word: string;\n  level: number;\n}\n"),
        ("a.go", 'package main\n\nfunc main() { size := 3; println("hen", size) }\n'),
    ],
)
def test_a_program_with_no_list_is_an_error(reader, name, program):
    with pytest.raises(InputError, match=f"{name} is source code with no list"):
        reader.load(program, name=name)
    with pytest.raises(InputError, match=f"{name} is source code with no list"):
        reader.codes(program, name=name)


@pytest.mark.parametrize("name", ["words.pl", "words.cs", "words.ts"])
@pytest.mark.parametrize(
    "content",
    [
        "kot\nlot\nlos\n",
        "kot 5\nlot 3\nlos 9\n",
        "# Lista [2024]\nkot (n.)\nlot\nlos\n",
        "kot\nlot\nlos\nlot(y)\n",
        "Lista słów [2024]\nkot\nlot\nlos\n",
        '"kot",\n"lot",\n"los",\n',
    ],
)
def test_a_plain_list_stays_one_whatever_its_suffix(reader, name, content):
    assert reader.words(content, name=name) == {"kot", "lot", "los"}


@pytest.mark.parametrize(
    ("name", "program"),
    [
        ("a.js", 'const all = ["cat", "cot", "do'),
        ("a.js", "const all = `cat\ncot\n"),
        ("a.js", 'load("cat", "cot", '),
        ("a.py", 'ALL = ("cat", "cot"'),
        ("a.py", 'ALL = """cat\ncot\n'),
        ("a.go", 'var few = []string{"cat"}\nvar all = strings.Fields(`cat\ncot\n'),
        ("a.cpp", 'std::vector<std::string> all{"cat", "cot",'),
        ("a.rb", "ALL = %w[cat cot"),
    ],
)
def test_a_program_that_is_cut_off_is_refused(reader, name, program):
    with pytest.raises(InputError, match="cut off"):
        reader.load(program, name=name)


@pytest.mark.parametrize("name", ["a.js", "a.py", "a.txt"])
def test_a_program_that_is_nested_too_deeply_is_refused(reader, name):
    with pytest.raises(InputError, match="nested too deeply"):
        reader.load("all = ['cat', " + "[" * 100_000, name=name)


def test_a_program_is_never_run(reader):
    trace = reader.folder / "ran"
    assert reader.words(f'open({str(trace)!r}, "w")\nALL = ["cat"]', name="a.py") == {"cat"}
    assert not trace.exists()


def test_a_table_of_tests_in_go_gives_records_and_rows():
    program = """func TestIt(t *testing.T) {
        cases := []struct {
            start, end string
            bank []string
        }{
            {start: "cat", end: "dog", bank: []string{"cot"}},
            {"cat", target, []string{}},
        }
    }"""
    [function] = parse_data(program, "a_test.go").value
    assert function["cases"] == [{"start": "cat", "end": "dog", "bank": ["cot"]}, ["cat", ..., []]]


# There is no "[": Pygments takes "{a[" for a field to format, and looks past the quote for "]".
STRINGS = st.text(st.sampled_from("aé кот'\"\\#/({,:\n\t😀"), max_size=6)
NESTED = st.recursive(
    STRINGS | st.booleans() | st.none(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text("abc", min_size=1), inner, min_size=1),
    max_leaves=12,
)


@given(value=st.lists(NESTED), write=st.sampled_from([repr, ascii]))
def test_python_literals_mean_what_python_says(value, write):
    assert parse_data(f"x = {write(value)}", "a.py").value == {"x": ast.literal_eval(write(value))}


@given(value=st.lists(NESTED), name=st.sampled_from(["a.js", "a.ts", "a.go", "a.php"]))
def test_json_in_a_program_means_what_json_says(value, name):
    assert parse_data(f"x = {json.dumps(value)};", name).value == {"x": value}


@pytest.mark.parametrize(("name", "before"), [("a.json", ""), ("a.js", "all = ")])
def test_containers_know_where_they_stood(name, before):
    text = before + '[{"a": "[{", "a": ["\\r"]},\n {"b": {}}]'
    found = parse_data(text, name, located=True).value
    first, second = found["all"] if before else found[0]
    offsets = [first.offset, first["a#1"].offset, second.offset, second["b"].offset]
    assert offsets == [text.index(start) for start in ('{"a"', '["\\', '{"b"', "{}")]


@pytest.mark.parametrize("name", ["a.json", "a.js"])
def test_a_number_keeps_its_spelling_and_is_told_from_a_string(name):
    quote = '"' if name == "a.json" else "'"
    [values] = parse_data(f"[7, {quote}7{quote}, -1.50]", name, located=True).value
    assert values == ["7", "7", "-1.50"]
    assert [isinstance(value, Numeral) for value in values] == [True, False, True]


@pytest.mark.parametrize(
    ("name", "content", "is_lexed"),
    [
        ("a.json", '["cat"]', False),
        ("a.csv", "word,count\ncat,5\n", False),
        ("a.pl", "cat\n", False),
        ("a.js", 'all = ["cat"]', True),
    ],
)
def test_pygments_is_imported_only_for_source_code(tmp_path, name, content, is_lexed):
    (tmp_path / name).write_text(content)
    script = "import sys, ladder_cli; ladder_cli.WordList(sys.argv[1]); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script, tmp_path / name], text=True)
    assert ("pygments" in modules.split()) == is_lexed


PIECES = ['"cat", ' * 3, "'a b' ", ", ", "\n", ": ", " = ", "x", "1", *"[]{}() ", "# ", "// "]


@given(pieces=st.lists(st.sampled_from(PIECES), max_size=40), name=st.sampled_from([".js", ".py"]))
def test_hiding_runs_from_the_lexer_changes_no_token(pieces, name):
    text = "".join(pieces)
    with_runs_hidden = list(tokens_in(text, BY_SUFFIX[name]))
    with patch("ladder_cli.inputs.code.lexers._masked", return_value=text):
        assert with_runs_hidden == list(tokens_in(text, BY_SUFFIX[name]))
