"""count_within.py MOVES LIST START TARGET: the ladders within so many moves, by rustworkx.

The words too far from the ends to matter are dropped first, which speeds it up.
"""

import sys

import rustworkx as rx
from word_graph import read_graph


def main(moves, listed, *ends):
    words, edges = read_graph(listed)
    graph = rx.PyGraph(multigraph=False)
    graph.add_nodes_from(words)
    graph.add_edges_from_no_data(edges)
    start, target = map(words.index, ends)
    there, back = (
        {place: depth for depth, layer in enumerate(rx.bfs_layers(graph, [end])) for place in layer}
        for end in (start, target)
    )
    far = [i for i in range(len(words)) if i not in there or there[i] + back[i] > int(moves)]
    graph.remove_nodes_from(far)
    print(len(rx.all_simple_paths(graph, start, target, cutoff=int(moves) + 1)))


main(*sys.argv[1:])
