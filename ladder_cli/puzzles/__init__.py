"""A file or a folder for each puzzle: its states, its moves and how it is written."""
