"""A lesson's .md file as a notebook. Jupytext cuts it into cells, once it is plain what is code and what is tagged."""

import json
import re
from collections.abc import Iterator
from typing import Any

import jupytext

from foxfire import FoxfireError
from foxfire_lite.lessons.headers import HEADER, read_yaml, settings_in
from foxfire_lite.lessons.tags import tags_in

_PROSE = "\ufdd2"
"""Put at the start of a line, this keeps Jupytext from taking it for the edge of a cell."""
_FENCE = re.compile(r"(?P<indent>\s*)(?P<marks>`{3,}(?!.*`)|~{3,})\s*(?P<language>[\w+#-]*)(?P<options>.*)")
_PYTHON = re.compile(r"i?py(thon)?3?", re.IGNORECASE)
# A word processor turns -- into a dash.
_DASHES = "[-\u2013\u2014]"
_REGION = re.compile(
    rf"\s*<!{_DASHES}+\s*(?:#\s*(?P<end>end ?)?(?P<kind>region|markdown|md|raw)\b|(?P<bare_end>endregion)"
    rf"|(?:region)?(?=\s*tags?\s*[=:]))(?P<options>(?:(?!-->).)*?){_DASHES}+>\s*",
    re.IGNORECASE,
)
_STRAY_TAGS = re.compile(r"(?:<!|#region|```|~~~).{0,200}\btags?\W{0,2}[=:]", re.IGNORECASE)
_CODE_SPAN = re.compile(r"(?<!`)(`+)[^`]+\1(?!`)")
_MYST_OPTIONS = re.compile(r"\{(?:code|raw)-cell\}.*\n\s*(?:---.*\n((?s:.*?))^---|((?:^:.*\n)+))", re.MULTILINE)


def read_markdown(text: str) -> tuple[Any, dict[str, Any]]:
    """The notebook, and the settings in its header."""
    header = HEADER.match(text)
    settings = settings_in(read_yaml(header[1])) if header else {}
    if re.search(r"^`{3,}\{code-cell\}", text, re.MULTILINE):  # MyST, which itself says what is code.
        for block, lines in _MYST_OPTIONS.findall(text):
            read_yaml(block or re.sub(r"(?m)^:", "", lines))
    else:
        top = header[0] if header else ""
        text = top + "\n".join(_made_plain(text[len(top) :].split("\n"), top.count("\n") + 1))
    notebook = jupytext.reads(text, fmt="md")
    for cell in notebook.cells:
        cell.source = cell.source.replace(_PROSE, "")
    # Jupytext shows the learner whatever in the header is not under `jupyter:`.
    if settings and notebook.cells and notebook.cells[0].cell_type == "raw" and HEADER.match(notebook.cells[0].source):
        del notebook.cells[0]
    return notebook, settings


def _made_plain(lines: list[str], first: int) -> Iterator[str]:
    """The lines, with Python fences and regions spelt as Jupytext needs, and every other fence kept as prose."""
    numbered = enumerate(lines, first)
    region = 0  # The line at which the open one began.
    folds, is_comment = 0, False
    for number, line in numbered:
        is_hidden = bool(folds or is_comment)
        fence, marker = _FENCE.fullmatch(line), _REGION.fullmatch(line)
        if fence and not is_comment:
            tags = _tags(fence["options"], number)
            if tags and (region or is_hidden):
                raise FoxfireError(f"line {number}: this code is inside a region or a fold, where it can have no tags.")
            is_cell = not (region or is_hidden or ".noeval" in line or (fence["indent"] and not tags))
            yield from _fenced(fence, numbered, tags, is_cell and bool(_PYTHON.fullmatch(fence["language"])))
        elif marker and (marker["end"] or marker["bare_end"]):
            yield from [f"<!-- #end{_kind(lines[region - first])} -->"] if region else []
            region, folds, is_comment = 0, 0, False
        elif marker:
            if region or is_hidden:
                raise FoxfireError(f"line {number}: a region cannot begin inside another, a comment or a fold.")
            region = number
            yield f"<!-- #{_kind(line)}{_spelt(_tags(marker['options'], number))} -->"
        else:
            prose = _CODE_SPAN.sub("", line)
            if _STRAY_TAGS.search(prose) and not (fence and is_comment):
                raise FoxfireError(f'line {number}: put tags on a line of their own: <!-- #region tags=["key"] -->')
            for mark in re.findall(r"<!--|-->|</?details\b", prose.lower()):
                if mark in ("<!--", "-->"):
                    is_comment = mark == "<!--"
                elif not is_comment:
                    folds = folds + 1 if mark == "<details" else max(0, folds - 1)
            yield _PROSE + line if is_hidden or line.startswith(":::") else line
    if region:
        raise FoxfireError(f"line {region}: this region needs a line <!-- #endregion --> at its end.")
    if folds or is_comment:
        raise FoxfireError(f"a {'comment has no -->' if is_comment else '<details> has no </details>'} at its end.")


def _fenced(
    fence: re.Match[str], following: Iterator[tuple[int, str]], tags: tuple[str, ...], is_code: bool
) -> Iterator[str]:
    """Take the rest of a fenced block from the following lines."""
    marks, inside = fence["marks"], []
    closing = re.compile(rf"\s{{0,{len(fence['indent']) + 3}}}{marks}{marks[0]}*\s*")
    for _, line in following:
        if closing.fullmatch(line):
            break
        inside.append(line)
    if is_code:
        ticks = "`" * len(marks)
        yield from (f"{ticks}python{_spelt(tags)}", *(line.removeprefix(fence["indent"]) for line in inside), ticks)
        return
    prose = [_PROSE + line for line in (fence[0], *inside, fence["indent"] + marks)]
    yield from [f"<!-- #region{_spelt(tags)} -->", *prose, "<!-- #endregion -->"] if tags else prose


def _kind(marker: str) -> str:
    return "raw" if re.search(r"#\s*raw\b", marker) else "region"


def _tags(options: str, number: int) -> tuple[str, ...]:
    try:
        return tags_in(options) if options.strip() else ()
    except FoxfireError as error:
        raise FoxfireError(f"line {number}: {error}") from error


def _spelt(tags: tuple[str, ...]) -> str:
    return f" tags={json.dumps(tags)}" if tags else ""
