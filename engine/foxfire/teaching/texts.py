"""Text as any editor or spreadsheet may have saved it."""

ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
"""Only one is an 8-bit code page, since a short list of names is too little to tell those apart."""


def decoded(data: bytes, errors: str = "strict") -> str | None:
    """The text, with every line ending made a newline, or None if it is not text. `errors` is as in `bytes.decode`."""
    import chardet  # here, because a page downloads it only when it opens a file

    # Old programs end a file with Ctrl+Z, for which chardet would call a short file binary.
    found = chardet.detect(data.replace(b"\x1a", b" "), include_encodings=ENCODINGS, max_bytes=len(data) + 1)
    if found["encoding"] is None:
        return None
    try:
        text = data.decode(found["encoding"], errors)
    except UnicodeDecodeError:
        return None
    return None if "\0" in text else text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
