"""Fill in a ladder of a set length, or with known letters.

`job.py` parses a `template` and gathers the `pool` of words. `reach` works out which of them could
finish the template, and so which `positions` a search need try. The `walk` finds whether anything
fits, and `fits` lists the ladders that do, in the order of their `ranking`. Where nothing fits,
`reasons` and `shortfall` say why.
"""
