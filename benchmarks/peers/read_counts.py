"""The shortest script that loads a table of words and counts: read_counts.py FILE"""

import csv
import sys

with open(sys.argv[1], encoding="utf-8", newline="") as file:
    print(len(dict(csv.reader(file))))
