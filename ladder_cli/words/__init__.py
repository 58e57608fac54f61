"""Words, word lists and the graph that moves make of them."""
