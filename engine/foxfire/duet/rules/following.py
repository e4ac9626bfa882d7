"""Leading, and following suit."""

from foxfire.core.rules import RuleBook
from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES
from foxfire.core.step import Step
from foxfire.duet.cards import DuetCard, Hand
from foxfire.duet.rules.dealing import DUET_LEAD
from foxfire.duet.rules.position import Position
from foxfire.duet.rules.sources import ZATU, summary_and
from foxfire.tricks.trick import of_suit

RULES = RuleBook("A trick")
_rule = RULES.topic("A trick")

DUET_FOLLOW = _rule(
    "DUET-FOLLOW",
    "If you hold a card of the suit that was led, you must answer with that suit, unless the lead was a Royal Heir. "
    "If you hold none, play any card.",
    "community",
    "two sources",
    source=summary_and(ZATU),
)

NEW_HAND = "{0} must follow with {1} if the hand has any as it is now."


def answers(hand: Hand, led: DuetCard) -> Hand:
    """The cards of `hand` that may answer a plain lead."""
    return of_suit(hand, led.suit) or hand


def refusal(position: Position, seat: int, card: DuetCard) -> Ruling:
    """Why `card`, which `seat` holds, may not answer the lead."""
    led = position.trick[0]
    template = "{1} were led and {0} holds the {2}, so the {3} has to wait."
    return ruling(DUET_FOLLOW, template, NAMES[seat], led.suit_name, of_suit(position.hands[seat], led.suit), card)


def log_lead(seat: int, card: DuetCard, step: Step) -> None:
    """Tell of a led card."""
    step.log(DUET_LEAD, "{0} leads the {1}.", NAMES[seat], card)


def log_answer(seat: int, led: DuetCard, card: DuetCard, step: Step) -> None:
    """Tell of the answer to a plain lead."""
    if card.suit == led.suit:
        step.log(DUET_FOLLOW, "{0} follows suit with the {1}.", NAMES[seat], card)
    else:
        template = "{0} has no {1}, may play any card, and plays the {2}."
        step.log(DUET_FOLLOW, template, NAMES[seat], led.suit_name, card)
