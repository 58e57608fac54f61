"""Exact counts of the ladders that repeat no word."""

STRATEGIES = ("auto", "bfs", "frontier", "meet", "dfs")
