"""Puzzles with open hands: endings of real rounds in which exactly one move is best."""

import json
from functools import cache
from importlib.resources import files
from typing import Any

from foxfire.core.errors import FoxfireError, quoted, suggestion
from foxfire.core.hooks.coaching import Puzzle
from foxfire.core.registry import under_first_rules
from foxfire.fox.box import PACK, WOODCUTTER
from foxfire.fox.state import FoxState, position

_position = under_first_rules("fox", position)
"""These puzzles were solved under those rules, and hand-ins are marked by their answers."""

THEMES = {
    "make them Greedy": "Push the opponent to ten tricks, which score nothing.",
    "stop at nine": "Lose just enough tricks to stay short of Greedy.",
    "stay Humble": "Finish with three tricks or fewer.",
    "spoil their Humble": "Force a fourth trick on an opponent who wants no more.",
    "the seventh trick": "Win the race to seven tricks.",
    "swap the trump": "Change the trump suit with a Fox.",
    "the Woodcutter": "Choose the moment to draw, or the card to bury.",
    "the Swan's lead": "Lose a trick with a 1, and so take the lead.",
    "the Witch": "Use the 9 that counts as a trump, or cancel one.",
    "the Monarch": "Lead an 11 to force out a card.",
    "the Treasure": "Win the points that the 7s carry.",
}


def from_data(data: dict[str, Any]) -> Puzzle:
    """A puzzle as the data file has it."""
    state = _position(**data["position"]).play(*data["played"])
    themes, line = tuple(data["themes"]), tuple(data["line"])
    return Puzzle(data["id"], data["grade"], themes, state, line, data["value"], data["next_best"], _goal(state))


def _goal(state: FoxState) -> str:
    """The task. The pile matters only while a Woodcutter may yet be played, and then it is told."""
    goal = "End the round as far ahead of North as you can."
    woodcutters = sum(card.rank == WOODCUTTER for card in (*state.hands[0], *state.hands[1], state.decree))
    if not woodcutters:
        return goal
    pile, drawn = PACK.several(state.pile), woodcutters
    for _ in range(2):  # a Woodcutter may draw another
        drawn = woodcutters + sum(card.rank == WOODCUTTER for card in pile[:drawn])
    return f"{goal} A Woodcutter would draw the {', then the '.join(card.name for card in pile[:drawn])}."


@cache
def puzzles() -> tuple[Puzzle, ...]:
    """Every puzzle, the easy ones first."""
    return tuple(map(from_data, json.loads(files("foxfire.fox.practice").joinpath("puzzles.json").read_text("utf-8"))))


def puzzle(id: str) -> Puzzle:
    """One puzzle, such as `puzzle("fox-1")`."""
    known = {puzzle.id: puzzle for puzzle in puzzles()}
    if not isinstance(id, str) or id not in known:
        raise FoxfireError(f"There is no puzzle {quoted(id)}.{suggestion(str(id), known)}")
    return known[id]
