import pytest

from ladder_cli.inputs.lists.codes import CodeFile
from ladder_cli.inputs.lists.words import load
from ladder_cli.inputs.source import Overrides, Source
from ladder_cli.messages import with_flags
from ladder_cli.puzzles.padlock.wheels import Wheels
from ladder_cli.words.spelling import USUAL


class Reader:
    """Saves some content as a file and reads it. It keeps what was said about the last file."""

    def __init__(self, folder):
        self.folder = folder
        self.notes = []  # the warnings too
        self.warnings = []

    def note(self, text):
        self.notes.append(with_flags(text))

    def warn(self, text):
        self.note(text)
        self.warnings.append(with_flags(text))

    def source(self, content, name="list.txt"):
        if isinstance(content, str):
            content = content.encode()
        (self.folder / name).write_bytes(content)
        self.notes.clear()
        self.warnings.clear()
        return Source(str(self.folder / name))

    def load(self, content, name="list.txt", names=True, **overrides):
        given = Overrides(no_names=not names, **overrides)
        return load(self.source(content, name), self, given, USUAL, affixes=False)

    def words(self, content, **options):
        listed = self.load(content, **options)
        # One length by itself first, since that is a different path from taking them all.
        return set(listed.words(3)).union(*map(listed.words, listed.lengths()))

    def codes(self, content, wheels=(), name="list.txt"):
        return set(CodeFile(self.source(content, name), self).codes(Wheels(4, wheels)))


@pytest.fixture(scope="module")
def reader(tmp_path_factory):
    return Reader(tmp_path_factory.mktemp("lists"))
