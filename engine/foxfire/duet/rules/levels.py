"""The three levels as data, and the reader of a board of your own."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from foxfire.core.checks import whole_number
from foxfire.core.errors import PositionError, quoted, suggestion
from foxfire.core.rules import RuleBook
from foxfire.core.words import listed
from foxfire.duet.rules.moves import signed
from foxfire.duet.rules.sources import CARD_LIST, GAME_RULES, SUMMARY, ULTRA, summary_and

RULES = RuleBook("The board")
_rule = RULES.topic("The board")

DUET_PATH = _rule(
    "DUET-PATH",
    "The partners sit at the two ends of one row of spaces, and share a tracker, which begins on the start space. "
    "Here the start is 0, the minus spaces lead to South and the plus spaces to North. Gems lie beside the spaces.",
    "community",
    "two sources",
    source=summary_and(ULTRA),
)
DUET_BOARD_A = _rule(
    "DUET-BOARD-A",
    "Level 1 has five spaces on each side of the start. Each begins with one gem, except that -3 and +3 have two "
    "and the start has none. The plus marks are on -4, -2, 0, +2 and +4.",
    "community",
    "conflict",
    source=f"{SUMMARY}; {CARD_LIST} agree on all but the places of the five plus marks",
)
DUET_BOARD_B = _rule(
    "DUET-BOARD-B",
    "Levels 2 and 3 use the other side of the board, which runs from -4 to +5. From -4 upward, level 2 begins with "
    "1, 2, 2, 0, 2, 2, 0, 2, 1, 1 gems and level 3 with 2, 2, 2, 0, 3, 2, 0, 2, 2, 1. The three spaces on each side "
    "of the start have plus marks.",
    "community",
    "one source",
    source=SUMMARY,
    house_note="South sits at the short end.",
)
DUET_LEVELS = _rule(
    "DUET-LEVELS",
    "Level 1 starts with 12 gems and four forest tokens, level 2 with 13 gems and three tokens, and level 3 with 16 "
    "gems and three tokens.",
    "community",
    "one source",
    source=f"{SUMMARY}; others confirm all but the three tokens",
)
DUET_SUPPLY = _rule(
    "DUET-SUPPLY",
    "The box has 22 gems. Those that you collect can be used again for a refill, and a space has room for any number.",
    "community",
    "one source",
    source=f"{ULTRA} and {GAME_RULES} for the 22; one source each for the rest",
    house_note="The supply never runs out.",
)

LONGEST_ARM = 12
MOST_GEMS = 99


class Board(NamedTuple):
    """A level's set-up, and the two rules that the sources leave open."""

    ends: tuple[int, int]
    """The outermost spaces: South's, then North's."""
    gems: tuple[int, ...]
    """The gems at the start, space by space from South's end."""
    plus: tuple[int, ...]
    """The spaces with a plus mark."""
    tokens: int
    refill_covered: bool = True
    """Whether a plus mark under forest still brings a gem (DUET-REFILL-COVERED)."""
    round_needs_token: bool = False
    """Whether it loses the game to have no token between rounds (DUET-ROUND-NO-TOKEN)."""

    @property
    def spaces(self) -> range:
        """Every space, from South's end to North's."""
        return range(self.ends[0], self.ends[1] + 1)

    def as_option(self) -> dict[str, Any]:
        """The board in full, as `board=` takes it and a record writes it."""
        gems = write_gems(dict(zip(self.spaces, self.gems, strict=True)))
        return self._asdict() | {"ends": list(self.ends), "gems": gems, "plus": list(self.plus)}


LEVELS = {
    1: Board((-5, 5), gems=(1, 1, 2, 1, 1, 0, 1, 1, 2, 1, 1), plus=(-4, -2, 0, 2, 4), tokens=4),
    2: Board((-4, 5), gems=(1, 2, 2, 0, 2, 2, 0, 2, 1, 1), plus=(-3, -2, -1, 1, 2, 3), tokens=3),
    3: Board((-4, 5), gems=(2, 2, 2, 0, 3, 2, 0, 2, 2, 1), plus=(-3, -2, -1, 1, 2, 3), tokens=3),
}


def layout_rule(level: int) -> str:
    """The rule that describes this level's side of the board."""
    return DUET_BOARD_A if level == 1 else DUET_BOARD_B


def read_board(level: int, changes: object, usual: Mapping[str, Any] | None = None) -> Board:
    """The level's board, with whatever `changes` gives in place of ours. `usual` are a variant's own changes."""
    if changes is None:
        return read_board(level, usual) if usual else LEVELS[level]
    if isinstance(changes, Board):
        changes = changes._asdict()
    if not isinstance(changes, Mapping):
        raise PositionError(f'board must be a dictionary, such as {{"tokens": 4}}, not {quoted(changes)}.')
    for key in changes:
        if key not in Board._fields:
            hint = suggestion(str(key), Board._fields)
            raise PositionError(f"A board has no {quoted(key)}. It has {listed(Board._fields)}.{hint}")
    given = LEVELS[level].as_option() | dict(usual or {}) | dict(changes)

    if not isinstance(given["ends"], tuple | list) or len(given["ends"]) != 2:
        raise PositionError(f"ends must be the two outermost spaces, such as (-5, 5), not {quoted(given['ends'])}.")
    south = whole_number("South's end", given["ends"][0], -LONGEST_ARM, -1)
    north = whole_number("North's end", given["ends"][1], 1, LONGEST_ARM)
    spaces = range(south, north + 1)
    if not isinstance(given["plus"], tuple | list | set | range):
        raise PositionError(f"plus must be a list of spaces, not {quoted(given['plus'])}.")
    plus = sorted(read_space("A plus mark", space, spaces) for space in given["plus"])
    if len(set(plus)) < len(plus):
        raise PositionError("A space has at most one plus mark.")
    tokens = whole_number("tokens", given["tokens"])
    if tokens > min(-south, north):
        raise PositionError(f"{tokens} forest tokens could cover the start: this board takes {min(-south, north)}.")
    for switch in ("refill_covered", "round_needs_token"):
        if not isinstance(given[switch], bool):
            raise PositionError(f"{switch} must be True or False, not {quoted(given[switch])}.")
    gems = read_gems(given["gems"], spaces)
    return Board((south, north), gems, tuple(plus), tokens, given["refill_covered"], given["round_needs_token"])


def fitting_levels(usual: Mapping[str, Any] | None) -> dict[int, Board]:
    """Each level's board with a variant's changes, unless they do not fit it."""
    boards = {}
    for level in LEVELS:
        with suppress(PositionError):
            boards[level] = read_board(level, usual)
    return boards


def read_space(what: str, space: object, spaces: range) -> int:
    """A space of the board, given as a number or as text such as "+3"."""
    if isinstance(space, str) and re.fullmatch(r"[+-]?[0-9]{1,3}", space):
        space = int(space)
    if not isinstance(space, int) or isinstance(space, bool) or space not in spaces:
        ends = f"{signed(spaces[0])} to {signed(spaces[-1])}"
        raise PositionError(f"{what} must be on a space from {ends}, not on {quoted(space)}.")
    return space


def read_gems(gems: object, spaces: range) -> tuple[int, ...]:
    """The count on each of `spaces`, from a dictionary by space, or from a list of all the counts."""
    if isinstance(gems, tuple | list) and len(gems) == len(spaces):
        gems = dict(zip(spaces, gems, strict=True))
    if not isinstance(gems, Mapping):
        raise PositionError(f"gems must map spaces to counts, such as {{-2: 1, 3: 2}}, not {quoted(gems)}.")
    counts = {
        read_space("A gem", space, spaces): whole_number("A count of gems", count, 0, MOST_GEMS)
        for space, count in gems.items()
    }
    if len(counts) < len(gems):
        raise PositionError("gems names one space twice.")
    if not any(counts.values()):
        raise PositionError("There must be at least one gem: with none, the game is already won (DUET-WIN).")
    return tuple(counts.get(space, 0) for space in spaces)


def write_gems(gems: Mapping[int, int]) -> dict[str, int]:
    """Gems by space, as JSON can hold them."""
    return {signed(space): count for space, count in gems.items() if count}
