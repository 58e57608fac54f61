"""Words: how they are spelled, the lists that hold them, and the moves between them."""
