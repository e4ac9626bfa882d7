"""Keeping people's words as text in a spreadsheet."""

import re

MAY_BE_FORMULA = re.compile(r"\s*[=+\-@\uff1d\uff0b\uff0d\uff20]|[\t\r]")


def as_text(cell: str) -> str:
    """A cell of our own writing, behind an apostrophe if a spreadsheet might try to work it out."""
    return f"'{cell}" if MAY_BE_FORMULA.match(cell) else cell
