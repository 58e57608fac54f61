"""Start-up and the readers, each beside an earlier release of this program."""

import json
import subprocess
import sys
from pathlib import Path

import samples
from measure import Job, ours

ROOT = Path(__file__).resolve().parent.parent
NOISE = 1.1  # "no slower", as far as a few runs can tell


def installed(revision, scratch):
    home = scratch / "release"
    subprocess.run([sys.executable, "-m", "venv", home], check=True)
    subprocess.run([home / "bin/pip", "install", "-q", f"git+file://{ROOT}@{revision}"], check=True)
    return str(home / "bin/ladder-cli")


def jobs(scratch, options):
    release = installed(options.release, scratch)

    def job(name, *args, most_time=NOISE, **more):
        command = ours(*args, "-f", "plain")
        peers = {options.release: [release, *command[1:]]}
        return Job(f"reading: {name}", command, peers, most_time, statuses=(0, 1), **more)

    query = ("ladder", "chaos", "order", "-w")
    yield job("start-up", "ladder", "cold", "warm")
    yield job("a plain list", *query, options.dictionary)
    table = samples.save(scratch / "counts.csv", samples.counted(options.dictionary, 2_000_000))
    yield job("a table of 2 million counts", *query, table)

    five = samples.words("english-large", 5)
    pairs = samples.pairs(five, 10_000)
    records = (dict(zip(("start", "end"), pair.split(), strict=True)) for pair in pairs)
    batches = {"lines": pairs, "JSON": [json.dumps(list(records), indent=1)]}
    batches["CSV"] = ["start,end", *(pair.replace(" ", ",") for pair in pairs)]
    listed = samples.save(scratch / "five.txt", five)
    for form, lines in batches.items():
        file = samples.save(scratch / f"pairs-{form}", lines)
        yield job(f"a batch of 10,000 in {form}", "ladder", "--batch", file, "-w", listed)

    words = [word for word in options.dictionary.read_text("utf-8").split() if word.isalpha()]
    for kind, item in (("strings", "'{}',"), ("records", "{{ word: '{}', level: 3 }},")):
        items = "\n".join(map(item.format, [*five, *words]))[:5_000_000].rpartition("\n")[0]
        source = samples.save(scratch / f"{kind}.js", ["export const all = [", items, "];"])
        yield job(f"5 MB of JavaScript {kind}", *query, source, most_time=1, most_mib=200)
