"""gzip, bzip2, xz and one-file zip archives."""

import io
from collections.abc import Iterator

from ladder_cli.errors import InputError


def unpack(data: bytes, name: str, size: int) -> Iterator[bytes]:
    """A block at a time, so that a small file that unpacks to a huge one can be stopped."""
    try:
        with _open(data, name) as file:
            while block := file.read(size):
                yield block
    except (InputError, MemoryError):
        raise
    # Each library has its own errors, and zipfile lets many others through on damaged input.
    except Exception as error:
        raise InputError(
            f"Cannot unpack {name}; it may be damaged or cut off ({error}). "
            "Get a fresh copy, or unpack it yourself."
        ) from None


def _open(data: bytes, name: str) -> io.BufferedIOBase:
    packed = io.BytesIO(data)
    if data.startswith(b"\x1f\x8b"):
        import gzip

        return gzip.GzipFile(fileobj=packed)
    if data.startswith(b"BZh"):
        import bz2

        return bz2.BZ2File(packed)
    if data.startswith(b"\xfd7zXZ"):
        import lzma

        return lzma.LZMAFile(packed)
    import zipfile

    archive = zipfile.ZipFile(packed)
    files = [
        member
        for member in archive.namelist()
        if not (member.endswith(("/", ".DS_Store")) or member.startswith("__MACOSX/"))
    ]
    if "[Content_Types].xml" in files or "mimetype" in files:
        raise InputError(f"{name} is a workbook or document. Save it as CSV or plain text.")
    if len(files) != 1:
        raise InputError(
            f"{name} is a zip of {len(files)} files, and only a zip of one can be read. "
            "Unpack it and name the file you want."
        )
    member = archive.open(files[0])
    assert isinstance(member, io.BufferedIOBase)
    return member
