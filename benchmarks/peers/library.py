"""library.py object|function LIST PAIRS: the moves for each pair, by either face of the library."""

import sys
from functools import partial

from ladder_cli import WordList, solve_ladder

face, listed, pairs = sys.argv[1:]
solve = WordList(listed).solve if face == "object" else partial(solve_ladder, words=listed)
with open(pairs, encoding="utf-8") as file:
    for line in file:
        print(solve(*line.split()).moves)
