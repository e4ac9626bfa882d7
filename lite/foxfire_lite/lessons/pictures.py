"""A lesson's pictures, which go inside its text, so that every copy of the lesson has them."""

import re
from base64 import b64encode
from collections.abc import Iterator, Mapping
from html import unescape
from pathlib import Path
from unicodedata import normalize
from urllib.parse import unquote

from foxfire import FoxfireError
from foxfire_lite.files import read_bytes
from foxfire_lite.lessons.markdown import found_in, replaced

LARGEST_PICTURE = 2_000_000

_TYPES = {".gif": "gif", ".jpeg": "jpeg", ".jpg": "jpeg", ".png": "png", ".svg": "svg+xml", ".webp": "webp"}
_PICTURE = (
    r"""(?P<inline>!\[[^\]]*\]\(\s*)(?P<target><[^<>\n]+>|(?:[^()\n]|\([^()\n]*\))+?)(?=(?:\s+["'][^\n]*["'])?\s*\))"""
    r"""|(?P<tag>(?i:<img\b[^<>]*?\ssrc\s*=\s*))(?P<src>"[^"]*"|'[^']*'|[^\s<>]+)"""
    rf"|(?P<label>(?<![^\n]) *\[[^\]\n]+\]: *)(?P<file>attachment:\S+|[^\n]+?(?i:{'|'.join(map(re.escape, _TYPES))})>?)"
    r"(?!\S)"
)
"""A picture in Markdown, in HTML, or in the definition of a reference."""
_ELSEWHERE = re.compile(r"(https?:)?//", re.IGNORECASE)


def with_pictures(source: str, attachments: Mapping[str, Mapping[str, str]], folder: Path, root: Path) -> str:
    """Markdown with each pasted picture, and each picture file under `root`, as a data: address."""
    pasted = {unquote(name): picture for name, picture in attachments.items()}

    def inline(found: re.Match[str]) -> str:
        target = _target(found)
        name = target.removeprefix("attachment:")
        if _ELSEWHERE.match(target) or target.startswith("data:"):
            return found[0]
        if name != target and name in pasted:
            kind, data = next(iter(pasted[name].items()))
            address = f"data:{kind};base64,{''.join(data.split())}"
        else:
            address = _from_file(name, folder, root)
        return f'{found["tag"]}"{address}"' if found["tag"] else (found["inline"] or found["label"]) + address

    return replaced(_PICTURE, inline, source)


def pictures_elsewhere(source: str) -> Iterator[str]:
    """The addresses of the pictures that are on other sites."""
    return filter(_ELSEWHERE.match, map(_target, found_in(_PICTURE, source)))


def _target(found: re.Match[str]) -> str:
    return unquote(unescape((found["target"] or found["src"] or found["file"]).strip("<>\"' ")))


def _from_file(name: str, folder: Path, root: Path) -> str:
    path = re.sub(r"\?.*", "", name).replace("\\", "/")
    files = [(folder / spelling).resolve() for spelling in (path, normalize("NFC", path), normalize("NFD", path))]
    file = next(filter(Path.is_file, files), files[0])  # A Mac spells an accent in a file's name in its own way.
    try:
        if file.suffix.lower() not in _TYPES or not file.is_relative_to(root.resolve()):
            raise FoxfireError(f"A picture is one of {', '.join(_TYPES)}, in the lessons' folder.")
        data = b64encode(read_bytes(file, LARGEST_PICTURE)).decode()
        return f"data:image/{_TYPES[file.suffix.lower()]};base64,{data}"
    except FoxfireError as error:
        raise FoxfireError(f"the picture {name} cannot be shown. {error}") from error
