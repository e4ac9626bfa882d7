"""Puzzles with open hands: the last tricks of a game, in which only one first move clears the board."""

import json
from functools import cache
from importlib.resources import files
from typing import Any

from foxfire.core.errors import FoxfireError, quoted, suggestion
from foxfire.core.hooks.coaching import Puzzle
from foxfire.core.registry import under_first_rules
from foxfire.core.words import counted
from foxfire.duet.state import DuetState, position

_position = under_first_rules("duet", position)
"""These puzzles were solved under those rules, and hand-ins are marked by their answers."""

THEMES = {
    "clear the last gems": "Find the one order of tricks that stops on every gem.",
    "the Musician": "Use a 1 to send the tracker away from the player who took the trick.",
    "the Gazelle": "Use a 5 to ignore a card's paws and stop short.",
    "swap the decree": "Play the Foxes, and trade a card for the decree.",
    "the Gift": "Play a 7, and pass the right cards.",
    "the Royal Heir": "Lead a 9, so that the partner need not follow suit.",
    "stand still": "Collect a gem with a trick that moves no spaces.",
    "a quiet trick": "Collect nothing now, to be in the right place later.",
    "leave the path": "Run off the path on purpose, to go back to the start and push gems inward.",
}


def set_up(start: dict[str, Any]) -> DuetState:
    """A position from its arguments. JSON has no numbers as keys, so the gems are pairs."""
    arguments: dict[str, Any] = {**start, "gems": dict(start["gems"])}
    return _position(**arguments)


def from_data(data: dict[str, Any]) -> Puzzle:
    """A puzzle as the data file has it."""
    state = set_up(data["position"]).play(*data["played"])
    gems = "the last gem" if state.gems_left == 1 else f"the last {state.gems_left} gems"
    goal = f"Collect {gems}, with {counted(state.tricks_left, 'trick')} to go."
    themes, line = tuple(data["themes"]), tuple(data["line"])
    return Puzzle(data["id"], data["grade"], themes, state, line, data["value"], data["next_best"], goal)


@cache
def puzzles() -> tuple[Puzzle, ...]:
    """Every puzzle, the easy ones first."""
    return tuple(map(from_data, json.loads(files("foxfire.duet.practice").joinpath("puzzles.json").read_text("utf-8"))))


def puzzle(id: str) -> Puzzle:
    """One puzzle, such as `puzzle("duet-1")`."""
    known = {puzzle.id: puzzle for puzzle in puzzles()}
    if not isinstance(id, str) or id not in known:
        raise FoxfireError(f"There is no puzzle {quoted(id)}.{suggestion(str(id), known)}")
    return known[id]
