"""Make puzzles: a `run` has a `setter`, whose `choice` picks among the `candidates`."""
