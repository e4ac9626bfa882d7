"""Formulas in TeX, typeset as MathML. As in Jupyter, they are taken out of the text before it is read as Markdown."""

import re
from collections.abc import Iterator
from html import escape

from math_core import LatexError, LatexToMathML

from foxfire_lite.lessons.markdown import BLOCKS, found_in, replaced

_TYPESETTER = LatexToMathML(
    macros={"mbox": r"\text{#1}", "hbox": r"\text{#1}"}, fancy_error=False, allow_unreliable_rendering=True
)
_IN_PARAGRAPH = r"(?:(?!\n\s*\n)(?:[^\\$`]|\\.)){1,1000}?"
_PRICE = (
    r"\$(?= ?\.?\d[\d.,]{0,20}[kKmM]?[\s.,;:!?)*/-]"
    rf"(?:(?:{_IN_PARAGRAPH})?(?<=[\s(*/\"\u201c-])\$[\w\\(|{{-]"  # The next $ opens something: "$5 for $x$".
    r"|[^$\\^_=+<>]{0,1000}?\b[^\W\d]{2}[^$\\^_=+<>]{0,1000}\s\$))"  # Only words lie before it: "$ 5 or $ 10".
    r"|(?<=\d)\$(?=[\s.,;:!?)]|\Z)(?! \\)"  # "5$ or 10$"
)
_FORMULA = (
    r"(?P<address>\]\([^()\s]*\)|https?://\S+|<[a-zA-Z]+\s+[\w-]+=[^<>]*>)"
    r"|\$\$(?P<display>(?:(?!\$\$).)+)\$\$"
    rf"|\\\\\[(?P<bracketed>{_IN_PARAGRAPH})\\\\\]"
    r"|(?P<environment>\\begin\{(?P<name>[a-zA-Z]+\*?)\}(?:(?!\\begin\{(?P=name)\}).)*?\\end\{(?P=name)\})"
    rf"|(?P<escaped>\\\\\$)|(?P<price>{_PRICE})"
    rf"|\$(?P<inline>{_IN_PARAGRAPH})\$(?!\d)"  # With a digit after it, as in "$5 or $10", it is money.
    rf"|\\\\\((?P<rounded>{_IN_PARAGRAPH})\\\\\)"
    r"|(?P<lone>\$(?= ?\.?\d))"
)
_SET_ASIDE = re.compile("\ufdd0([0-9a-f]+)\ufdd1")
_TAG_OR_SET_ASIDE = re.compile(rf"(<[^<>]*>)|{_SET_ASIDE.pattern}")


def set_aside(source: str) -> str:
    """Markdown in which each formula is a word that means nothing to Markdown."""
    source = source.replace("\ufdd0", "")  # Unicode keeps that character for a program's own use.

    def word(found: re.Match[str]) -> str:
        if _is_formula(found):
            return f"\ufdd0{found[0].encode().hex()}\ufdd1"
        return found["address"] or "$"

    return replaced(_FORMULA, word, source)


def with_money_escaped(source: str) -> str:
    """Markdown for a notebook. Jupyter takes any two dollar signs for a formula, unless they follow two backslashes."""
    if source.count("$") < 2 or any("$" in part.content for part in BLOCKS.parse(source) if part.type == "html_block"):
        return source  # In a block of HTML, the backslashes would show.
    return replaced(_FORMULA, lambda found: r"\\$" if found["price"] or found["lone"] else found[0], source)


def _is_formula(found: re.Match[str]) -> bool:
    return not any(found.group("address", "escaped", "price", "lone"))


def as_written(text: str) -> str:
    """Undo `set_aside`."""
    return _SET_ASIDE.sub(lambda found: bytes.fromhex(found[1]).decode(), text)


def typeset(html: str) -> str:
    """HTML with MathML for each formula that was set aside. One that cannot be read is shown as it was written."""

    def mathml(found: re.Match[str]) -> str:
        if found[1]:
            return _SET_ASIDE.sub(lambda inner: escape(as_written(inner[0])), found[1])
        try:
            return _mathml(as_written(found[0]))
        except LatexError:
            return f"<code>{escape(as_written(found[0]))}</code>"

    return _TAG_OR_SET_ASIDE.sub(mathml, html) if "\ufdd0" in html else html


def faults(source: str) -> Iterator[str]:
    """A sentence for each formula that cannot be typeset."""
    for found in found_in(_FORMULA, source):
        try:
            if _is_formula(found):
                _mathml(found[0])
        except LatexError as error:
            cause = re.sub(r"^\d+: ", "", str(error))
            yield f"the formula {found[0][:60]} is not typeset on the lesson's page. {cause}"


def _mathml(formula: str) -> str:
    found = re.match(_FORMULA, formula, re.DOTALL)
    assert found
    block = found["display"] or found["bracketed"] or found["environment"]
    tex = re.sub(r"\n[ \t]*>", "\n", block or found["inline"] or found["rounded"])  # It may be in a quotation.
    return _TYPESETTER.convert_with_local_state(tex, displaystyle=bool(block))
