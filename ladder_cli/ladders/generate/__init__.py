"""Make puzzles of an exact par.

`job` is the way in. It takes the `demands`, and either fills a `schedule` with `fresh` puzzles or
hands a calendar to `mending`. Both get each new puzzle from a `setter`, whose `choice` picks
among the `candidates`. If there are too few, `shortage` says why.
"""
