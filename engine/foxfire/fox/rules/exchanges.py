"""The two powers that change a hand the moment they are played: the Fox and the Woodcutter."""

from foxfire.core.seats import NAMES, with_seat
from foxfire.core.step import Step
from foxfire.fox.cards import FOX, WOODCUTTER, FoxCard
from foxfire.fox.rules.book import RULES
from foxfire.fox.rules.dealing import note_idle_power
from foxfire.fox.rules.following import answers
from foxfire.fox.rules.position import Layout, Swap
from foxfire.tricks.cards import exchanged, in_order, without

_rule = RULES.topic("Fox (3)")

FOX_FOX = _rule(
    "FOX-FOX",
    "As soon as you play a 3, you may take the decree into your hand and lay any card from your hand face up in its "
    "place. You may also leave it alone.",
    "rulebook",
)
FOX_FOX_NOW = _rule(
    "FOX-FOX-NOW",
    "A trump suit changed by a Fox counts at once, for the trick on the table, and stays until the next change or "
    "the next deal. The lead suit is not affected.",
    "rulebook",
)
FOX_FOX_TWO = _rule(
    "FOX-FOX-TWO",
    "With two 3s in a trick, the leader decides and then the follower, who may take the card just laid down. The "
    "decree that is left decides the trick.",
    "derived",
)
FOX_FOX_LAST = _rule("FOX-FOX-LAST", "A 3 that is your last card leaves you nothing to swap.", "derived")

_rule = RULES.topic("Woodcutter (5)")

FOX_WOOD = _rule(
    "FOX-WOOD",
    "As soon as you play a 5, you must draw the top card of the pile, then put a card from your hand face down under "
    "the pile. Your opponent sees neither.",
    "rulebook",
)
FOX_WOOD_SAME = _rule(
    "FOX-WOOD-SAME",
    "The card that you put under the pile may be the one you just drew, but not the 5 itself.",
    "derived",
)
FOX_WOOD_TWO = _rule(
    "FOX-WOOD-TWO",
    "With two 5s in a trick both act: the leader draws and discards before the follower plays, then the follower "
    "draws the next card and discards.",
    "derived",
)
FOX_WOOD_LAST = _rule(
    "FOX-WOOD-LAST",
    "A 5 that is your last card draws a card which has to go straight back under the pile.",
    "derived",
    house_note="The table does this for you, without asking.",
)
FOX_WOOD_PILE = _rule(
    "FOX-WOOD-PILE",
    "The pile is six cards again after each Woodcutter, and there are only three Woodcutters. So it never runs out, "
    "and a discard is never drawn again in that round.",
    "derived",
)
FOX_NO_REVOKE = _rule(
    "FOX-NO-REVOKE",
    "A card that was legal when played stays legal, even if its own power then brings you a card that you would have "
    "had to play instead.",
    "derived",
)


def start_fox(at: Layout, seat: int, step: Step) -> Layout:
    """A 3 has been played: offer the swap, if there is a card to swap."""
    if not at.hands[seat]:
        step.log(FOX_FOX_LAST, "{0} has no card left to swap, so the {1} does nothing.", NAMES[seat], at.trick[-1])
        return at
    if len(at.trick) == 2 and at.trick[0].rank == FOX:
        step.log(FOX_FOX_TWO, "This is the second Fox, so {0} has the last word on the decree.", NAMES[seat])
    return at._replace(asks="swap", to_act=seat)


def keep(at: Layout, seat: int, step: Step) -> Layout:
    """Decline the Fox's swap."""
    step.log(FOX_FOX, "{0} lets the Fox's chance pass: the decree is still the {1}.", NAMES[seat], at.decree)
    return at


def swap(at: Layout, seat: int, card: FoxCard, step: Step) -> Layout:
    """Trade a hand card for the decree."""
    template = "With the Fox, {0} takes the {1} into hand and makes the {2} the decree."
    step.log(FOX_FOX, template, NAMES[seat], at.decree, card)
    if card.suit != at.decree.suit:
        step.log(FOX_FOX_NOW, "{0} are trump from now on, starting with this very trick.", card.suit_name)
    note_idle_power(card, step)
    if _would_have_been_owed(at, at.decree):
        step.log(FOX_NO_REVOKE, _STAYS_LEGAL, NAMES[seat], at.decree, at.trick[1])
    hands = with_seat(at.hands, seat, exchanged(at.hands[seat], card, at.decree))
    return at._replace(hands=hands, decree=card, swaps=(*at.swaps, Swap(at.trick[-1], at.decree, card)))


def start_woodcutter(at: Layout, seat: int, step: Step) -> Layout:
    """A 5 has been played: draw, then ask for the discard unless the drawn card is the only one."""
    name, drawn = NAMES[seat], at.pile[0]
    if len(at.trick) == 2 and at.trick[0].rank == WOODCUTTER:
        step.log(FOX_WOOD_TWO, "This is the second Woodcutter, and it acts too.")
    step.log(FOX_WOOD, "For the Woodcutter, {0} draws the top card of the pile.", name)
    step.whisper(seat, FOX_WOOD, "The card drawn is the {0}.", drawn)
    if not at.hands[seat]:
        step.log(FOX_WOOD_LAST, "{0} has no other card, so it goes straight back under the pile.", name)
        return _bury(at._replace(pile=at.pile[1:]), seat, drawn)
    if _would_have_been_owed(at, drawn):
        step.whisper(seat, FOX_NO_REVOKE, _STAYS_LEGAL, name, drawn, at.trick[1])
    hands = with_seat(at.hands, seat, in_order((*at.hands[seat], drawn)))
    return at._replace(hands=hands, pile=at.pile[1:], drawn=drawn, asks="discard", to_act=seat)


def discard(at: Layout, seat: int, card: FoxCard, step: Step) -> Layout:
    """Put a hand card under the pile. The opponent is told the same, whichever card it is."""
    step.log(FOX_WOOD_PILE, "{0} puts a card under the pile, where nobody can draw it this round.", NAMES[seat])
    if card is at.drawn:
        step.whisper(seat, FOX_WOOD_SAME, "It is the {0}: the card just drawn may go straight back.", card)
    else:
        step.whisper(seat, FOX_WOOD, "It is the {0}.", card)
    return _bury(at._replace(hands=with_seat(at.hands, seat, without(at.hands[seat], card)), drawn=None), seat, card)


def _bury(at: Layout, seat: int, card: FoxCard) -> Layout:
    return at._replace(pile=(*at.pile, card), discards=with_seat(at.discards, seat, (*at.discards[seat], card)))


_STAYS_LEGAL = "{0} now holds the {1}, but the {2} was legal when it was played, and it stays."


def _would_have_been_owed(at: Layout, gained: FoxCard) -> bool:
    """Whether the follower, holding `gained` a moment earlier, could not have played the card on the table."""
    if len(at.trick) < 2:
        return False
    led, answer = at.trick
    return answer not in answers(in_order((answer, gained)), led)
