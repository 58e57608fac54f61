"""The puzzles written again from their rules, as NetworkX graphs, with none of our code."""

from itertools import combinations, permutations, product
from operator import ne

import networkx as nx
from hypothesis import strategies as st

ALLOWS = st.sampled_from(
    [
        *((), (), (), ("add-drop",), ("anagram",), ("add-drop", "anagram"), ("scramble",)),
        *(("scramble", "add-drop"), ("scramble", "anagram")),
    ]
)


def is_move(a, b, allow=()):
    if "scramble" in allow and sorted(a) != sorted(b):
        orders = map("".join, permutations(a))
        return any(is_move(order, b, {"add-drop"}.intersection(allow)) for order in orders)
    if not allow:
        return len(a) == len(b) and sum(map(ne, a, b)) == 1
    short, long = sorted((a, b), key=len)
    return (
        is_move(a, b)
        or ("anagram" in allow and a != b and sorted(a) == sorted(b))
        or ("add-drop" in allow and short in {long[:i] + long[i + 1 :] for i in range(len(long))})
    )


def word_graph(words, allow=()):
    graph = nx.Graph()
    graph.add_nodes_from(words)
    graph.add_edges_from(pair for pair in combinations(set(words), 2) if is_move(*pair, allow))
    return graph


def all_shortest(graph, start, target):
    try:
        return sorted(nx.all_shortest_paths(graph, start, target))
    except (nx.NetworkXNoPath, nx.NodeNotFound):
        return []


@st.composite
def ladders(draw, most_words=14):
    """Start, target, words and extra moves. The start is sometimes unlisted."""
    allow = draw(ALLOWS)
    lengths = (1, 2, 3) if "add-drop" in allow else (draw(st.sampled_from((2, 3, 3, 4))),)
    letters = "aä" if lengths == (4,) else "abä"
    pool = ["".join(word) for n in lengths for word in product(letters, repeat=n)]
    rng = draw(st.randoms(use_true_random=True))
    words = rng.sample(pool, min(len(pool), rng.randint(most_words // 3, most_words)))
    return rng.choice(rng.choice((words, words, pool))), rng.choice(words), words, allow


def lock_graph(rings, dead=()):
    graph = nx.Graph()
    codes = set(map("".join, product(*rings))) - set(dead)
    graph.add_nodes_from(codes)
    for code in codes:
        for i, ring in enumerate(rings):
            turned = code[:i] + ring[(ring.index(code[i]) + 1) % len(ring)] + code[i + 1 :]
            if turned in codes and turned != code:
                graph.add_edge(code, turned)
    return graph


def jugs_graph(sizes):
    graph = nx.DiGraph()
    for levels in product(*(range(size + 1) for size in sizes)):
        for i, j in product(range(len(sizes)), repeat=2):
            poured = min(levels[i], sizes[j] - levels[j])
            changes = [{i: 0}, {i: sizes[i]}]
            if i != j:
                changes = [{i: levels[i] - poured, j: levels[j] + poured}]
            for change in changes:
                graph.add_edge(levels, tuple(change.get(k, x) for k, x in enumerate(levels)))
    graph.remove_edges_from(list(nx.selfloop_edges(graph)))
    return graph


def tiles_graph(goal, width):
    """The boards that can reach the goal."""
    graph, queue = nx.Graph(), [tuple(goal)]
    for board in queue:
        blank = board.index(0)
        for cell, tile in enumerate(board):
            if abs(cell // width - blank // width) + abs(cell % width - blank % width) == 1:
                slid = tuple({0: tile, tile: 0}.get(each, each) for each in board)
                if slid not in graph:
                    queue.append(slid)
                graph.add_edge(board, slid)
    return graph


def knight_graph(squares):
    graph = nx.Graph()
    graph.add_nodes_from(squares)
    for x, y in list(graph):
        for near in ((x + 1, y + 2), (x + 1, y - 2), (x + 2, y + 1), (x + 2, y - 1)):
            if near in graph:
                graph.add_edge((x, y), near)
    return graph


def assert_shortest(result, expected):
    """`expected` holds every shortest path."""
    assert result.status == ("solved" if expected else "unsolvable")
    if expected:
        assert result.path in expected
        assert result.moves == len(result.steps) == len(expected[0]) - 1
