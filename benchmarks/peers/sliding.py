"""PyPI's slidingpuzzle, with its default A* and linear conflicts: sliding.py 1,2,...,0"""

import sys

import slidingpuzzle

board = slidingpuzzle.from_iter(4, 4, map(int, sys.argv[1].split(",")))
print(len(slidingpuzzle.search(board).solution))
