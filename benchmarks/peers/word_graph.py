"""The usual way to get a word graph's edges, shared by the peers that need them."""

from collections import defaultdict
from itertools import combinations


def read_graph(path):
    """The words, and the edges as pairs of their places."""
    with open(path, encoding="utf-8") as file:
        words = list(dict.fromkeys(file.read().split()))
    buckets = defaultdict(list)
    for place, word in enumerate(words):
        for i in range(len(word)):
            buckets[word[:i] + "*" + word[i + 1 :]].append(place)
    return words, [edge for bucket in buckets.values() for edge in combinations(bucket, 2)]
