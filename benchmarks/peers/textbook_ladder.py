"""textbook_ladder.py LIST START TARGET: read, build wildcard buckets, search breadth first."""

import sys
from collections import defaultdict, deque


def main(path, start, target):
    with open(path, encoding="utf-8") as file:
        words = {w.lower() for w in file.read().split() if len(w) == len(start) and w.isalpha()}
    buckets = defaultdict(list)
    for word in words:
        for i in range(len(word)):
            buckets[word[:i] + "*" + word[i + 1 :]].append(word)
    parents, queue = {start: None}, deque([start])
    while queue and target not in parents:
        word = queue.popleft()
        for i in range(len(word)):
            for neighbour in buckets.pop(word[:i] + "*" + word[i + 1 :], ()):
                if neighbour not in parents:
                    parents[neighbour] = word
                    queue.append(neighbour)
    ladder = [target]
    while parents[ladder[-1]]:
        ladder.append(parents[ladder[-1]])
    print(*reversed(ladder))


main(*sys.argv[1:])
