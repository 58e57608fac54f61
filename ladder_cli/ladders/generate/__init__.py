"""Make puzzles of an exact par.

`job` is the way in. It takes the `demands`, and either fills a `schedule` with `new_puzzles`,
or makes one for each of some `targets`, or hands a calendar to `mending`. A `setter` makes each
new puzzle, which its `choice` picks among the `candidates`. If there are too few, `shortage` says
why.
"""
