"""Ways to save a list of words, and ways to save the text that results."""

import bz2
import gzip
import io
import json
import lzma
import tarfile
import textwrap
import unicodedata
import zipfile

import openpyxl

GLOSSES = ["a small thing, or a part of one", "to move (quickly); see also run", "of the sea"]


def lines(items):
    return "".join(f"{item}\n" for item in items)


def each(template, above=""):
    def write(words, rng):
        return above + lines(
            template.format(
                word=word, up=word.upper(), n=rng.randrange(1, 10**6), i=i + 1, gloss=GLOSSES[i % 3]
            )
            for i, word in enumerate(words)
        )

    return write


def wrapped(separator, above=""):
    return lambda words, rng: above + textwrap.fill(separator.join(words), rng.randint(45, 90))


def quoted(words, quote='"'):
    return ", ".join(quote + word + quote for word in words)


def program(source, item='"{word}", '):
    """Source code with an item for each word in place of its @."""
    return lambda words, rng: source.replace("@", each(item)(words, rng))


FORMS = {
    "plain": each("{word}"),
    "capitals": each("{up}"),
    "untidy": each(" \t{word}\u00a0 \n", "# my list\n// v2\n\n"),
    "remarks": each("{word}  # seen {n} times"),
    "title": each("{word}", "Words for the spring games (2nd edition)\n\n"),
    "bullets": each("- {word}", "words:\n"),
    "stars": each("* {word}"),
    "numbered": each("{i}. {word}"),
    "quoted": each('"{word}"'),
    "trailing commas": each("'{word}',"),
    "empty columns": each(";{word};;"),
    "counts after": each("{word} {n}"),
    "counts before": each("{n:8} {up}"),
    "dice": each("1{i:04}\t{word}"),
    "scores": each("{word};{n}"),
    "csv": each("{i},{word},noun,{n}", "Export of 3 May,,,\n\nRank,Lemma,PoS,Freq\n"),
    "foreign header": each("{word};{n},5", "Wort;Anzahl\n"),
    "markdown": each("| {word} | {n} |", "| word | count |\n|---|---|\n"),
    "parts of speech": each("{word} noun"),
    "tabbed definitions": each("{word}\t{gloss}"),
    "spaced definitions": each("{up} {gloss}"),
    "small definitions": each("{word} {gloss}"),
    "colon definitions": each("{word}: {gloss}"),
    "quoted definitions": each('{word},"{gloss}"'),
    "clue first": each('"{gloss}",{word}', "clue,answer\n"),
    "hunspell": each("{word}/SM\tpo:noun", "999\n"),
    "graphbase": each("{word}*{n},,2", "* a comment with words\n"),
    "spaces": lambda words, rng: " ".join(words),
    "commas": lambda words, rng: ",".join(words),
    "quotes": lambda words, rng: quoted(words),
    "wrapped": wrapped(" "),
    "wrapped commas": wrapped(", "),
    "wrapped under a title": wrapped(" ", "Spring list (2nd edition)\n\n"),
    "json": lambda words, rng: json.dumps(words, indent=rng.choice([None, 2])),
    "json keys": lambda words, rng: json.dumps(dict.fromkeys(words, 1)),
    "json glossary": lambda words, rng: json.dumps({w: {"pos": ["noun"]} for w in words}),
    "json nested": lambda words, rng: json.dumps({"title": "mine", "data": {"all": words}}),
    "json groups": lambda words, rng: json.dumps({"easy": words[:5], "hard": words[5:]}),
    "json records": lambda words, rng: json.dumps([{"pos": "noun", "word": w} for w in words]),
    "json pairs": lambda words, rng: json.dumps([[w, rng.random()] for w in words]),
    "json lines": lambda words, rng: lines(json.dumps({"text": w, "n": 3}) for w in words),
    "javascript": lambda words, rng: (
        f"// don't edit\nexport const WORDS: string[] = [\n"
        f"  // it's sorted\n  {quoted(words)},\n];\n"
        "export const pick = (i) => WORDS[i];\n"
    ),
    "python list": lambda words, rng: f"WORDS = {words!r}  # all of them\n",
    "python set": lambda words, rng: f"{set(words)!r}",
    "python tuple": lambda words, rng: f"words = {tuple(words)!r}",
    "bold": each("{i}. **{word}** - {gloss}", "### Week 1\n"),
    "bold bullets": each("* **{word}**: {gloss}"),
    "links": each("- [{word}](https://example.org/{i})"),
    "phonetics": each("{word}[ə{i}] n. {gloss}"),
    "labels": each("{word} (n.)"),
    "dashes": each("{word} – {gloss}"),
    "wide header": each("{word},noun,A1,,", "word,pos,CEFR,Topic 1,Topic 2\n"),
    "unquoted clue first": each("Small thing number {i},{word}", "clue,word\n"),
    "mostly phrases": each("big {word}\tn\t{n}\nred {word}\tn\t{n}\n{word}\tv\t{n}"),
    "cells of many lines": each('{word},"{gloss}\n* see\n# also\nkine\n"', "word,definition\n"),
    "a long cell": lambda words, rng: (
        f'"{"x, " * 50_000}",{words[0]}\n'.join(["clue,word\n", ""])
        + each('"a, b",{word}')(words[1:], rng)
    ),
    "records by number": lambda words, rng: json.dumps(
        {i: {"word": w, "type": "noun"} for i, w in enumerate(words)}, indent=1
    ),
    "fenced records": lambda words, rng: (
        f"```json\n{json.dumps([{'word': w, 'n': 2} for w in words], indent=1)}\n```\n"
    ),
    "loose records": lambda words, rng: (
        "/* mine */\nlet answers = [\n"
        + each("  {{ day: {i}, word: '{word}', }},")(words, rng)
        + "];"
    ),
    "records with lists": lambda words, rng: json.dumps(
        {"data": [{"word": w, "see": [{"word": "other"}], "tags": ["easy"]} for w in words]}
    ),
    "levels": lambda words, rng: json.dumps(
        [{"name": "one", "words": words[:9]}, {"name": "two", "words": words[9:]}]
    ),
    "long string": lambda words, rng: (
        f'''"""My list."""\nimport os\n\nWORDS = """\n{lines(words)}""".split()\n'''
    ),
    "template": lambda words, rng: (
        f"export default `{' '.join(words[:5])}\n{' '.join(words[5:])}`;"
    ),
    "split string": lambda words, rng: f"const all = '{' '.join(words)}'.split(' ');",
    "array and code": lambda words, rng: (
        f'import fs from "node";\nconst list = new Set([{quoted(words)}]);\n'
        "function pick(opts) {\n  const { size, seed } = opts || {};\n"
        '  if (typeof size === "number") { console.log("picked", "one"); return list["size"]; }\n'
        "  return /[a-z(]/.test(seed);\n}\n"
    ),
    "go": lambda words, rng: f"package main\n\nvar all = []string{{\n{quoted(words)},\n}}\n",
    "rust": lambda words, rng: f"pub const ALL: [&str; {len(words)}] = [{quoted(words)}];",
    "python dict": lambda words, rng: f"WORDS = {dict.fromkeys(words, 3)!r}",
    "nested keys": lambda words, rng: json.dumps(
        {"title": "mine", "counts": dict.fromkeys(words, 3)}
    ),
    "R's csv": each('"{i}","{word}"', '"","x"\n'),
    "a hash in a cell": each("the #{i} thing,{word}", "clue,word\n"),
    "long names": each("{word},a,b", "Word,Its level as given in the last edition,2019\n"),
    "joined strings": lambda words, rng: (
        "WORDS = (\n"
        + each('    "{word} "')(words[:900], rng)
        + f'    "{" ".join(words[900:])}"\n).split()'
    ),
    "java": lambda words, rng: f"String[] words = {{{quoted(words)}}};",
    "php": program("<?php\n// it's mine\n$all = [\n@];\n", "'{word}',"),
    "php array": program("<?php\nreturn ['all' => array(\n@)];\n", "'{word}',"),
    "php map": program("<?php\n$uses = [\n@];\n", "'{word}' => {n},"),
    "php records": program("<?php\nreturn [\n@];\n", "['word' => '{word}', 'n' => {n}],"),
    "kotlin": program("package org.game\n\nobject Lists {\n  val all = listOf(\n@)\n}\n"),
    "kotlin set": program("import kotlin.random.Random\nval all: Set<String> = setOf(@)\n"),
    "kotlin pairs": program("val all = mapOf(\n@)\n", '"{word}" to {n},'),
    "rust slice": program("use std::fmt;\n\npub static ALL: &[&str] = &[\n@];\n"),
    "rust vector": program('fn main() {\n  let all = vec![@];\n  println!("ready");\n}\n'),
    "c#": program(
        "using System;\n\nnamespace Game\n{\n  static class Lists\n  {\n"
        "    public static readonly string[] All = new string[]\n    {\n@    };\n  }\n}\n"
    ),
    "c# list": program("class Lists {\n  List<string> all = new List<string> {@};\n}\n"),
    "java class": program(
        "package game;\n\nimport java.util.List;\n\n/** The list. */\npublic class Lists {\n"
        "  static final List<String> ALL = List.of(@);\n"
        '  public static void main(String[] args) { System.out.println("ready"); }\n}\n'
    ),
    "swift": program("import Foundation\n\nlet all: [String] = [\n@]\n"),
    "swift map": program("let uses: [String: Int] = [\n@]\n", '"{word}": {n},'),
    "swift records": program("let all = [\n@]\n", 'Entry(word: "{word}", level: .easy),'),
    "go map": program("package main\n\nvar all = map[string]bool{\n@}\n", '"{word}": true,'),
    "lua records": program("return {\n@}\n", '{{ word = "{word}", n = {n} }},'),
    "c": program("#include <stdio.h>\n\nconst char *all[] = {\n@};\n"),
    "bare array": lambda words, rng: f"[{', '.join(words)}]",
    "problem": lambda words, rng: (
        f'Input: beginWord = "qqq", endWord = "zzz", wordList = [{quoted(words)}]\n'
        'Output: [["qqq","zzz"]]\nExplanation: "qqq" -> "zzz"\n'
    ),
}


def zipped(*contents):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("__MACOSX/._list", b"\0")
        for number, content in enumerate(contents):
            archive.writestr(f"folder/list{number}.txt", content)
    return packed.getvalue()


def encrypted(archive):
    """The zip with its last member flagged as encrypted."""
    flags = archive.rindex(b"PK\x01\x02") + 8
    return archive[:flags] + b"\x01" + archive[flags + 1 :]


def tarred(content):
    packed, member = io.BytesIO(), tarfile.TarInfo("list.txt")
    member.size = len(content)
    with tarfile.open(fileobj=packed, mode="w") as archive:
        archive.addfile(member, io.BytesIO(content.encode()))
    return packed.getvalue()


def workbook(rows, number_format="General"):
    book, packed = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    for cell in book.active["A"]:
        cell.number_format = number_format
    book.save(packed)
    return packed.getvalue()


def xz(data):
    return lzma.compress(data, preset=0)


def saved(text, rng):
    text = unicodedata.normalize(rng.choice(["NFC", "NFC", "NFD"]), text)
    text = text.replace("\n", rng.choice(["\n", "\r\n", "\r"]))
    data = text.encode(rng.choice(["utf-8", "utf-8", "utf-8-sig", "utf-16", "utf-32"]))
    return rng.choice([bytes, bytes, bytes, gzip.compress, bz2.compress, xz, zipped])(data)
