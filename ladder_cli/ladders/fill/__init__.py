"""Fill in a `template`: the `game` makes a `walk` that the `reach` of its last rung guides."""
