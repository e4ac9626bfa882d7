"""Leading, and following suit."""

from foxfire.core.rules import RuleBook
from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES
from foxfire.core.step import Step
from foxfire.fox.cards import FoxCard
from foxfire.fox.rules.position import Hand, Position
from foxfire.tricks.cards import in_order
from foxfire.tricks.power import distinct
from foxfire.tricks.trick import of_suit

RULES = RuleBook("A trick", "Woodcutter")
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
FOX_NO_REVOKE = RULES.add(
    "Woodcutter",
    "FOX-NO-REVOKE",
    "A card that was legal when played stays legal, even if its own power then brings you a card that you would have "
    "had to play instead.",
    "derived",
)

STAYS_LEGAL = "{0} now holds the {1}, but the {2} was legal when it was played, and it stays."


def answers(hand: Hand, led: FoxCard) -> Hand:
    """The cards of `hand` that may answer a plain lead, before any duty to trump."""
    return hand if led.settings.follow == "free" else of_suit(hand, led.suit) or hand


def allowed(hand: Hand, led: FoxCard, trump: str) -> Hand:
    """The cards of `hand` that may answer any lead."""
    follow = led.settings.follow
    if follow == "suit" and not led.character:  # the usual case, which is worth a short cut
        return of_suit(hand, led.suit) or hand
    cards = led.power.answers(hand, led)
    if follow == "suit or trump" and not of_suit(hand, led.suit):
        return of_suit(cards, trump) or cards
    return cards


def refusal(position: Position, seat: int, card: FoxCard) -> Ruling:
    """Why `card`, which `seat` holds, may not answer the lead."""
    led = position.trick[0]
    if card in led.power.answers(position.hands[seat], led):
        template = "{0} has no {1} but holds {2}, which are trump, and so must play one. The {3} has to wait."
        return ruling(FOX_VOID, template, NAMES[seat], led.suit_name, position.decree.suit_name, card)
    for power in distinct(led.power, card.power):
        if reason := power.refusal(position, seat, card):
            return reason
    template = "{1} were led and {0} holds {1}, so {0} must play one. The {2} has to wait."
    return ruling(FOX_FOLLOW, template, NAMES[seat], led.suit_name, card)


def log_lead(seat: int, card: FoxCard, step: Step) -> None:
    """Tell of a led card."""
    step.log(FOX_LEAD, "{0} leads the {1}.", NAMES[seat], card)


def log_answer(position: Position, seat: int, card: FoxCard, step: Step) -> None:
    """Tell of the answer to a plain lead."""
    led = position.trick[0]
    if card.suit == led.suit:
        step.log(FOX_FOLLOW, "{0} follows suit with the {1}.", NAMES[seat], card)
        return
    follow = card.settings.follow
    if follow == "free":
        step.log(FOX_FOLLOW, "{0} need not follow suit, and plays the {1}.", NAMES[seat], card)
        return
    if follow == "suit":
        template = "{0} has no {1}, is free to play any card, and plays the {2}."
    elif card.suit == position.decree.suit:
        template = "{0} has no {1}, and so has to trump, with the {2}."
    else:
        template = "{0} has no {1} and no trump, and plays the {2}."
    step.log(FOX_VOID, template, NAMES[seat], led.suit_name, card)


def would_have_been_owed(position: Position, gained: FoxCard) -> bool:
    """Whether the follower, holding `gained` a moment earlier, could not have played the card on the table."""
    if len(position.trick) < 2 or position.trick[0].power.is_home_made:
        return False
    led, answer = position.trick
    return answer not in allowed(in_order((answer, gained)), led, position.decree.suit)
