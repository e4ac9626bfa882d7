"""Scenes that need no session: cards, a position, the grid of a deck, and a prediction."""

from collections.abc import Iterable, Sequence

from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.hooks.editions import CardVersions
from foxfire.core.hooks.table import Json
from foxfire.core.rulings import Ruling
from foxfire.core.state import AnyState, State
from foxfire.core.view import View
from foxfire.core.words import Card, listed, spoken
from foxfire.teaching.rule_sets import rule_set_among, rule_set_of, variant_in
from foxfire.teaching.table import scenes
from foxfire.teaching.table.look_ups import deck_grid


def picture(thing: object) -> Json:
    """A state (with open hands), a view, a card, several cards, or a card's two versions."""
    if isinstance(thing, CardVersions):
        face = rule_set_of(thing.card).face(thing.card)
        return {"kind": "cards", "cards": [{"game": thing.card.game, "face": face, "versions": thing.drawn()}]}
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


def grid(view: object) -> Json:
    """The whole deck as a view knows it."""
    if not isinstance(view, View):
        given = "a state" if isinstance(view, State) else quoted(view)
        raise FoxfireError(f"A grid shows what one seat knows, so it needs a view such as state.view(0), not {given}.")
    return {"kind": "grid", "game": view.game, "grid": deck_grid(view)}


def prediction(
    question: str,
    choices: Sequence[object],
    answer: object,
    because: AnyState | Ruling | Iterable[Ruling] | None,
    position: object,
) -> Json:
    """A question whose answer and reasons stay hidden until a guess. `foxfire_widgets.Predict` has the details."""
    if isinstance(choices, str) or not isinstance(choices, Sequence) or len(choices) < 2:
        raise FoxfireError(f"A prediction needs a list of at least two choices, not {quoted(choices)}.")
    game = rule_set_among(position, because)
    because = because.log if isinstance(because, State) else because
    reasons = [because] if isinstance(because, Ruling) else list(because or ())
    if not all(isinstance(reason, Ruling) for reason in reasons):
        raise FoxfireError("`because` takes rulings: a state's log, or what why_not returned.")
    return {
        "kind": "predict",
        "question": str(question),
        "choices": [spoken(choice) for choice in choices],
        "answer": _place_of(answer, choices),
        "rulings": scenes.rulings(reasons, game or variant_in(reasons)),
        "position": None if position is None else picture(position),
    }


def _place_of(answer: object, choices: Sequence[object]) -> int:
    if isinstance(answer, bool):
        if len(choices) == 2:
            return 0 if answer else 1
    elif answer in choices:
        return list(choices).index(answer)
    elif isinstance(answer, int) and 0 <= answer < len(choices) and all(isinstance(text, str) for text in choices):
        return answer
    raise FoxfireError(f"The answer, {quoted(answer)}, is none of the choices: {listed(map(quoted, choices), 'or')}.")
