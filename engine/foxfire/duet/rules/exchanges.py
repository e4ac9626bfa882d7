"""The two powers that change hands the moment they are played: the Foxes and the Gift."""

from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES, SEATS, with_seat
from foxfire.core.step import Step
from foxfire.duet.cards import FOXES, GIFT, DuetCard
from foxfire.duet.rules.book import PUBLISHER, RULES, SUMMARY
from foxfire.duet.rules.position import Layout
from foxfire.tricks.cards import exchanged, in_order

_DETAILS = f"{SUMMARY}; {PUBLISHER} confirms the power, without the details"

_rule = RULES.topic("Foxes (3)")

DUET_FOXES = _rule(
    "DUET-FOXES",
    "As soon as you play a 3, choose yourself or your partner. That player alone may swap a hand card for the "
    "decree, or keep the decree as it is. A new trump counts for the trick on the table; the suit led is unchanged.",
    "community",
    "one source",
    source=_DETAILS,
)
DUET_FOXES_FOLLOW = _rule(
    "DUET-FOXES-FOLLOW",
    "If you swap before answering a led 3, it is your new hand that must follow suit. A swap can rid you of the suit "
    "or bring it to you. A card that is already on the table stays there.",
    "derived",
)
DUET_FOXES_TWO = _rule(
    "DUET-FOXES-TWO", "With two 3s in a trick, each has its own choice and its own swap, the led one first.", "derived"
)
DUET_FOXES_LAST = _rule(
    "DUET-FOXES-LAST",
    "The Foxes can choose only a player who holds a card. Led to the last trick, they choose the partner, who must "
    "play the old decree after a swap. Played second to the last trick, they do nothing.",
    "house",
)

_rule = RULES.topic("Gift (7)")

DUET_GIFT = _rule(
    "DUET-GIFT",
    "As soon as a 7 is played, each player must give the other one hand card. Both choose before either looks, so "
    "you cannot return the card that you are getting.",
    "community",
    "one source",
    source=_DETAILS,
)
DUET_GIFT_FOLLOW = _rule(
    "DUET-GIFT-FOLLOW",
    "A led 7 is answered after the gifts, so it is the new hand that must follow suit. The card just received may be "
    "the answer, and may have to be.",
    "derived",
)
DUET_GIFT_TWO = _rule("DUET-GIFT-TWO", "With two 7s in a trick, gifts are exchanged twice: once after each.", "derived")
DUET_GIFT_LAST = _rule(
    "DUET-GIFT-LAST",
    "There is no exchange unless both players hold a card, so a 7 does nothing in a round's last trick. Played "
    "second to the trick before, it makes the two last cards change hands.",
    "community",
    "one source",
    source=SUMMARY,
)


def start_foxes(at: Layout, seat: int, step: Step) -> Layout:
    """A 3 has been played: its player chooses who may swap, if anybody has a card."""
    if not any(at.hands):
        step.log(DUET_FOXES_LAST, "Nobody has a card left to swap, so the {0} does nothing.", at.trick[-1])
        return at
    if len(at.trick) == 2 and at.trick[0].rank == FOXES:
        step.log(DUET_FOXES_TWO, "This is the trick's second 3, and it brings a second chance to swap.")
    if not at.hands[seat]:
        step.log(DUET_FOXES_LAST, "{0} has no card left, so only {1} can be chosen.", NAMES[seat], NAMES[1 - seat])
    return at._replace(asks="ask", to_act=seat)


def empty_handed(seat: int) -> Ruling:
    """Why the Foxes cannot choose this seat."""
    return ruling(DUET_FOXES_LAST, "{0} has no card to swap, and so cannot be chosen.", NAMES[seat])


def ask(at: Layout, seat: int, chosen: int, step: Step) -> Layout:
    """Name the player who may swap."""
    template = "{0} takes the Foxes' chance to swap." if chosen == seat else "{0} offers {1} the Foxes' chance to swap."
    step.log(DUET_FOXES, template, NAMES[seat], NAMES[chosen])
    return at._replace(asks="swap", to_act=chosen)


def keep(at: Layout, seat: int, step: Step) -> Layout:
    """Decline the swap. Nobody else is asked."""
    step.log(DUET_FOXES, "{0} does not swap, so the decree is still the {1}.", NAMES[seat], at.decree)
    return at


def swap(at: Layout, seat: int, card: DuetCard, step: Step) -> Layout:
    """Trade a hand card for the decree."""
    template = "{0} takes the {1} into hand and makes the {2} the decree."
    if card.suit != at.decree.suit:
        template += " {3} are trump, starting with this very trick."
    step.log(DUET_FOXES, template, NAMES[seat], at.decree, card, card.suit_name)
    if len(at.trick) == 1 and seat != at.leader:
        step.log(DUET_FOXES_FOLLOW, _NEW_HAND, NAMES[seat], at.trick[0].suit_name)
    return _trade(at, seat, card, at.decree)._replace(decree=card)


def start_gift(at: Layout, seat: int, step: Step) -> Layout:
    """A 7 has been played: its player chooses a gift first, if both have a card."""
    if not all(at.hands):
        step.log(DUET_GIFT_LAST, "A Gift needs a card in each hand, so the {0} does nothing.", at.trick[-1])
        return at
    if len(at.trick) == 2 and at.trick[0].rank == GIFT:
        step.log(DUET_GIFT_TWO, "This is the trick's second 7, and it brings a second exchange.")
    if len(at.hands[0]) == len(at.hands[1]) == 1:
        step.log(DUET_GIFT_LAST, "Each player has just one card, so those two will change hands.")
    return at._replace(asks="give", to_act=seat)


def choose_gift(at: Layout, seat: int, card: DuetCard, step: Step) -> Layout:
    """The first giver's choice. The card stays put, and the partner is told the same whichever it is."""
    step.log(DUET_GIFT, "{0} has chosen a gift. {1} must choose one without seeing it.", NAMES[seat], NAMES[1 - seat])
    step.whisper(seat, DUET_GIFT, "{0}'s gift will be the {1}.", NAMES[seat], card)
    return at._replace(gift=card, to_act=1 - seat)


def exchange_gifts(at: Layout, gifts: tuple[DuetCard, DuetCard], step: Step) -> Layout:
    """Both have chosen, and `gifts` holds each seat's choice."""
    step.log(DUET_GIFT, "The two gifts change hands.")
    for seat in SEATS:
        given, received = gifts[seat], gifts[1 - seat]
        step.whisper(seat, DUET_GIFT, "{0} gives the {1} and receives the {2}.", NAMES[seat], given, received)
        at = _trade(at, seat, given, received)
    if len(at.trick) == 1:
        step.log(DUET_GIFT_FOLLOW, _NEW_HAND, NAMES[1 - at.leader], at.trick[0].suit_name)
    return at._replace(gift=None)


_NEW_HAND = "{0} must follow with {1} if the hand has any as it is now."


def _trade(at: Layout, seat: int, out: DuetCard, new: DuetCard) -> Layout:
    known = in_order((*(card for card in at.known[seat] if card is not out), new))
    hand = exchanged(at.hands[seat], out, new)
    return at._replace(hands=with_seat(at.hands, seat, hand), known=with_seat(at.known, seat, known))
