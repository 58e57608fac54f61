"""Packed files: gzip, bzip2, xz, zips of one file, and workbooks, which are zips too.

A run meets one kind at most, so each kind's library is imported only where it is needed.
"""

from __future__ import annotations

import io
import re
from collections.abc import Callable, Iterator
from typing import IO, TYPE_CHECKING

from ladder_cli.messages import InputError

if TYPE_CHECKING:
    from bz2 import BZ2Decompressor
    from lzma import LZMADecompressor
    from zipfile import ZipFile

MAX_WORKBOOK_BYTES = 64 << 20

_UNREADABLE = {
    b"\x28\xb5\x2f\xfd": "packed with Zstandard (.zst). Unpack it first, as with zstd -dc",
    b"7z\xbc\xaf": "a 7z archive. Unpack it and name the file you want",
    b"Rar!\x1a": "a RAR archive. Unpack it and name the file you want",
    b"\xd0\xcf\x11\xe0": "an old or encrypted Office file. Save it as .xlsx or CSV, unencrypted",
}
_ZIP_SIGNATURE = b"PK"
_TAR_SIGNATURE = b"\0ustar"
_TAR_SIGNATURE_OFFSET = 256
_WORKBOOK_PART = "xl/workbook.xml"
_STRICT_NAMESPACE = b"//purl.oclc.org/ooxml/spreadsheetml/"
_NOT_PADDING = re.compile(rb"[^\0]")
_BYTES_AT_A_TIME = 1 << 16
_ENCRYPTED_FLAG = 1  # of a zip's member
_FOLDER_OR_CLUTTER = r"/$|\.DS_Store$|^__MACOSX/"


def is_workbook(packed: bytes) -> bool:
    if not packed.startswith(_ZIP_SIGNATURE):
        return False
    try:
        return _WORKBOOK_PART in _zip(packed).namelist()
    except Exception:  # it is damaged, which `unpacked_blocks` will report
        return False


def unpacked_blocks(packed: bytes, name: str, *, block_size: int) -> Iterator[bytes]:
    """Yield a block at a time, so that a small file that unpacks to a huge one can be stopped."""
    for signature, description in _UNREADABLE.items():
        if packed.startswith(signature):
            raise InputError(f"{name} is {description}.")
    try:
        if is_workbook(packed):
            yield from _first_sheet(packed, name)
        else:
            yield from _unless_tar(_content(packed, name, block_size), name)
    except (InputError, MemoryError):
        raise
    except Exception as error:  # each library lets many kinds through on damaged input
        raise InputError(f"{name} is damaged or cut off ({error}). Get a fresh copy.") from None


def _content(packed: bytes, name: str, block_size: int) -> Iterator[bytes]:
    if packed.startswith(_ZIP_SIGNATURE):
        return _blocks_of(_only_member(_zip(packed), name), block_size)
    if packed.startswith(b"\x1f\x8b"):
        import gzip

        return _blocks_of(gzip.open(io.BytesIO(packed)), block_size)
    if packed.startswith(b"BZh"):
        import bz2

        return _blocks_of_streams(packed, bz2.BZ2Decompressor, block_size)
    if packed.startswith(b"\xfd7zXZ"):
        import lzma

        return _blocks_of_streams(packed, lzma.LZMADecompressor, block_size)
    return iter([packed])


def _blocks_of(file: IO[bytes] | io.BufferedIOBase, block_size: int) -> Iterator[bytes]:
    while block := file.read(block_size):
        yield block


def _blocks_of_streams(
    packed: bytes, new_decompressor: Callable[[], BZ2Decompressor | LZMADecompressor], size: int
) -> Iterator[bytes]:
    """Unpack each stream of a file. Python's own `open` stops in silence at any padding."""
    position = 0
    while next_stream := _NOT_PADDING.search(packed, position):
        position = next_stream.start()
        decompressor = new_decompressor()
        while not decompressor.eof:
            taken = b""
            if decompressor.needs_input:
                taken = packed[position : position + _BYTES_AT_A_TIME]
                position += len(taken)
                if not taken:
                    raise EOFError("it ends inside a stream")
            if block := decompressor.decompress(taken, max_length=size):
                yield block
        position -= len(decompressor.unused_data)


def _unless_tar(blocks: Iterator[bytes], name: str) -> Iterator[bytes]:
    for number, block in enumerate(blocks):
        if number == 0 and block.startswith(_TAR_SIGNATURE, _TAR_SIGNATURE_OFFSET):
            raise InputError(f"{name} is a tar archive. Unpack it, and name one of its files.")
        yield block


def _zip(packed: bytes) -> ZipFile:
    import zipfile

    return zipfile.ZipFile(io.BytesIO(packed))


def _only_member(archive: ZipFile, name: str) -> IO[bytes]:
    files = [each for each in archive.namelist() if not re.search(_FOLDER_OR_CLUTTER, each)]
    if "[Content_Types].xml" in files or "mimetype" in files:
        raise InputError(f"{name} is a document, but not an .xlsx file. Save it as CSV or text.")
    if len(files) != 1:
        raise InputError(f"{name} is a zip of {len(files)} files. Unpack it, and name one.")
    if archive.getinfo(files[0]).flag_bits & _ENCRYPTED_FLAG:
        raise InputError(f"{name} is an encrypted zip. Unpack it with its password first.")
    return archive.open(files[0])


def _first_sheet(packed: bytes, name: str) -> Iterator[bytes]:
    archive = _zip(packed)
    unpacked_size = sum(member.file_size for member in archive.infolist())
    if unpacked_size > MAX_WORKBOOK_BYTES:
        raise InputError(
            f"{name} unpacks to more than the limit of {MAX_WORKBOOK_BYTES >> 20} MiB "
            "for a workbook. Save the sheet as CSV."
        )
    if _STRICT_NAMESPACE in archive.read(_WORKBOOK_PART):
        raise InputError(
            f"{name} is a Strict Open XML workbook, which openpyxl cannot read. "
            "Save it as an ordinary Excel workbook (.xlsx), or as CSV."
        )
    from ladder_cli.inputs import workbook

    return workbook.first_sheet_as_csv(packed, name)
