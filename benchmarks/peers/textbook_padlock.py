"""textbook_padlock.py DEAD_ENDS START TARGET: breadth first, with a deque."""

import sys
from collections import deque


def fewest_moves(path, start, target):
    with open(path, encoding="utf-8") as file:
        seen = {start, *file.read().split()}
    turns = {str(digit): (str((digit + 1) % 10), str((digit - 1) % 10)) for digit in range(10)}
    queue = deque([(start, 0)])
    while queue:
        code, moves = queue.popleft()
        if code == target:
            return moves
        for i, digit in enumerate(code):
            for turned in turns[digit]:
                neighbour = code[:i] + turned + code[i + 1 :]
                if neighbour not in seen:
                    seen.add(neighbour)
                    queue.append((neighbour, moves + 1))
    return -1


print(fewest_moves(*sys.argv[1:]))
