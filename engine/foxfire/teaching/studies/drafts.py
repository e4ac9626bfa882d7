"""Helping an author with a step that may not be finished: what it can ask, and what the engine makes of it."""

from foxfire.core.errors import FoxfireError
from foxfire.core.hooks.table import Json
from foxfire.core.labels import label_of
from foxfire.teaching.exercises.asking import MOST_MOVES, events_of, has_tricks
from foxfire.teaching.exercises.stories import told_to
from foxfire.teaching.studies.paper import key_of
from foxfire.teaching.studies.questions import KINDS, has_choice, read_step
from foxfire.teaching.studies.steps import LONGEST_STRETCH, Step
from foxfire.teaching.table import scenes

_ANSWERED_BY_ENGINE = ("winner", "allowed", "next")


def describe(data: Json) -> Json:
    """All that the editor shows of a step. `problem` says what its question still lacks."""
    step = Step(data)
    state, game = step.state, step.state.rule_set
    try:
        asked = read_step(data)
        step = asked.step
        found = {"question": asked.exercise.question, "key": key_of(asked), "event": asked.spec.get("event")}
    except FoxfireError as error:
        found = {"problem": str(error)}
    view = state.view(state.to_act)
    return found | {
        "game": game.name,
        "at": step.at,
        "last": len(step.states) - 1,
        "to_act": state.to_act,
        "position": scenes.position(state.view(step.seat)),
        "latest": told_to(None, step.states[step.at - 1], state) if step.at else "",
        "stretch": [text for text, _ in step.story()._replace(seat=None).moves()],
        "longest_stretch": min(step.at, LONGEST_STRETCH),
        "kinds": [kind for kind in KINDS if kind != "winner" or has_tricks(state)],
        "legal": [[str(move), label_of(view, move)] for move in state.legal_moves()],
        "events": [[event.number, event.ruling.text] for event in events_of(step.onward, step.seat)],
        "rules": [[rule.id, rule.topic, rule.statement] for rule in game.rules.values()],
        "record_here": state.record(),
        "form": next((form.name for form in game.forms if form.edits), None),
    }


def asking(data: Json, kind: str) -> Json:
    """The step with a question of this kind. If its position has no such question, it goes back to one that has."""
    step = Step(data)
    for at in range(step.at, max(step.at - MOST_MOVES, 0) - 1, -1):
        moved = moved_to(data | {"ask": kind}, at)
        if _can_ask(moved, kind):
            return moved
    return data | {"ask": kind}


def moved_to(data: Json, at: int) -> Json:
    """The step at another move of its game. The move to find there is at first the one that was played."""
    moved = data | {"at": at, "event": None}
    step = Step(moved)
    return moved if at == Step(data).at and data.get("moves") else moved | {"moves": step.next_moves(1)}


def with_game(data: Json, record: str) -> Json:
    """The step at the end of another game, such as its own after a card was changed or more moves were played."""
    moved: Json = data | {"record": record, "at": None, "event": None, "moves": []}
    moved["at"] = Step(moved).at
    return asking(moved, data["ask"]) if data.get("ask") else moved


def _can_ask(data: Json, kind: str) -> bool:
    step = Step(data)
    if kind == "move":
        return has_choice(step.state) and len(step.state.legal_moves()) > 1
    if kind == "next" and not any(event.is_result for event in events_of(step.onward, step.seat)):
        return False
    try:
        return kind not in _ANSWERED_BY_ENGINE or bool(read_step(data))
    except FoxfireError:
        return False
