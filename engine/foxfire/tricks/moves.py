"""Moves other than playing a card: a word such as `keep`, or a word and a card such as `swap 4K`."""

from collections.abc import Iterable, Sequence
from typing import Any, Final, Generic, NamedTuple

from foxfire.core.errors import NotationError, quoted
from foxfire.core.rules import GAME_NOT_HELD
from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES
from foxfire.core.words import Move, listed
from foxfire.tricks.cards import C, Deck, SuitedCard

KEEP = Move("keep")
DEAL = Move("deal")
CHOOSE: Final = "choose"
"""The verb that answers the question of a home-made power."""


class CardMove(Move, Generic[C]):
    """A verb and the card that it is done with."""

    verb: str
    card: C

    def __new__(cls, verb: str, card: C) -> "CardMove[C]":
        move = super().__new__(cls, f"{verb} {card}")
        move.verb, move.card = verb, card
        return move

    def __reduce__(self) -> tuple[Any, ...]:
        return CardMove, (self.verb, self.card)


def card_moves(verb: str, hand: Sequence[SuitedCard]) -> tuple[Move, ...]:
    """`verb` with each card of a hand."""
    for card in hand:
        if verb not in card._moves:
            card._moves[verb] = CardMove(verb, card)
    return tuple([card._moves[verb] for card in hand])


def choice_move(text: str, deck: Deck[C]) -> Move:
    """The move that gives this answer to a question: `choose 4K`, or `choose yes`."""
    try:
        return CardMove(CHOOSE, deck.card(text))
    except NotationError:
        return Move(" ".join([CHOOSE, *text.lower().split()]))


class Question(NamedTuple):
    """What a home-made power has asked. Each of `choices` is made by the move at the same place in `moves`."""

    text: str
    choices: tuple[str | int, ...]
    moves: tuple[Move, ...]
    number: int
    """How many questions this card has asked, with this one."""


def unanswered(seat: int, card: SuitedCard, question: Question) -> Ruling:
    """The refusal of any move that does not answer the question of `card`."""
    template = "{0} first has to give one of the answers that the {1} allows. It asks: {2}"
    return ruling(card.power.main_rule, template, NAMES[seat], card.character, question.text)


class Notation:
    """How a game's moves are written: a card, one of `verbs` with a card, or one of the fixed moves in `others`."""

    def __init__(self, verbs: Iterable[str], others: Iterable[Move], examples: Iterable[str]) -> None:
        self._verbs = tuple(verbs)
        self._others = {str(move): move for move in others}
        self._examples = listed(map(repr, examples), "or")

    def read(self, text: str, deck: Deck[C]) -> Move:
        """The move that `text` means, in any letter case and with a card in any spelling."""
        tidy = " ".join(text.lower().split())
        verb, _, rest = tidy.partition(" ")
        if tidy in self._others:
            return self._others[tidy]
        if verb == CHOOSE and rest and deck.has_home_made_powers:
            return choice_move(rest, deck)
        if verb in self._verbs and rest:
            return CardMove(verb, deck.card(rest))
        try:
            return deck.card(rest if verb == "play" else tidy)
        except NotationError:
            raise NotationError(f"{quoted(text)} is not a move. Write one move, such as {self._examples}.") from None


def not_held(seat: int, card: SuitedCard) -> Ruling:
    """The refusal of a card that `seat` lacks. It reads the same wherever the card is."""
    return ruling(GAME_NOT_HELD, "{0} does not hold the {1}.", NAMES[seat], card)
