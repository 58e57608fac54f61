"""Exact counts of the ladders that repeat no word.

`job.py` takes the request and `tally.py` chooses a method: `meet.py`, `frontier.py` or
`brute_force.py`. The first two work on the numbered words of `graph.py`.
"""

STRATEGIES = ("auto", "bfs", "frontier", "meet", "dfs")
