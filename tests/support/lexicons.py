"""The inside of a WordList, for tests of the jobs that take it."""

from ladder_cli import WordList


def lexicon_of(*sources, **options):
    return WordList(*sources, **options)._lexicon
