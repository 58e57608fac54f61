"""The usual way to get a word graph's edges and print its ladders, shared by the peers."""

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


def print_ladders(words, components, path, pairs):
    """Print a ladder for each pair in a file, or an empty line if no component holds both."""
    label = {place: number for number, group in enumerate(components) for place in group}
    places = {word: place for place, word in enumerate(words)}
    with open(pairs, encoding="utf-8") as file:
        for line in file:
            a, b = (places[word] for word in line.split())
            print(" ".join(words[place] for place in path(a, b)) if label[a] == label[b] else "")
