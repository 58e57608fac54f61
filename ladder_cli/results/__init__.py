"""What the library returns: plain data that holds no game, budget or word list."""
