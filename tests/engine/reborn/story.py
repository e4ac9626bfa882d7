"""Short ways to play out a position of Reborn in a test. They are the first edition's, under Reborn's rules."""

from foxfire import reborn
from tests.engine.ashes.story import END_ROUND, RICH, asked, play, units, wounds

__all__ = ["END_ROUND", "RICH", "asked", "play", "units", "wounds"]

IDLE = (0, "turn")
"""What `asked` gives when all is settled, and South goes on with the turn."""
VEIL = {"hands": ("", "Golden Veil"), "dice": (RICH, "charm power")}
"""North can answer with Golden Veil."""


def story(line, **facts):
    state = play(reborn.position(**facts), line)
    assert set(rules(state)) <= set(reborn.RULES), "A ruling cites a rule that Reborn does not have."
    return state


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


def cast_into(name, reaction, line="", **facts):
    """South plays a card, and North holds a reaction spell. Both have dice enough for anything."""
    return cast(name, line, **{"hands": (name, reaction), "dice": (RICH, RICH), **facts})


def against(reaction, line, **facts):
    """North holds a reaction spell. Both have dice enough for anything."""
    return story(line, **{"hands": ("", reaction), "dice": (RICH, RICH), **facts})


def zap(unit, line="", **facts):
    """South deals 1 damage to a unit, with the natural power."""
    return story(f"use natural power, target {unit}, {line}", **{"dice": (RICH, ""), **facts})


def charge(*attackers):
    """The moves that declare an attack on the Phoenixborn."""
    return ", ".join(["attack phoenixborn", *(f"send {unit}" for unit in attackers), "done"])


def strike(attacker, unit):
    """The moves that declare an attack on a unit."""
    return f"attack unit, send {attacker}, done, target {unit}"


def choices(state):
    """The legal moves without their first word, in any order."""
    return {move.partition(" ")[2] or str(move) for move in state.legal_moves()}
