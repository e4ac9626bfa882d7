"""People's names, compared as a teacher would: whatever the order, the accents and the capitals."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

LONGEST_NAME = 200

_PLAIN = {
    **dict.fromkeys(range(0x300, 0x370)),  # accents
    **dict.fromkeys(map(ord, "'`\u2018\u2019\u02bb\u02bc\u00ad\u200b")),
    **str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "\u0131": "i"}),
}
_ALIKE = 0.75
_COMMON = 50
"""Three letters that more names than this share are no help in finding one."""


class Student(NamedTuple):
    row: int
    """The place of the student's row in the roster, from 0."""
    name: str
    ids: tuple[str, ...] = ()
    other_names: tuple[str, ...] = ()


def words(text: str) -> tuple[str, ...]:
    """The words of a name or heading, in small letters and without accents."""
    plain = unicodedata.normalize("NFKD", text[:LONGEST_NAME].replace("\u00b4", "")).casefold().translate(_PLAIN)
    return tuple("".join(char if unicodedata.category(char)[0] in "LMN" else " " for char in plain).split())


def name_key(name: str) -> str:
    """The same for "Zoë O'Sample" and "osample, zoe"."""
    return " ".join(sorted(words(name))) or name.strip()


def id_key(id: str) -> str:
    """The same for 01234, 1234.0, 1,234 and 1.234E+03, since spreadsheets take an id for a number.

    Brightspace writes it as #01234.
    """
    id = "".join(unicodedata.normalize("NFKC", id[:LONGEST_NAME]).split()).lstrip("'#").casefold()
    if re.fullmatch(r"[0-9]{1,3}([.,][0-9]{3})+", id):
        id = re.sub("[.,]", "", id)
    elif re.fullmatch(r"[0-9]{1,15}([.,]0+|([.,][0-9]+)?e\+?[0-9]{1,2})", id):
        id = f"{float(id.replace(',', '.')):.0f}"
    return id.lstrip("0") or id[:1]


def given_first(name: str) -> str:
    """ "Sample, Ada" as "Ada Sample"."""
    family, _, given = name.partition(",")
    if words(given) in (("jr",), ("sr",), ("ii",), ("iii",)):
        return " ".join(name.split())
    return " ".join(f"{given} {family}".split())


def _exact(name: str) -> str:
    return unicodedata.normalize("NFKC", given_first(name)).casefold()


def _triples(name: str) -> set[str]:
    return {f" {word} "[start : start + 3] for word in words(name) for start in range(len(word))}


def is_near(written: str, name: str) -> bool:
    """Whether one is the other with a slip, or with words left out or cut short."""
    few, many = sorted((words(written), words(name)), key=lambda parts: len("".join(parts)))
    is_part = bool(few) and all(any(word.startswith(part) for word in many) for part in few)
    return is_part or _likeness(written, name) >= _ALIKE


def _likeness(first: str, second: str) -> float:
    spellings = ((name_key(first), name_key(second)), (" ".join(words(first)), " ".join(words(second))))
    return max(SequenceMatcher(None, *pair).ratio() for pair in spellings)


class StudentIndex:
    """A class, indexed so that finding one student takes no longer in a larger one."""

    def __init__(self, students: Iterable[Student]) -> None:
        self._names: dict[str, list[Student]] = defaultdict(list)
        self._ids: dict[str, list[Student]] = defaultdict(list)
        self._triples: dict[str, list[Student]] = defaultdict(list)
        for student in students:
            for key in {name_key(name) for name in (student.name, *student.other_names)}:
                self._names[key].append(student)
            for key in {id_key(part) for id in student.ids for part in (id, id.partition("@")[0])} - {""}:
                self._ids[key].append(student)
            for triple in _triples(student.name):
                self._triples[triple].append(student)

    def with_id(self, id: str) -> Sequence[Student]:
        """By any id column, or by an email address with or without its domain."""
        return self._ids.get(id_key(id), ())

    def named(self, name: str) -> Sequence[Student]:
        """Those with this name, or with this id if that is what was written."""
        found = self._names.get(name_key(name), ())
        return [student for student in found if _exact(student.name) == _exact(name)] or found or self.with_id(name)

    def near(self, name: str) -> list[Student]:
        """Up to three students whom this name may mean, the likeliest first."""
        shared = Counter(
            student for triple in sorted(_triples(name)) for student in self._triples.get(triple, [])[:_COMMON]
        )
        found = [student for student, _ in shared.most_common(8) if is_near(name, student.name)]
        return sorted(found, key=lambda student: -_likeness(name, student.name))[:3]
