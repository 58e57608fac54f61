"""Files of puzzles, and of answers to them.

A file is text (`text`) or data (`data`). Either way it is cut into *records*: the lines of a
table, or the maps and arrays that hold one puzzle each. A `RowReader` turns a record into one
`Row`, and never into more. `fields` says which of its keys or columns is which field, and
`coverage` keeps account of those that nothing used.
"""
