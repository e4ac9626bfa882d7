"""A lesson's Markdown as HTML, with the game's own words ready to be explained on a tap."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from markdown_it.token import Token
from markupsafe import Markup, escape

from foxfire_lite.lessons.reading import MARKDOWN

_WORD = Markup('<button type="button" class="word" popovertarget="{}">{}</button>')


@dataclass(frozen=True)
class Prose:
    html: Markup
    new_words: tuple[str, ...]
    """The words that are used here for the first time, and that the author does not introduce in bold."""


class Glossary:
    """A game's words, and which of them one page has used so far."""

    def __init__(self, words: Mapping[str, str]) -> None:
        self.words = words
        self.used: dict[str, None] = {}
        self._longest_first = sorted(words, key=len, reverse=True)
        forms = "|".join(f"({_forms(word)})" for word in self._longest_first)
        self._pattern = re.compile(rf"(?<![\w-])(?:{forms or '(?!)'})(?![\w-])")

    def render(self, source: str, *, top: int = 2, mark_again: bool = False) -> Prose:
        """`top` is the level of the highest heading. With `mark_again`, a word marked earlier is marked here too."""
        tokens = MARKDOWN.parse(source)
        known = set(self.used)
        marked = set() if mark_again else set(known)
        bold: set[str] = set()
        for before, token in zip([None, *tokens], tokens, strict=False):
            if token.type in ("heading_open", "heading_close"):
                token.tag = f"h{min(6, top + max(0, int(token.tag[1]) - 2))}"
            elif token.children and before and before.type != "heading_open":
                token.children = list(self._marked(token.children, marked, bold))
        html = MARKDOWN.renderer.render(tokens, MARKDOWN.options, {})
        # Markdown aligns a column with a style attribute, which the content security policy forbids.
        html = re.sub(r'(<t[hd]) style="text-align:(\w+)"', r'\1 class="\2"', html)
        html = html.replace("<table>", '<div class="scrolls" tabindex="0"><table>').replace(
            "</table>", "</table></div>"
        )
        return Prose(Markup(html), tuple(word for word in self.used if word not in known | bold))

    def _marked(self, tokens: list[Token], marked: set[str], bold: set[str]) -> Iterator[Token]:
        inside: list[str] = []
        for token in tokens:
            if token.nesting:
                inside = [*inside, token.tag] if token.nesting > 0 else inside[:-1]
            if token.type != "text" or "a" in inside:
                yield token
                continue
            html, done = Markup(), 0
            for found in self._pattern.finditer(token.content):
                word = self._longest_first[(found.lastindex or 1) - 1]
                if "strong" in inside:
                    bold.add(word)
                if word not in marked:
                    marked.add(word)
                    self.used[word] = None
                    html += escape(token.content[done : found.start()]) + _WORD.format(word_anchor(word), found[0])
                    done = found.end()
            yield Token("html_inline", "", 0, content=html + escape(token.content[done:]))


def word_anchor(word: str) -> str:
    return "word-" + re.sub(r"\W+", "-", word.lower())


def plain_text(source: str) -> str:
    """Markdown without its marks."""
    inlines = (token.children or () for token in MARKDOWN.parse(source))
    parts = ("".join(" " if token.type.endswith("break") else token.content for token in inline) for inline in inlines)
    return " ".join(filter(None, parts))


def plain_title(title: str) -> str:
    """A title without its Markdown marks. It is read as a heading, or "1. Trumps" would be a list and lose its "1."."""
    return plain_text(f"# {title}")


def _forms(word: str) -> str:
    """A pattern for a word and its regular forms: "follow suit" is also "Following suit"."""
    parts = []
    for part in word.split():
        stem = re.sub(r"(?<=\w{4})ed?$", "", part)
        parts.append(re.escape(stem) + r"(?:e|e?s|ed|ing)?")
    pattern = r"\s".join(parts)
    return f"(?i:{pattern})" if word.islower() else pattern
