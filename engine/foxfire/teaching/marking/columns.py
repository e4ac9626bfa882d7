"""Which column of a gradebook is an assignment's? Only a sure one is taken. Any other is offered to the teacher."""

import re
import unicodedata
from collections.abc import Collection
from typing import NamedTuple

from foxfire.teaching.rosters import Roster
from foxfire.teaching.rosters.headings import MOODLE_ITEM, MOODLE_POINTS, plain, tidy
from foxfire.teaching.rosters.names import words
from foxfire.teaching.rosters.platforms import Platform

DEFAULT_TITLE = "Card game rules"
"""What Teach calls an assignment that the teacher does not name. It tells no two apart."""

_NUMBER = r"(?P<maximum>[0-9]{1,6}(?:[.,][0-9]{1,2})?)"
_WITH_MAXIMUM = [
    re.compile(rf"(?P<name>.*?) ?{ending}", re.IGNORECASE)
    for ending in (
        rf"[(\[](?:out of |max\.? ?|/ ?){_NUMBER}[)\]]",
        rf"[(\[]{_NUMBER} ?(?:points|pts|marks)\.?[)\]]",
        rf"(?: out of |(?<![0-9])/ ?){_NUMBER}",
        rf"Points Grade(?: <Numeric MaxPoints:{_NUMBER}.*>)?",  # Brightspace
        rf"\[Total Pts: {_NUMBER} Score\] ?\|[0-9]+",  # Blackboard
    )
]
_CANVAS_NUMBER = re.compile(r" \([0-9]+\)$")


class Found(NamedTuple):
    """The columns that bear an assignment's title, and those that only have it among other words."""

    sure: list[int]
    near: list[int]


def title_key(title: str) -> str:
    """The same for "Warm-up" and "warm up", but not for "Homework 1.2" and "Homework 12"."""
    text = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", title).casefold())
    gaps = r"[-\s_.,:;'\"!?()\u2010-\u201f]+"
    key = re.sub(rf"(?<=[0-9])({gaps})(?=[0-9])|{gaps}", lambda gap: gap[1] and (gap[1].strip() or " "), text)
    return key or text


def with_version(title: str, id: str) -> str:
    """A title that no other assignment has."""
    return title if title.endswith(ending := f" (version {id})") else title + ending


def split_maximum(heading: str) -> tuple[str, str]:
    """The name and the maximum in a heading such as "Quiz (out of 20)". The maximum may be empty."""
    heading = tidy(heading)
    found = next(filter(None, (pattern.fullmatch(heading) for pattern in _WITH_MAXIMUM)), None)
    return (found["name"], found["maximum"] or "") if found else (heading, "")


def is_ours(heading: str) -> bool:
    """Whether it is headed as Foxfire heads a new column."""
    return split_maximum(heading)[0].endswith(" score")


def find_columns(roster: Roster, platform: Platform, title: str, id: str, free: Collection[int]) -> Found:
    headings = {index: roster.rows[roster.header][index] for index in free}
    names = {index: _names(heading, platform) for index, heading in headings.items()}

    def bearing(name: str) -> list[int]:
        keys = {title_key(name), title_key(f"{name} score")}
        return [index for index in free if keys & names[index]]

    titled = bearing(title)
    if versioned := bearing(with_version(title, id)):
        return Found(versioned, [])
    if title == DEFAULT_TITLE:
        return Found([], titled)
    near = [index for index in free if _holds(headings[index], title)]
    # Sakai heads an item's comments "* Witches".
    return Found(titled, [index for index in near if not headings[index].startswith("* ")] or near)


def _names(heading: str, platform: Platform) -> set[str]:
    """The keys of each title that a heading may stand for, without what a platform adds."""
    heading = tidy(heading)
    if platform == "Canvas":
        heading = _CANVAS_NUMBER.sub("", heading)
    names = [heading, split_maximum(heading)[0]]
    if (item := MOODLE_ITEM.fullmatch(heading)) and plain(item["shown"]) in MOODLE_POINTS:
        names += [item["name"], item["name"].partition(": ")[2]]
    return {title_key(name) for name in names if name}


def _holds(heading: str, title: str) -> bool:
    """Whether the title's words stand in the heading, as in "Witches (9/12)"."""
    name, wanted = _spaced(split_maximum(heading)[0]), _spaced(title)
    # Another assignment's column of ours, such as "Two Witches score", is no candidate for "Witches".
    return bool(wanted.strip()) and (name.startswith(wanted) if is_ours(heading) else wanted in name)


def _spaced(text: str) -> str:
    """Its words, each between spaces. "1.2" is one word, so that "Homework 1" is not in "Homework 1.2"."""
    joined = re.sub(r"(?<=[0-9])[-., ](?=[0-9]{1,2}(?![0-9/]))", "x", text)
    return f" {' '.join(words(joined))} "
