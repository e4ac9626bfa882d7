"""The lines of a deck list, as people type them, paste them from a spreadsheet or export them from ashes.live."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

from foxfire.core.errors import NotationError, quoted

LONGEST_TEXT = 10_000
MOST_ENTRIES = 200
LARGEST_COUNT = 9_999

Section = Literal["deck", "phoenixborn", "dice", "first five", "conjurations", "aside", "name"]

_SECTIONS: dict[Section, str] = {
    "phoenixborn": r"phoenix ?born|pb",
    "dice": r"dice( pool)?",
    "first five": r"(suggested )?(first( five)?|ff|(starting|opening) hand)",
    "conjurations": r"conjur(ations?|ed)( alterations?)?( deck| pile| spells| cards)?",
    "aside": r"(side|maybe) ?board|notes?|description|author",
    "name": r"deck name|name|title",
    "deck": r"((actions?|all(y|ies)|alterations?|amount|cards?|copies|count|deck(list)?|list|main|name|number|qty|"
    r"quantity|reactions?|ready|spells?|total|types?|units?)\b ?)+",
}
_SKIPPED = re.compile(r"//|sep=.$|(created with )?https?://|[\W_]*$", re.IGNORECASE)
_BYLINE = re.compile(
    r"\W*((an? )?(deck|list|decklist) )?((\w+ed|built|made|written|design) )?by[ :]"
    r"|(author|creator|date|designer|event|format|player|source|version) ?: ?\S"
    r"|(last )?(created|posted|published|updated)\b",
    re.IGNORECASE,
)
_NO_COLON = re.compile(
    r"^(phoenix ?born|pb|dice(?: pool)?(?=[ =-]+[0-9])|first (?:five|5))(?: ?[-=] ?| )(?=\w)", re.IGNORECASE
)
_BULLET = re.compile(r"^(?:[-*+>\u2022\u00b7\u2013\u2014]|[0-9]{1,2}[.)](?= ))\s*")
_SEPARATOR = re.compile(r"[,;|\t/+&]| and |(?<=[a-z]) (?=[0-9]+ ?x? [a-z]{3})", re.IGNORECASE)
_NUMBER = r"([0-9]{1,4})(?:\.0+)?"
_COUNT_ALONE = re.compile(rf"x? ?{_NUMBER} ?x?", re.IGNORECASE)
_COUNT_FIRST = re.compile(rf"\(?x?{_NUMBER} ?(?:[x*):-] ?| )(?P<name>[^\W\d].*)", re.IGNORECASE)
_COUNT_LAST = re.compile(rf"(?P<name>.*?\w)[ :-]+\(?[x*]? ?{_NUMBER} ?x?\)?", re.IGNORECASE)


class Entry(NamedTuple):
    """One thing that a list names, on this line and under this heading. `copies` is None if it has no count."""

    line: int
    section: Section
    name: str
    copies: int | None = None
    whole_line: str = ""


def entries(text: object) -> list[Entry]:
    """All that a list names. Headings, comments and blank lines are passed over."""
    if not isinstance(text, str):
        raise NotationError(f"A deck list is text, not {quoted(text)}.")
    if len(text) > LONGEST_TEXT:
        raise NotationError(f"A deck list has at most {LONGEST_TEXT:,} characters, and this has {len(text):,}.")
    lines = [_tidy(line) for line in text.splitlines()]
    found = [entry._replace(whole_line=lines[entry.line - 1]) for entry in _read(lines)]
    if len(found) > MOST_ENTRIES:
        raise NotationError(f"A deck list names at most {MOST_ENTRIES} things, and this names {len(found):,}.")
    return found


def copies_in(found: Iterable[Entry]) -> int:
    """How many things these entries name. One with no count is one."""
    return sum(1 if entry.copies is None else entry.copies for entry in found)


def _read(lines: list[str]) -> Iterator[Entry]:
    section: Section = "deck"
    is_begun = False
    filled = [number for number, line in enumerate(lines, 1) if line]
    gaps = {after: after - before for before, after in pairwise(filled)}
    spacing = min(gaps.values(), default=1)
    for number in filled:
        line = lines[number - 1]
        if is_begun and gaps[number] > spacing:  # a section ends at a wider gap than the list's usual one
            section = "deck"
        if _SKIPPED.match(line):
            continue
        if _BYLINE.match(line):
            yield Entry(number, "aside", line)
            continue
        if ":" not in line and not _heading(line):
            line = _NO_COLON.sub(r"\1: ", line)
        label, colon, rest = (part.strip() for part in line.lstrip("# ").partition(":"))
        heading = _heading(label)
        if heading == "name" or (heading and not _COUNT_ALONE.fullmatch(rest or "-")):
            if rest:
                yield from (
                    [Entry(number, heading, rest)] if heading in ("name", "aside") else _items(number, heading, rest)
                )
            section, is_begun = "deck" if rest else heading, False
        elif heading or line.startswith("#"):
            section = heading or section
        elif colon and not rest:
            section = "deck"
        elif colon and not _COUNT_ALONE.fullmatch(rest) and not _COUNT_ALONE.fullmatch(label):
            yield Entry(number, "name", label)
            yield from _items(number, "deck", rest)
        else:
            yield from _items(number, section, line)
            section, is_begun = "deck" if section in ("phoenixborn", "name") else section, True


def _tidy(line: str) -> str:
    plain = unicodedata.normalize("NFKC", line).translate({0xD7: "x", 0x2010: "-", 0x2013: "-", 0x2014: "-"})
    visible = "".join(
        character for character in plain if character == "\t" or unicodedata.category(character)[0] != "C"
    )
    bare = re.sub(
        r'\*\*|\[/?[biu]\]|\[\[|\]\]|["\u201c\u201d`]|\bcop(y|ies)( of)?\b(?=.*[0-9])|(?<=[0-9] )cop(y|ies)( of)?\b',
        "",
        visible,
    )
    return _BULLET.sub("", re.sub(" +", " ", bare.partition(" //")[0].partition(" # ")[0]).strip(" \t,;"))


def _heading(label: str) -> Section | None:
    words = " ".join(re.findall(r"[^\W\d_]+", label.lower()))
    return next((section for section, pattern in _SECTIONS.items() if re.fullmatch(pattern, words)), None)


def _items(number: int, section: Section, text: str) -> Iterator[Entry]:
    fields = [field.strip() for field in _SEPARATOR.split(text) if field.strip()]
    if len(fields) > 1 and (heading := _heading(fields[0])):  # a spreadsheet's row that begins with its type
        section = heading
    counts = [int(found[1]) for field in fields if (found := _COUNT_ALONE.fullmatch(field))]
    names = [field for field in fields if not _COUNT_ALONE.fullmatch(field) and not _heading(field)]
    if len(counts) == 1:  # a spreadsheet's row, whose further columns are remarks
        names = names[:1]
    if len(names) == len(counts):
        yield from (Entry(number, section, _name(name), count) for name, count in zip(names, counts, strict=True))
    elif counts:
        yield Entry(number, section, text, 0)
    else:
        yield from (_item(number, section, name) for name in names)


def _item(number: int, section: Section, text: str) -> Entry:
    if found := _COUNT_FIRST.fullmatch(text):
        return Entry(number, section, _name(found["name"]), int(found[1]))
    if found := _COUNT_LAST.fullmatch(_name(text)):
        return Entry(number, section, _name(found["name"]), int(found[2]))
    return Entry(number, section, _name(text))


def _name(text: str) -> str:
    """Without the note that may follow it, as in "Fear (Jessa Na Ni)"."""
    return re.sub(r" ?(\([^()0-9]*\)|\[[^][]*\])$", "", text).strip(" .'") or text
