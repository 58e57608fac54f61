"""Fill in a ladder of a set length, or with known letters.

`job.py` parses a `template` and gathers the `pool` of words. `reach` works out which of them could
finish the template, and guides the `walk` that finds the `fits`. `reasons` says why none does.
"""
