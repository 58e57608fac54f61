"""count_all.py ORDER LIST START TARGET: every ladder, counted by Graphillion."""

import sys

from graphillion import GraphSet
from word_graph import read_graph

order, listed, start, target = sys.argv[1:]
words, edges = read_graph(listed)
GraphSet.set_universe([(words[a], words[b]) for a, b in edges], traversal=order)
print(GraphSet.paths(start, target).len())
