"""batch.py LIBRARY LIST PAIRS: a shortest ladder, or an empty line, for each pair.

Every library labels the components first, so that none searches for a ladder that can't exist.
"""

import sys

from word_graph import print_ladders, read_graph


def with_networkx(size, edges):
    import networkx as nx

    graph = nx.empty_graph(size)
    graph.add_edges_from(edges)
    return nx.connected_components(graph), lambda a, b: nx.bidirectional_shortest_path(graph, a, b)


def with_igraph(size, edges):
    import igraph

    graph = igraph.Graph(size, edges)
    return graph.connected_components(), graph.get_shortest_path


def with_rustworkx(size, edges):
    import rustworkx as rx

    graph = rx.PyGraph()
    graph.add_nodes_from(range(size))
    graph.add_edges_from_no_data(edges)
    return rx.connected_components(graph), lambda a, b: rx.dijkstra_shortest_paths(graph, a, b)[b]


def main(library, listed, pairs):
    words, edges = read_graph(listed)
    components, path = globals()[f"with_{library}"](len(words), edges)
    print_ladders(words, components, path, pairs)


main(*sys.argv[1:])
