"""analyze.py LIBRARY LIST: the figures of a word graph, as CSV."""

import sys

from word_graph import read_graph


def with_networkx(size, edges):
    import networkx as nx

    graph = nx.empty_graph(size)
    graph.add_edges_from(edges)
    components = sorted(nx.connected_components(graph), key=len, reverse=True)
    diameter = 0
    for component in components:
        if len(component) - 1 > diameter:
            # A copy, because searching a subgraph view is several times slower.
            diameter = max(diameter, nx.diameter(graph.subgraph(component).copy(), usebounds=True))
    return list(map(len, components)), [degree for _, degree in graph.degree], diameter


def with_igraph(size, edges):
    import igraph

    graph = igraph.Graph(size, edges)
    return graph.connected_components().sizes(), graph.degree(), graph.diameter()


def main(library, listed):
    words, edges = read_graph(listed)
    sizes, degrees, diameter = globals()[f"with_{library}"](len(words), edges)
    figures = len(words), len(edges), len(sizes), max(sizes), degrees.count(0), max(degrees)
    print("nodes,edges,components,largest_component,aloof,max_degree,diameter")
    print(*figures, diameter, sep=",")


main(*sys.argv[1:])
