"""gzip, bzip2, xz and one-file zip archives."""

import io
from collections.abc import Iterator

from ladder_cli.errors import InputError

_UNREADABLE = {
    b"\x28\xb5\x2f\xfd": "packed with Zstandard (.zst). Unpack it first, as with zstd -dc",
    b"7z\xbc\xaf": "a 7z archive. Unpack it and name the file you want",
    b"Rar!": "a RAR archive. Unpack it and name the file you want",
    b"\xd0\xcf\x11\xe0": "an old or encrypted Office file. Save it as .xlsx or CSV, unencrypted",
}
_ENCRYPTED = 1  # among a zip member's flags


def unpack(data: bytes, name: str, size: int) -> Iterator[bytes]:
    """Yield a block at a time, so that a small file that unpacks to a huge one can be stopped."""
    for signature, advice in _UNREADABLE.items():
        if data.startswith(signature):
            raise InputError(f"{name} is {advice}.")
    _refuse_tar(data, name)
    try:
        with _open(data, name) as file:
            _refuse_tar(head := file.read(size), name)
            yield head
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


def _refuse_tar(head: bytes, name: str) -> None:
    if head[257:263] in (b"ustar\0", b"ustar ") and b"\0" in head[:257]:
        raise InputError(f"{name} is a tar archive. Unpack it with tar -xf, and name a file of it.")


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
        raise InputError(
            f"{name} is a document, or a workbook but no .xlsx. Save it as CSV or text."
        )
    if len(files) != 1:
        raise InputError(
            f"{name} is a zip of {len(files)} files, and only a zip of one can be read. "
            "Unpack it and name the file you want."
        )
    if archive.getinfo(files[0]).flag_bits & _ENCRYPTED:
        raise InputError(f"{name} is an encrypted zip. Unpack it with its password first.")
    member = archive.open(files[0])
    assert isinstance(member, io.BufferedIOBase)
    return member
