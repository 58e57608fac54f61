"""Advice for a command line that failed: what was probably meant, as a command that works.

A *slip* is one mistake, such as another program's flag. A *finder* looks at a line for one kind
of slip, and offers *mends*: the line as it may have been meant. A mend is advised only once it has
no slip left and Click accepts it. Nothing here is loaded unless a command has failed.
"""
