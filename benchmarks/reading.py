"""Start-up and the readers, each beside an earlier release of this program."""

import json
from itertools import cycle

import samples
from measure import NO_SLOWER, Job, ours
from release import installed

QUERY = ("ladder", "chaos", "order", "-w")
ANSWERED = (0, 1)

# Source code goes through a lexer, which may take longer than the release's one pattern did.
MOST_TIME_FOR_SOURCE = 4
MOST_MIB_FOR_SOURCE = 400
GROWTH = 10  # a file this many times larger may take this many times longer

# For each kind of source code: its suffix, its first line, and the line for a word.
PROGRAMS = {
    "JavaScript strings": (".js", "export const all = [", "'{}',"),
    "JavaScript records": (".js", "export const all = [", "{{ word: '{}', level: 3 }},"),
    "Python strings": (".py", "ALL = [", '    "{}",'),
    "Python records": (".py", "ALL = [", '    {{"word": "{}", "level": 3}},'),
}


def jobs(scratch, options):
    release = installed(options.release, scratch)

    def beside_release(name, *args, most_time=NO_SLOWER, most_mib=None):
        command = ours(*args, "-f", "plain")
        return Job(
            name=f"reading: {name}",
            command=command,
            peers={options.release: [release, *command[1:]]},
            most_time=most_time,
            most_mib=most_mib,
            statuses=ANSWERED,
        )

    lines = options.dictionary.read_text("utf-8").split()
    words = [*samples.words("english-large", 5), *filter(str.isalpha, lines)]
    yield beside_release("start-up", "ladder", "cold", "warm")
    yield from list_jobs(beside_release, scratch, options.dictionary, words)
    yield from batch_jobs(beside_release, scratch)
    yield from source_jobs(beside_release, scratch, words)


def list_jobs(beside_release, scratch, dictionary, words):
    yield beside_release("a plain list", *QUERY, dictionary)
    array = samples.save(scratch / "words.json", [json.dumps(words, indent=1)])
    yield beside_release("a list in JSON", *QUERY, array)
    table = samples.save(scratch / "counts.csv", samples.counted(dictionary, 2_000_000))
    yield beside_release("a table of 2 million counts", *QUERY, table)


def batch_jobs(beside_release, scratch):
    words = samples.words("english-large", 5)
    listed = samples.save(scratch / "five.txt", words)
    pairs = samples.pairs(words, 10_000)
    records = [{"start": start, "end": end} for start, end in map(str.split, pairs)]
    batches = {
        "lines": pairs,
        "JSON": [json.dumps(records, indent=1)],
        "CSV": ["start,end", *(pair.replace(" ", ",") for pair in pairs)],
    }
    for form, lines in batches.items():
        file = samples.save(scratch / f"pairs-{form}", lines)
        yield beside_release(
            f"a batch of 10,000 in {form}", "ladder", "--batch", file, "-w", listed
        )


def source_jobs(beside_release, scratch, words):
    for kind in PROGRAMS:
        usual = program(scratch, kind, words, size=100_000)
        yield beside_release(f"100 KB of {kind}", *QUERY, usual, most_time=MOST_TIME_FOR_SOURCE)
    for kind in ("JavaScript strings", "JavaScript records"):
        large = program(scratch, kind, words, size=3_000_000)
        yield beside_release(
            f"3 MB of {kind}", *QUERY, large, most_time=None, most_mib=MOST_MIB_FOR_SOURCE
        )
        smaller = program(scratch, kind, words, size=3_000_000 // GROWTH)
        yield Job(
            name=f"reading: the growth of {kind}",
            command=ours(*QUERY, large),
            peers={"a tenth of the file": ours(*QUERY, smaller)},
            most_time=GROWTH * NO_SLOWER,
            answer=None,
            statuses=ANSWERED,
            most_beside_release=None,
        )


def program(scratch, kind, words, *, size):
    """Save a program of about `size` bytes that lists the first of the words."""
    suffix, first_line, template = PROGRAMS[kind]
    lines = [first_line]
    length = 0
    for word in cycle(words):
        lines.append(template.format(word))
        length += len(lines[-1]) + 1
        if length >= size:
            break
    return samples.save(scratch / f"{kind} {size}{suffix}", [*lines, "]"])
