"""What a teacher hands over to be marked: single files, and the zips that school platforms export."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple
from zipfile import ZipInfo

from foxfire.core.errors import FoxfireError
from foxfire.teaching.archives import is_zip, open_zip, read_member
from foxfire.teaching.assignments import LONGEST_HAND_IN
from foxfire.teaching.texts import decoded

LARGEST_UPLOAD = 50_000_000
"""In bytes: of one file, and of all that is unpacked from it."""
LARGEST_MEMBER = LONGEST_HAND_IN
MOST_FILES = 5_000
DEEPEST_ZIP = 3

_LITTER = re.compile(r"(^|/)(\.[^./]|__MACOSX/|(thumbs\.db|desktop\.ini)$)", re.IGNORECASE)
_DOCUMENT_PARTS = {"[Content_Types].xml", "mimetype"}  # Office and OpenDocument files are zips too.
_MOODLE = re.compile(r"(.+?)_([0-9]+)_assignsubmission_")
_CANVAS = re.compile(r"([^_]+)_(?:late_)?([0-9]+)_[0-9]+_.", re.IGNORECASE)


class Uploader(NamedTuple):
    """Moodle gives a full name and the number in its worksheet. Canvas gives a name run together, and an id."""

    platform: str
    name: str
    number: str


class Upload(NamedTuple):
    """One file's text, or why there is none. Inside a zip, its name starts with the zip's."""

    name: str
    text: str = ""
    problem: str = ""


def open_upload(name: str, data: bytes) -> Iterator[Upload]:
    """The file itself, or each file in it if it is a zip. Nothing is raised, and nothing is written to disk."""
    if len(data) > LARGEST_UPLOAD:
        yield Upload(name, problem=f"It is larger than {LARGEST_UPLOAD:,} bytes.")
    else:
        yield from _Unpacker().files(name, data, DEEPEST_ZIP)


def is_litter(name: str) -> bool:
    """Whether an operating system left this file, rather than a person."""
    return _LITTER.search(name) is not None


def uploaders(name: str) -> tuple[Uploader, ...]:
    """Who may have uploaded a file, going by what it and the zips and folders round it are called, outermost first."""
    found = []
    for part in name[-2000:].split("/"):
        if moodle := _MOODLE.match(part):
            found.append(Uploader("Moodle", *moodle.groups()))
        elif canvas := _CANVAS.match(part):
            found.append(Uploader("Canvas", *canvas.groups()))
    return tuple(found)


class _Unpacker:
    """Counts down the bytes and files that one upload may still give, so that zips in zips gain nothing."""

    def __init__(self) -> None:
        self.bytes = LARGEST_UPLOAD
        self.count = MOST_FILES

    def files(self, name: str, data: bytes, depth: int) -> Iterator[Upload]:
        try:
            if is_zip(data):
                yield from self._members(name, data, depth)
            elif not data:
                raise FoxfireError("It is empty.")
            elif len(data) > LARGEST_MEMBER or (text := decoded(data)) is None:
                raise FoxfireError("It is not a hand-in, which is a small text file that ends in .foxfire.json.")
            else:
                yield Upload(name, text)
        except FoxfireError as error:
            yield Upload(name, problem=str(error))

    def _members(self, name: str, data: bytes, depth: int) -> Iterator[Upload]:
        if depth == 0:
            raise FoxfireError(f"Zips are opened at most {DEEPEST_ZIP} deep.")
        archive = open_zip(data)
        if _DOCUMENT_PARTS.intersection(archive.namelist()):
            raise FoxfireError("It is a document or a spreadsheet, not a hand-in.")
        named = [(_name(member), member) for member in archive.infolist()]
        members = [(path, member) for path, member in named if not path.endswith("/") and not is_litter(path)]
        size = sum(member.file_size for _, member in members if member.file_size <= LARGEST_MEMBER)
        if not members:
            raise FoxfireError("The zip holds no files.")
        if size > self.bytes:
            raise FoxfireError(f"It unpacks to more than {LARGEST_UPLOAD:,} bytes.")
        if len(members) > self.count:
            raise FoxfireError(f"It holds more than {MOST_FILES:,} files.")
        self.bytes -= size
        self.count -= len(members)
        for path, member in members:
            try:
                yield from self.files(f"{name}/{path}", read_member(archive, member, LARGEST_MEMBER), depth - 1)
            except FoxfireError as error:
                yield Upload(f"{name}/{path}", problem=str(error))


def _name(member: ZipInfo) -> str:
    name = member.filename.replace("\\", "/")
    if not member.flag_bits & 0x800:  # Many programs write UTF-8 without saying so.
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name
