"""Short ways to play out an Ashes position in a test."""

from foxfire import ashes

RICH = "2 ceremonial power, 2 charm power, 3 illusion power, 3 natural power"
END_ROUND = "pass, end turn, pass, end turn"


def play(state, line):
    """The state after a line of moves. A plain payment that the line leaves out is made, and spare dice are kept."""
    for move in (*filter(None, line.split(", ")), None):
        while state.question and not (move and move.split()[0] in ("pay", "exhaust")):
            if "pay" in state.legal_moves():
                state = state.play("pay")
            elif state.question.kind == "exhaust dice":
                state = state.play("done")
            else:
                break
        if move:
            state = state.play(move)
    return state


def story(line, **facts):
    return play(ashes.position(**facts), line)


def cast(name, line="", **facts):
    """South plays a card, with dice enough for anything."""
    return story(f"play {name}, {line}", **{"hands": (name, ""), "dice": (RICH, ""), **facts})


def use(name, line="", **facts):
    """South uses a spell of the spellboard, with dice enough for anything."""
    return story(f"use {name}, {line}", **{"spells": (name, ""), "dice": (RICH, ""), **facts})


def units(state):
    """Both battlefields, as a position would write them."""
    return tuple(", ".join(map(repr, side.units)) for side in state.players)


def wounds(state):
    return tuple(side.phoenixborn.wounds for side in state.players)


def rules(state):
    return [ruling.rule.removeprefix("ASH-") for ruling in state.log]


def refused(state, move):
    return state.why_not(move).rule.removeprefix("ASH-")


def asked(state):
    return state.to_act, state.question.kind
