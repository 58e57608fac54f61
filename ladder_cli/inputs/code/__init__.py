"""From source code to its literals. Nothing in it is ever run.

languages   says which language a suffix names
lexers      has a lexer of Pygments tell strings and comments from code
tokens      cuts the code into names, numbers and marks
strings     works out what a string says
brackets    groups the tokens into lists and records
items       works out the name and the value between two commas
"""
