"""The guesses about a list that does not say how it is laid out.

    layouts   chooses one way to read the file, from among the following
    data      finds the tables in JSON or source code
    tables    finds the cells of delimited lines
    columns   chooses among the columns of either
    lines     reads an entry a line, a glossary, or every word
    top       finds the titles and the header above the entries
choice    holds the result

A docstring that begins with "For" gives an example of the input that its function recognises.
"""
