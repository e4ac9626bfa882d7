"""Using a table at random through the intents that a page sends, and reloading it as a page does."""

import json

from foxfire import ashes, duet, fox
from foxfire.teaching.table.snapshots import snapshot_of
from foxfire.teaching.table.specs import session_from
from tests.engine.kits import random_game

OTHER_INTENTS = [
    *({"do": name} for name in ("undo", "undo", "undo", "redo", "redo", "bring back", "cancel", "change", "hide")),
    *({"do": "look", "seat": seat} for seat in (0, 1, None)),
    *({"do": "review", "seat": seat} for seat in (0, 1)),
    *({"do": "ask", "all": asks_all} for asks_all in (True, False)),
    {"do": "close review"},
]


def near_a_rounds_end(name, seed):
    """A game in which a round soon ends, since much happens at a table between rounds."""
    if name == "ashes":
        return random_game(ashes.new_game(seed), seed)[50]
    for attempt in range(seed, seed + 1000, 10):
        states = random_game({"fox": fox, "duet": duet}[name].new_game(attempt), attempt)
        for place, state in enumerate(states):
            if not state.is_over and state.rule_set.is_shared(state.public_view()):
                return states[place - 4]
    raise AssertionError("No game reached the end of a round.")


def any_intent(scene, random):
    """Most often the thing that the table is waiting for."""
    moves = [control["move"] for control in scene["controls"] if control["move"] != "resign"]
    legal = [control["move"] for control in scene["controls"] if not control["refusal"] and not control["warning"]]
    if random.random() < 0.01:
        return {"do": "new"}
    if random.random() < 0.4:
        return random.choice(OTHER_INTENTS)
    if scene["waiting"]:
        return {"do": "advance"}
    if scene["handover"] is not None:
        return {"do": "reveal"}
    choices = [move for move in moves if move in legal or random.random() < 0.05]
    return {"do": "play", "move": random.choice(choices)} if choices else {"do": "undo"}


def reloaded(session, **spec):
    """The table that the play page makes from what it kept, unless `spec` says otherwise."""
    kept = json.loads(json.dumps(snapshot_of(session)))
    usual = {"record": kept["record"], "opponent": session.opponent, "seat": session.seating.seat, "recall": True}
    return session_from(usual | {"kept": kept} | spec)
