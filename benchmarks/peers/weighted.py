"""weighted.py LIBRARY MEASURE LIST FAMILIAR PAIRS: a cheapest ladder for each pair, if it has one.

A move weighs its cost times a thousand, plus one, so that the fewest moves settle a tie. An
unfamiliar word's cost is shared by the moves into it and out of it.
"""

import sys

from word_graph import print_ladders, read_graph


def with_networkx(size, edges, weights):
    import networkx as nx

    graph = nx.empty_graph(size)
    graph.add_weighted_edges_from((*edge, w) for edge, w in zip(edges, weights, strict=True))
    return nx.connected_components(graph), lambda a, b: nx.bidirectional_dijkstra(graph, a, b)[1]


def with_igraph(size, edges, weights):
    import igraph

    graph = igraph.Graph(size, edges)
    return graph.connected_components(), lambda a, b: graph.get_shortest_path(a, b, weights)


def main(library, measure, listed, familiar, pairs):
    words, edges = read_graph(listed)
    with open(familiar, encoding="utf-8") as file:
        known = set(file.read().split())

    def cost(a, b):
        if measure == "unfamiliar":
            return (a not in known) + (b not in known)
        return sum(abs(ord(x) - ord(y)) for x, y in zip(a, b, strict=True))

    weights = [1000 * cost(words[a], words[b]) + 1 for a, b in edges]
    components, path = globals()[f"with_{library}"](len(words), edges, weights)
    print_ladders(words, components, path, pairs)


main(*sys.argv[1:])
