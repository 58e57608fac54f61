"""Packed files and workbooks."""

import bz2
import gzip
import io
import lzma
import re
import sys
import zipfile

import pytest
from forms import workbook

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


def rewritten(book, old, new):
    """Return a workbook with some text replaced in each of its parts."""
    packed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(book)) as before, zipfile.ZipFile(packed, "w") as after:
        for name in before.namelist():
            after.writestr(name, before.read(name).replace(old, new))
    return packed.getvalue()


def test_a_strict_workbook_is_named_for_what_it_is(reader):
    usual = b"http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    strict = b"http://purl.oclc.org/ooxml/spreadsheetml/main"
    with pytest.raises(InputError, match=r"is a Strict Open XML workbook.*Save it as"):
        reader.load(rewritten(workbook([["cat"]]), usual, strict))


def test_a_workbook_whose_sheets_are_all_hidden_is_not_called_damaged(reader):
    with pytest.raises(InputError, match="has no visible sheet"):
        reader.load(rewritten(workbook([["cat"]]), b'state="visible"', b'state="hidden"'))


def test_the_advice_to_install_openpyxl_covers_each_installer(reader, monkeypatch):
    book = workbook([["cat"]])
    monkeypatch.setitem(sys.modules, "openpyxl", None)
    monkeypatch.setattr(sys, "executable", "/my tools/python")
    with pytest.raises(InputError) as raised:
        reader.load(book)
    assert re.findall('"(.*?)"', str(raised.value)) == [
        "pipx inject word-ladder-cli openpyxl",
        "uv pip install --python '/my tools/python' openpyxl",
        "'/my tools/python' -m pip install openpyxl",
    ]
