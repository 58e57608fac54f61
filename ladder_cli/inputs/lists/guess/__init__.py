"""The one chooser of titles, headers and columns.

`headers` finds what stands above the rows, `layouts` how lines part into cells, and `columns`
which cells are wanted. Each rule's docstring names the ordinary file that needs it.
"""
