"""Sliding tiles: the boards, their estimates, and the searches that only they need."""
