"""Markdown as Jupyter reads it: with tables, HTML and bare links. rendering/prose.py makes it safe for a page."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

from markdown_it import MarkdownIt
from mdit_py_plugins.tasklists import tasklists_plugin

MARKDOWN = MarkdownIt("js-default", {"html": True, "linkify": True}).use(tasklists_plugin)
MARKDOWN.validateLink = lambda url: True  # type: ignore[method-assign]  # The allow-list sees to that.
MARKDOWN.linkify.set({"fuzzy_link": False})  # type: ignore[union-attr]  # Or "game.py" would be an address.
BLOCKS = MarkdownIt("js-default", {"html": True}).disable("inline")
"""A quicker reader, which finds the blocks and leaves their text as it is."""

_CODE_SPAN = r"(?P<kept>\\[`$<!]|(?<!`)(?P<ticks>`+)(?!`)(?:(?!\n\s*\n).)+?(?<!`)(?P=ticks)(?!`))"
_UNUSED_LINK = (
    r"(?<![^\n]) {0,3}(?P<label>\[[^\]\n]+\]): *(?:#|<>)\s+"
    r"""(?:\((?:(?!\n\s*\n).)*?\)|"[^"]*"|'[^\n]*')[ \t]*(?![^\n])"""
)
"""As in `[//]: # (a comment)`, which is Markdown's own way to write one."""
_MAY_HAVE_CODE_BLOCK = re.compile(r"```|~~~|    |\t")


def replaced(pattern: str, replacement: Callable[[re.Match[str]], str], source: str) -> str:
    """Like `re.sub`, but code is left as it is. In the pattern, a dot matches a line's end too."""
    if not re.search(pattern, source, re.DOTALL):
        return source
    either = re.compile(f"{_CODE_SPAN}|{pattern}", re.DOTALL)
    return "".join(
        text if is_code else either.sub(lambda found: found["kept"] or replacement(found), text)
        for text, is_code in _prose_and_code(source)
    )


def found_in(pattern: str, source: str) -> list[re.Match[str]]:
    """Each match that is not in code."""
    matches: list[re.Match[str]] = []

    def note(found: re.Match[str]) -> str:
        matches.append(found)
        return ""

    replaced(pattern, note, source)
    return matches


def _prose_and_code(source: str) -> Iterator[tuple[str, bool]]:
    lines, done = re.split(r"(?<=\n)", source), 0
    for token in BLOCKS.parse(source) if _MAY_HAVE_CODE_BLOCK.search(source) else ():
        if token.type in ("fence", "code_block") and token.map:
            start, end = token.map
            yield from (("".join(lines[done:start]), False), ("".join(lines[start:end]), True))
            done = end
    yield "".join(lines[done:]), False


def without_comments(source: str) -> str:
    """Jupyter does not show a comment, but anyone who opened the cell would read it."""

    def if_used(found: re.Match[str]) -> str:
        return found[0] if re.search(re.escape(found["label"]) + "(?!:)", source) else ""

    source = replaced(_UNUSED_LINK, if_used, source)
    # One that begins a line and is never closed hides the rest of its cell.
    return replaced(r"<!--.*?-->|(?<![^\n]) {0,3}<!--(?!.*-->).*", lambda _: "", source)


def headings(source: str) -> Iterator[tuple[str, range]]:
    """The Markdown of each heading, and the lines that it is on."""
    for token, following in pairwise(BLOCKS.parse(source)):
        if token.type == "heading_open" and token.map:
            yield following.content, range(*token.map)


def heading_name(heading: str) -> str:
    """What a link calls a heading in Jupyter: its text, with a hyphen for each space."""
    parts = MARKDOWN.parseInline(heading)[0].children or ()
    return "".join(part.content for part in parts if part.type in ("text", "code_inline")).replace(" ", "-")


def page_id(name: str) -> str:
    """The id of a lesson's heading or anchor on a plain page, whose own ids are all in small letters."""
    return f"lesson-{name}" if name.islower() else name
