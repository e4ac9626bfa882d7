"""The part of a board that trick-taking games share: two hands, the decree and the trick."""

from collections.abc import Callable
from typing import Any

from foxfire.core.hooks.table import Control, Json
from foxfire.core.seats import SEATS
from foxfire.core.view import View
from foxfire.core.words import Move
from foxfire.tricks.cards import SuitedCard
from foxfire.tricks.move_words import label
from foxfire.tricks.moves import CHOOSE, CardMove

Face = Callable[[Any], Json]

_DEEDS = {
    "give": {"title": "Choose a card to give away", "confirm": "give it to your partner"},
    "swap": {"title": "Choose a card to swap", "confirm": "swap it for the decree"},
    "discard": {"title": "Choose a card to discard", "confirm": "discard it"},
    CHOOSE: {"title": "Choose a card", "confirm": "choose it"},
}


def face(card: SuitedCard) -> Json:
    """A card as it is drawn."""
    power = card.power.summary_in(card.deck)
    return {"card": card, "rank": card.rank, "suit": card.suit_name, "character": card.character, "power": power}


def board(view: Any, face: Face, verb: str) -> Json:
    """The board of a view that has `decree`, `trick`, `leader`, `dealer` and `last_trick`.

    Tapping a hand card does `verb` with it, or plays it if `verb` is empty.
    """
    seats = []
    for seat in SEATS:
        hand = view.hands[seat]
        cards = None if hand is None else [face(card) | {"move": _move(view, seat, verb, card)} for card in hand]
        deed = {"verb": verb} | _DEEDS[verb] if verb and cards and seat == view.to_act else None
        seats.append({"hand": cards, "size": view.hand_sizes[seat], "deals": seat == view.dealer, "deed": deed})
    last = view.last_trick
    return {
        "seats": seats,
        "decree": face(view.decree),
        "trick": {"leader": view.leader, "cards": [face(card) for card in view.trick], "winner": None},
        "last_trick": last and {"leader": last.leader, "cards": list(map(face, last.cards)), "winner": last.winner},
    }


def card_controls(view: View, verb: str) -> list[Control]:
    """A control for each hand card in sight, allowed or not."""
    moves = (_move(view, seat, verb, card) for seat in SEATS for card in view.hands[seat] or ())
    return [Control(move, label(view, move)) for move in moves]


def question_verb(view: Any) -> str:
    """What a tap on a hand card does while a home-made power's question is open."""
    return CHOOSE if view.question and set(view.question.choices) & set(view.hand) else ""


def question_prompt(view: Any) -> str:
    """That question. Its words may tell a secret, so only the player who is asked gets them."""
    return f"{view.trick[-1].character}: {view.question.text if view.question else 'there is a choice to make.'}"


def question_controls(view: View) -> list[Control]:
    """A control for each answer to it, and for each card in sight."""
    answers = [Control(move, label(view, move)) for move in view.legal_moves()]
    return list(dict.fromkeys(answers + card_controls(view, question_verb(view))))


def is_settled(view: Any) -> bool:
    """Whether the table is clear of cards, between two tricks."""
    return not view.trick


def last_card(view: View) -> Move | None:
    """The card that the seat to act must play, if it is the last in its hand."""
    hand = () if view.to_act is None else view.hands[view.to_act] or ()
    return hand[0] if len(hand) == 1 and hand[0] in view.legal_moves() else None


def _move(view: View, seat: int, verb: str, card: SuitedCard) -> Move:
    return CardMove(verb, card) if verb and seat == view.to_act else card
