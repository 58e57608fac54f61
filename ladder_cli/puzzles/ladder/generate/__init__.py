"""Make puzzles: `demands` filter the `candidates`, among which `choice` picks."""
