"""count_within.py MOVES LIST START TARGET [--list]: the ladders within so many moves, by rustworkx.

The words too far from the ends to matter are dropped first, which speeds it up. With --list it
prints those of exactly that many moves, in place of the count.
"""

import sys

import rustworkx as rx
from word_graph import read_graph


def main(moves, listed, first, last, lists=False):
    words, edges = read_graph(listed)
    graph = rx.PyGraph(multigraph=False)
    graph.add_nodes_from(words)
    graph.add_edges_from_no_data(edges)
    start, target = map(words.index, (first, last))
    there, back = (
        {place: depth for depth, layer in enumerate(rx.bfs_layers(graph, [end])) for place in layer}
        for end in (start, target)
    )
    far = [i for i in range(len(words)) if i not in there or there[i] + back[i] > int(moves)]
    graph.remove_nodes_from(far)
    size = int(moves) + 1
    paths = rx.all_simple_paths(graph, start, target, size if lists else None, size)
    print("\n".join(" ".join(words[i] for i in path) for path in paths) if lists else len(paths))


main(*sys.argv[1:])
