"""Set out ladders as exercises on paper.

`job` is the way in. `answers` finds the ladder that each exercise is built on, `given` says which
of its letters are printed, and `spoilers` keeps the clues from giving the rest away.
"""
