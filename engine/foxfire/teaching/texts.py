"""Text as any editor or spreadsheet may have saved it."""

from collections.abc import Iterable

ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
"""Only one is an 8-bit code page, since a short list of names is too little to tell those apart."""


def encoding_of(data: bytes, among: Iterable[str] = ENCODINGS) -> str | None:
    """The likeliest of these encodings, or None if the bytes are not text."""
    import chardet  # here, because a page downloads it only when it opens a file

    # Old programs end a file with Ctrl+Z, for which chardet would call a short file binary.
    return chardet.detect(data.replace(b"\x1a", b" "), include_encodings=among, max_bytes=len(data) + 1)["encoding"]


def decoded(data: bytes, errors: str = "strict") -> str | None:
    """The text, with every line ending made a newline, or None if it is not text. `errors` is as in `bytes.decode`."""
    if (encoding := encoding_of(data)) is None:
        return None
    try:
        text = data.decode(encoding, errors)
    except UnicodeDecodeError:
        return None
    return None if "\0" in text else text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
