"""Padlocks: the wheels, the moves, and the searches that only a lock allows."""
