"""Short ways to play out a position of Reborn in a test. They are the first edition's, under Reborn's rules."""

from foxfire import reborn
from tests.engine.ashes.story import END_ROUND, RICH, asked, play, units, wounds

__all__ = ["END_ROUND", "RICH", "asked", "cast", "play", "refused", "rules", "story", "units", "use", "wounds"]


def story(line, **facts):
    return play(reborn.position(**facts), line)


def cast(name, line="", **facts):
    """South plays a card, with dice enough for anything."""
    return story(f"play {name}, {line}", **{"hands": (name, ""), "dice": (RICH, ""), **facts})


def use(name, line="", **facts):
    """South uses a spell of the spellboard, with dice enough for anything."""
    return story(f"use {name}, {line}", **{"spells": (name, ""), "dice": (RICH, ""), **facts})


def rules(state):
    return [ruling.rule for ruling in state.log]


def refused(state, move):
    return state.why_not(move).rule
