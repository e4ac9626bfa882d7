"""Which cards may answer a lead: following suit, and the Royal Heir's exception."""

from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES
from foxfire.core.step import Step
from foxfire.duet.cards import HEIR, DuetCard, Hand
from foxfire.duet.rules.book import PUBLISHER, RULES, SUMMARY, ZATU, summary_and
from foxfire.duet.rules.dealing import DUET_LEAD
from foxfire.tricks.trick import of_suit

DUET_FOLLOW = RULES.add(
    "A trick",
    "DUET-FOLLOW",
    "If you hold a card of the suit that was led, you must answer with that suit, unless the lead was a Royal Heir. "
    "If you hold none, play any card.",
    "community",
    "two sources",
    source=summary_and(ZATU),
)
DUET_HEIR = RULES.add(
    "Royal Heir (9)",
    "DUET-HEIR",
    "When a 9 is led, the partner may answer with any card, whether of its suit or not. The trick is judged as "
    "usual. A 9 played second has no power.",
    "community",
    "one source",
    source=f"{SUMMARY}; {PUBLISHER} confirms the power, without the details",
)


def answers(hand: Hand, led: DuetCard) -> Hand:
    """The cards of `hand` that may answer `led`."""
    return hand if led.rank == HEIR else of_suit(hand, led.suit) or hand


def refusal(seat: int, hand: Hand, led: DuetCard, card: DuetCard) -> Ruling:
    """Why `card`, which is in `hand` but not among its answers, may not be played."""
    template = "{1} were led and {0} holds the {2}, so the {3} has to wait."
    if card.rank == HEIR:
        template += " A Royal Heir frees only the player who answers it."
    return ruling(DUET_FOLLOW, template, NAMES[seat], led.suit_name, of_suit(hand, led.suit), card)


def log_lead(seat: int, card: DuetCard, step: Step) -> None:
    """Tell of a led card."""
    step.log(DUET_LEAD, "{0} leads the {1}.", NAMES[seat], card)
    if card.rank == HEIR:
        step.log(DUET_HEIR, "It is a Royal Heir, so {0} may answer with any card.", NAMES[1 - seat])


def log_answer(seat: int, hand: Hand, led: DuetCard, card: DuetCard, step: Step) -> None:
    """Tell of the card played second, from `hand`."""
    name = NAMES[seat]
    if card.suit == led.suit:
        step.log(DUET_FOLLOW, "{0} follows suit with the {1}.", name, card)
    elif led.rank == HEIR:  # whether the Heir was needed would give away a suit, so only the player is told
        step.log(DUET_HEIR, "{0} answers the Royal Heir with the {1}.", name, card)
        if of_suit(hand, led.suit):
            step.whisper(
                seat, DUET_HEIR, "Against any other lead of {1}, {0} would have had to follow.", name, led.suit_name
            )
    else:
        step.log(DUET_FOLLOW, "{0} has no {1}, may play any card, and plays the {2}.", name, led.suit_name, card)
    if card.rank == HEIR:
        step.log(DUET_HEIR, "Played second, the {0} has no power.", card)
