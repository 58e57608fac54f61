"""Exact counts of the ladders that repeat no word.

`job.py` takes the request. `tally.py` counts the shortest ladders (the strategy bfs), and then
chooses `meet.py`, `frontier.py` or `brute_force.py` (dfs) for the rest. `meet.py` and
`frontier.py` work on the numbered words of `graph.py`.
"""

STRATEGIES = ("auto", "bfs", "frontier", "meet", "dfs")
