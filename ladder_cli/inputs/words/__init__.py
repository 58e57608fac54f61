"""Word lists: the bundled ones, and the users' own."""
