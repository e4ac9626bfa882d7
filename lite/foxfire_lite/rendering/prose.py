"""A lesson's Markdown as HTML, with the game's own words ready to be explained on a tap."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from markdown_it.token import Token
from markupsafe import Markup, escape

from foxfire_lite.lessons import formulas
from foxfire_lite.lessons.markdown import BLOCKS, MARKDOWN, heading_name
from foxfire_lite.rendering.safe_html import safe_html
from foxfire_lite.rendering.visible_text import visible_text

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
        self._headings: set[str] = set()
        self._longest_first = sorted(words, key=len, reverse=True)
        forms = "|".join(f"({_forms(word)})" for word in self._longest_first)
        self._pattern = re.compile(rf"(?<![\w-])(?:{forms or '(?!)'})(?![\w-])")

    def render(self, *cells: str, top: int = 2, mark_again: bool = False) -> Prose:
        """`top` is the level of the highest heading. With `mark_again`, a word marked earlier is marked here too."""
        known = set(self.used)
        marked = set() if mark_again else set(known)
        bold: set[str] = set()
        references: dict[str, object] = {}  # In a .md file, a link's address may be given in a neighbouring cell.
        for source in cells:
            BLOCKS.parse(source if "]:" in source else "", references)
        html = Markup().join(self._cell(source, references, top, marked, bold) for source in cells)
        return Prose(html, tuple(word for word in self.used if word not in known | bold))

    def _cell(self, source: str, references: dict[str, object], top: int, marked: set[str], bold: set[str]) -> Markup:
        tokens = MARKDOWN.parse(formulas.set_aside(source), references)
        for before, token in zip([None, *tokens], tokens, strict=False):
            if token.type in ("heading_open", "heading_close"):
                token.tag = f"h{min(6, top + max(0, int(token.tag[1]) - 2))}"
            elif before and before.type == "heading_open":
                if (name := heading_name(formulas.as_written(token.content))) not in self._headings:
                    self._headings.add(name)
                    before.attrSet("id", name)
            elif token.children:
                token.children = list(self._marked(token.children, marked, bold))
        html = str(_finished(MARKDOWN.renderer.render(tokens, MARKDOWN.options, {})))
        # Markdown aligns a column with a style attribute, where the site has a class.
        html = re.sub(r'(<t[hd]) style="text-align:(\w+)"', r'\1 class="\2"', html)
        html = re.sub(r"<table\b", '<div class="scrolls" tabindex="0"><table', html)
        return Markup(html.replace("</table>", "</table></div>"))

    def _marked(self, tokens: list[Token], marked: set[str], bold: set[str]) -> Iterator[Token]:
        inside: list[str] = []
        for token in tokens:
            if token.nesting:
                inside = [*inside, token.tag] if token.nesting > 0 else inside[:-1]
            elif token.type == "html_inline" and (tag := re.match(r"<(/?)(a|code|summary)\b", token.content)):
                inside = inside[:-1] if tag[1] else [*inside, "a"]  # No button belongs in any of these.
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


def block_html(source: str) -> Markup:
    return _finished(MARKDOWN.render(formulas.set_aside(source)))


@cache
def inline_html(source: str) -> Markup:
    return _finished(MARKDOWN.renderInline(formulas.set_aside(source)))


def _finished(html: str) -> Markup:
    return safe_html(formulas.typeset(html))


@cache
def plain_text(source: str) -> str:
    """Markdown without its marks, and without what is folded or hidden. A formula is left as its TeX."""
    text = visible_text(safe_html(MARKDOWN.render(formulas.set_aside(source))))
    return re.sub(r"\ufdd0\w+\ufdd1", lambda formula: formulas.as_written(formula[0]).strip("$"), text)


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
