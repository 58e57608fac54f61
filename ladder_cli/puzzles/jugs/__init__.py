"""Water jugs: the moves, and the kinds of goal."""
