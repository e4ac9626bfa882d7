"""Rosters that are not Unicode. Such a file does not name its encoding, so the teacher has the last word."""

import codecs
import re
from contextlib import suppress

from foxfire.core.errors import FoxfireError, quoted
from foxfire.teaching.texts import ENCODINGS, encoding_of

CODE_PAGES = {
    "cp1252": "Windows-1252 (Western European)",
    "mac-roman": "Mac Roman",
    "cp1250": "Windows-1250 (Central European)",
    "iso8859-2": "ISO 8859-2 (Central European)",
    "cp1251": "Windows-1251 (Cyrillic)",
    "cp1253": "Windows-1253 (Greek)",
    "cp1254": "Windows-1254 (Turkish)",
    "cp1255": "Windows-1255 (Hebrew)",
    "cp1256": "Windows-1256 (Arabic)",
    "cp1257": "Windows-1257 (Baltic)",
    "cp850": "DOS 850 (Western European)",
    "cp932": "Shift JIS (Japanese)",
    "cp949": "Windows-949 (Korean)",
    "gbk": "GBK (Simplified Chinese)",
    "cp950": "Big5 (Traditional Chinese)",
}
"""Those that are offered, by Python's name for each."""
_NOT_IN_1252 = re.compile(rb"[\x81\x8d\x8f\x90\x9d]")


def read_text(data: bytes, encoding: str | None) -> tuple[str, str] | None:
    """The text with its own line endings, and Python's name for its encoding. None if it is not text."""
    # A guess among code pages is often wrong, so it is made only for a file that cannot be Windows-1252.
    among = {*ENCODINGS, *CODE_PAGES} - {"cp1252"} if _NOT_IN_1252.search(data) else ENCODINGS
    taken = encoding or encoding_of(data, among)
    if taken is None:
        return None
    try:
        text = data.decode(taken)
    except LookupError:
        raise FoxfireError(f"There is no encoding {quoted(taken)}. Try one of {', '.join(CODE_PAGES)}.") from None
    except ValueError:
        if encoding:
            raise FoxfireError(f"It is not written in the encoding {quoted(encoding)}.") from None
        return None
    name = codecs.lookup(taken).name
    if is_code_page(name) and text.isascii():  # It is the same in all of them.
        name = "utf-8"
    return None if "\0" in text else (text.lstrip("\ufeff"), name)


def is_code_page(encoding: str) -> bool:
    return not encoding.startswith("utf")


def readings(text: str, encoding: str) -> dict[str, str]:
    """How a text that was read in one encoding reads in each that could have written it."""
    found = {encoding: text}
    for other in CODE_PAGES:
        with suppress(UnicodeError):
            found[other] = text.encode(encoding).decode(other)
    return found
