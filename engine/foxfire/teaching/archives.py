"""Zip files from anywhere, read within limits."""

import zlib
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from foxfire.core.errors import FoxfireError

MOST_ENTRIES = 20_000
"""A zip has one for each file and each folder, and a Mac adds a hidden twin of each."""

# What zipfile raises for one kind of damage or another.
_DAMAGE = (BadZipFile, EOFError, OSError, OverflowError, RuntimeError, ValueError, zlib.error)


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def open_zip(data: bytes) -> ZipFile:
    if data.count(b"PK\x01\x02") > MOST_ENTRIES:  # Each entry starts so. Listing a million would be slow.
        raise FoxfireError(f"It holds more than {MOST_ENTRIES:,} files and folders.")
    try:
        return ZipFile(BytesIO(data))
    except _DAMAGE as error:
        raise FoxfireError("It is damaged or cut short. Download it again.") from error


def read_member(archive: ZipFile, member: ZipInfo, largest: int) -> bytes:
    """One file of an archive. No more is unpacked than its entry declares, whatever it really holds."""
    if member.file_size > largest:
        raise FoxfireError(f"It unpacks to {member.file_size:,} bytes, and the limit is {largest:,}.")
    if member.flag_bits & 1:
        raise FoxfireError("It is locked with a password. Unpack the zip yourself, and use its files.")
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # zipfile cannot stop the others at a limit.
        raise FoxfireError("It is packed in an unusual way. Unpack the zip yourself, and use its files.")
    try:
        with archive.open(member) as file:
            return file.read(member.file_size + 1)
    except _DAMAGE as error:
        raise FoxfireError("It is damaged inside the zip. Download it again.") from error
