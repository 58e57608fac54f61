"""One file per puzzle: its states, its moves and how it is written."""
