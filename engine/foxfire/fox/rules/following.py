"""Which cards may answer a lead: following suit, and the Monarch's demand."""

from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES
from foxfire.core.step import Step
from foxfire.fox.cards import MONARCH, SWAN, WITCH, FoxCard
from foxfire.fox.rules.book import RULES
from foxfire.fox.rules.position import Hand
from foxfire.fox.rules.witch import FOX_WITCH_SUIT
from foxfire.tricks.trick import of_suit

_rule = RULES.topic("A trick")

FOX_LEAD = _rule(
    "FOX-LEAD", "The leader may play any card, even a trump. The suit printed on it is the lead suit.", "rulebook"
)
FOX_FOLLOW = _rule(
    "FOX-FOLLOW",
    "If you hold a card of the lead suit, you must answer with that suit. High or low is up to you, unless a Monarch "
    "was led. You never have to win, and you may not trump instead.",
    "rulebook",
)
FOX_VOID = _rule(
    "FOX-VOID", "With no card of the lead suit, answer with any card. It can be a trump, but need not be.", "rulebook"
)

_rule = RULES.topic("Monarch (11)")

FOX_MONARCH = _rule(
    "FOX-MONARCH",
    "Against a led 11, a player who holds its suit must answer with the 1 of that suit or with their highest card "
    "of it.",
    "rulebook",
)
FOX_MONARCH_CHOICE = _rule(
    "FOX-MONARCH-CHOICE",
    "If you hold the 1 and a higher card of the Monarch's suit, you choose between the 1 and your highest. "
    "Otherwise only one card is allowed. A 1 of another suit does not help.",
    "derived",
)
FOX_MONARCH_VOID = _rule(
    "FOX-MONARCH-VOID",
    "A Monarch asks nothing of a player who lacks its suit: any card will do, even a trump.",
    "derived",
)
FOX_MONARCH_FOLLOWED = _rule(
    "FOX-MONARCH-FOLLOWED", "An 11 that answers a lead has no power. It is just the top of its suit.", "derived"
)
FOX_MONARCH_POWERS = _rule(
    "FOX-MONARCH-POWERS",
    "A card that a Monarch forces out still has its own power. So a forced 9 beats the Monarch, unless the Monarch "
    "is a trump.",
    "derived",
)


def answers(hand: Hand, led: FoxCard) -> Hand:
    """The cards of `hand` that may answer `led`."""
    same_suit = of_suit(hand, led.suit)
    if not same_suit:
        return hand
    if led.rank == MONARCH:
        return tuple(card for card in same_suit if card.rank == SWAN or card is same_suit[-1])
    return same_suit


def refusal(seat: int, hand: Hand, led: FoxCard, card: FoxCard, trump: str) -> Ruling:
    """Why `card`, which is in `hand` but not among its answers, may not be played."""
    name = NAMES[seat]
    if card.suit == led.suit:
        allowed = answers(hand, led)
        if len(allowed) == 2:
            template = "The {1} is a Monarch: {0} must answer with the {2} or with the highest of the suit, the {3}."
        else:
            template = "The {1} is a Monarch: {0} has no 1 of that suit, and so must answer with the highest, the {2}."
        return ruling(FOX_MONARCH, template, name, led, *allowed)
    if led.rank == WITCH and card.suit == trump:
        template = "A led Witch asks for her own suit, not trump. {0} holds {1}, and must answer the {2} with one."
        return ruling(FOX_WITCH_SUIT, template, name, led.suit_name, led)
    if led.suit == trump and card.rank == WITCH:
        template = "The {2} is no trump until the trick is judged. {0} holds {1}, the suit led, and must play one."
        return ruling(FOX_WITCH_SUIT, template, name, led.suit_name, card)
    template = "{1} were led and {0} holds {1}, so {0} must play one. The {2} has to wait."
    return ruling(FOX_FOLLOW, template, name, led.suit_name, card)


def log_lead(seat: int, card: FoxCard, step: Step) -> None:
    """Tell of a led card."""
    step.log(FOX_LEAD, "{0} leads the {1}.", NAMES[seat], card)
    if card.rank == WITCH:
        step.log(FOX_WITCH_SUIT, "The {0} is a Witch, but she asks for {1}, her printed suit.", card, card.suit_name)
    elif card.rank == MONARCH:
        template = "The {0} is a Monarch: if {1} holds {2}, the answer must be the 1 or the highest of them."
        step.log(FOX_MONARCH, template, card, NAMES[1 - seat], card.suit_name)


def log_answer(seat: int, hand: Hand, led: FoxCard, card: FoxCard, step: Step) -> None:
    """Tell of the card played second, from `hand`."""
    name = NAMES[seat]
    if card.suit == led.suit:
        step.log(FOX_FOLLOW, "{0} follows suit with the {1}.", name, card)
        if led.rank == MONARCH:
            _log_forced(seat, hand, led, card, step)
    elif led.rank == MONARCH:
        template = "{0} has no {1}, so the Monarch demands nothing. {0} plays the {2}."
        step.log(FOX_MONARCH_VOID, template, name, led.suit_name, card)
    else:
        step.log(FOX_VOID, "{0} has no {1}, is free to play any card, and plays the {2}.", name, led.suit_name, card)
    if card.rank == MONARCH:
        step.log(FOX_MONARCH_FOLLOWED, "Played second, the {0} has no power.", card)


def _log_forced(seat: int, hand: Hand, led: FoxCard, card: FoxCard, step: Step) -> None:
    allowed = answers(hand, led)
    if len(allowed) == 2:  # that there was a choice would give away a card, so only its holder is told
        step.whisper(seat, FOX_MONARCH_CHOICE, "{0} could choose between the {1} and the {2}.", NAMES[seat], *allowed)
    if card.character:
        step.log(FOX_MONARCH_POWERS, "Though the Monarch called for it, the {0} is still a {1}.", card, card.character)
