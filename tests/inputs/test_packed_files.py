"""Packed files and workbooks."""

import bz2
import gzip
import lzma

import pytest

from ladder_cli import InputError
from ladder_cli.inputs import source

PACKINGS = [lzma.compress, bz2.compress, gzip.compress]


@pytest.mark.parametrize("pack", PACKINGS)
@pytest.mark.parametrize("padding", [0, 4, 200_000])
@pytest.mark.parametrize("block", [source.BLOCK, 7])
def test_every_stream_of_a_file_is_read(reader, pack, padding, block, monkeypatch):
    monkeypatch.setattr(source, "BLOCK", block)
    streams = [pack(text) + bytes(padding) for text in (b"cat\n", b"", b"cot\ndog\n" * 9)]
    assert reader.words(b"".join(streams)) == {"cat", "cot", "dog"}


@pytest.mark.parametrize("pack", PACKINGS)
def test_a_later_stream_that_is_damaged_or_cut_off_is_refused(reader, pack):
    for later in (b"x" + pack(b"dog\n"), pack(b"dog\n")[:-5]):
        with pytest.raises(InputError, match="damaged or cut off"):
            reader.load(pack(b"cat\n") + later)
