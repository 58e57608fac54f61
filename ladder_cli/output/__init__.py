"""Everything that is printed: a report for each kind of result, and one way to emit them."""
