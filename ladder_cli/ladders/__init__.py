"""Word ladders: the words, the graph that moves make of them, and the jobs done on it."""
