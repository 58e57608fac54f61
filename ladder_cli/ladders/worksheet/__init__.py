"""Set out ladders as exercises on paper.

`job` is the way in. `answers` finds the ladder that each exercise is built on, and `spoilers`
keeps the clues from giving it away.
"""
