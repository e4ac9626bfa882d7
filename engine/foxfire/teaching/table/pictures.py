"""Scenes that need no session: cards, a position, a prediction, and two positions side by side."""

from collections.abc import Iterable, Iterator, Sequence

from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.hooks.table import Json
from foxfire.core.rulings import Ruling
from foxfire.core.state import AnyState, State
from foxfire.core.view import View
from foxfire.core.words import Card, listed, spoken
from foxfire.teaching.rule_sets import rule_set_of
from foxfire.teaching.table import scenes

Side = AnyState | Sequence[AnyState | str]


def picture(thing: object) -> Json:
    """A state (with open hands), a view, a card or several cards."""
    if isinstance(thing, State):
        return scenes.position(thing.view(None))
    if isinstance(thing, View):
        return scenes.position(thing)
    cards = [thing] if isinstance(thing, str) or not isinstance(thing, Iterable) else list(thing)
    faces = []
    for card in cards:
        if not isinstance(card, Card):
            raise FoxfireError(f'{quoted(card)} is not a card. Read text with its game first: fox.cards("9B 4K").')
        faces.append({"game": card.game, "face": rule_set_of(card).face(card)})
    return {"kind": "cards", "cards": faces}


def prediction(
    question: str,
    choices: Sequence[object],
    answer: object,
    because: Ruling | Iterable[Ruling] | None,
    position: object,
) -> Json:
    """A question whose answer and reasons stay hidden until a guess. `foxfire_widgets.Predict` has the details."""
    if isinstance(choices, str) or not isinstance(choices, Sequence) or len(choices) < 2:
        raise FoxfireError(f"A prediction needs a list of at least two choices, not {quoted(choices)}.")
    reasons = [because] if isinstance(because, Ruling) else list(because or ())
    if not all(isinstance(reason, Ruling) for reason in reasons):
        raise FoxfireError("`because` takes rulings: a state's log, or what why_not returned.")
    return {
        "kind": "predict",
        "question": str(question),
        "choices": [spoken(choice) for choice in choices],
        "answer": _place_of(answer, choices),
        "rulings": scenes.rulings(reasons, position.rule_set if isinstance(position, State | View) else None),
        "position": None if position is None else picture(position),
    }


def comparison(left: Side, right: Side, titles: Sequence[str]) -> Json:
    """Two positions, each with the rulings of its moves. Cards and rulings that only one side has are marked."""
    if isinstance(titles, str) or len(titles) != 2:
        raise FoxfireError(f"titles must be a pair, not {quoted(titles)}.")
    sides = [_side(left, titles[0]), _side(right, titles[1])]
    for side, other in (sides, sides[::-1]):
        elsewhere = set(_cards_in(other["position"]["board"]))
        same_game = side["position"]["game"] == other["position"]["game"]
        side["changed"] = sorted(set(_cards_in(side["position"]["board"])) - elsewhere) if same_game else []
        rules = {ruling["rule"] for ruling in other["rulings"]}
        texts = {ruling["text"] for ruling in other["rulings"]}
        for ruling in side["rulings"]:
            ruling["mark"] = "same" if ruling["text"] in texts else "changed" if ruling["rule"] in rules else "only"
    return {"kind": "compare", "sides": sides}


def _place_of(answer: object, choices: Sequence[object]) -> int:
    if isinstance(answer, bool):
        if len(choices) == 2:
            return 0 if answer else 1
    elif answer in choices:
        return list(choices).index(answer)
    elif isinstance(answer, int) and 0 <= answer < len(choices) and all(isinstance(text, str) for text in choices):
        return answer
    raise FoxfireError(f"The answer, {quoted(answer)}, is none of the choices: {listed(map(quoted, choices), 'or')}.")


def _side(side: Side, title: str) -> Json:
    state, *moves = side if isinstance(side, tuple | list) and side else (side,)
    if not isinstance(state, State):
        raise FoxfireError(f'Each side is a state, or a state and its moves: (state, "9B", "9K"). Not {quoted(side)}.')
    rulings = [] if moves else scenes.rulings(state.log, state.rule_set)
    for move in moves:
        if refusal := state.why_not(move):
            rulings.append(scenes.ruling(refusal, state.rule_set) | {"refused": True})
        else:
            state = state.play(move)
            rulings += scenes.rulings(state.history.rulings, state.rule_set)
    return {"title": str(title), "position": picture(state), "rulings": rulings}


def _cards_in(board: object) -> Iterator[str]:
    if isinstance(board, dict):
        if isinstance(board.get("card"), str):
            yield board["card"]
        board = list(board.values())
    for part in board if isinstance(board, list) else ():
        yield from _cards_in(part)
