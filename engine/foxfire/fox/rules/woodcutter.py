"""The Woodcutter: its player draws a card from the pile, and puts one under it."""

from foxfire.core.rules import RuleBook
from foxfire.core.seats import NAMES, with_seat
from foxfire.core.words import Move, in_words
from foxfire.fox.cards import FoxCard
from foxfire.fox.rules.following import FOX_NO_REVOKE, STAYS_LEGAL, would_have_been_owed
from foxfire.fox.rules.play import Play
from foxfire.fox.rules.position import Position
from foxfire.fox.rules.power import Power
from foxfire.tricks.cards import Deck, in_order, without
from foxfire.tricks.moves import CardMove, card_moves

RULES = RuleBook("Woodcutter")
_rule = RULES.topic("Woodcutter")

FOX_WOOD = _rule(
    "FOX-WOOD",
    "As soon as you play $a_rank, you must draw the top card of the pile, then put a card from your hand face down "
    "under the pile. Your opponent sees neither.",
    "rulebook",
)
FOX_WOOD_SAME = _rule(
    "FOX-WOOD-SAME",
    "The card that you put under the pile may be the one you just drew, but not the $rank itself.",
    "derived",
)
FOX_WOOD_TWO = _rule(
    "FOX-WOOD-TWO",
    "With two $ranks in a trick both act: the leader draws and discards before the follower plays, then the follower "
    "draws the next card and discards.",
    "derived",
)
FOX_WOOD_LAST = _rule(
    "FOX-WOOD-LAST",
    "$A_rank that is your last card draws a card which has to go straight back under the pile.",
    "derived",
    house_note="The table does this for you, without asking.",
)
FOX_WOOD_PILE = _rule(
    "FOX-WOOD-PILE",
    "The pile is six cards again after each Woodcutter$so_it_lasts.",
    "derived",
)


class Woodcutter(Power):
    """Draws the moment it is played, and then asks for a discard."""

    name = "Woodcutter"
    summary = "Draw one, discard one."
    rules, main_rule = RULES, FOX_WOOD
    waiting_for = "{0} has played a Woodcutter, and first has to discard a card."

    def when_played(self, play: Play) -> None:
        position, seat, step = play.position, play.seat, play.step
        player, drawn = NAMES[seat], position.pile[0]
        if position.both_cards_have(self):
            step.log(FOX_WOOD_TWO, "This is the second Woodcutter, and it acts too.")
        step.log(FOX_WOOD, "For the Woodcutter, {0} draws the top card of the pile.", player)
        step.whisper(seat, FOX_WOOD, "The card drawn is the {0}.", drawn)
        position.pile = position.pile[1:]
        position.draws = with_seat(position.draws, seat, (*position.draws[seat], drawn))
        if not position.hands[seat]:
            step.log(FOX_WOOD_LAST, "{0} has no other card, so it goes straight back under the pile.", player)
            _put_under_pile(position, seat, drawn)
            return
        if would_have_been_owed(position, drawn):
            step.whisper(seat, FOX_NO_REVOKE, STAYS_LEGAL, player, drawn, position.trick[1])
        position.set_hand(seat, in_order((*position.hands[seat], drawn)))
        position.drawn = drawn
        position.ask(seat, "discard")

    def choices(self, position: Position, seat: int) -> tuple[Move, ...]:
        return card_moves("discard", position.hands[seat])

    def when_chosen(self, play: Play, move: Move) -> None:
        position, seat, step = play.position, play.seat, play.step
        assert isinstance(move, CardMove)
        # The opponent is told the same, whichever card it is.
        template = "{0} puts a card under the pile, where nobody can draw it this round."
        if play.card.deck.has_home_made_powers:  # they may draw too
            template = "{0} puts a card under the pile."
        step.log(FOX_WOOD_PILE, template, NAMES[seat])
        if move.card is position.drawn:
            step.whisper(seat, FOX_WOOD_SAME, "It is the {0}: the card just drawn may go straight back.", move.card)
        else:
            step.whisper(seat, FOX_WOOD, "It is the {0}.", move.card)
        position.set_hand(seat, without(position.hands[seat], move.card))
        position.drawn = None
        _put_under_pile(position, seat, move.card)

    def gaps(self, deck: Deck[FoxCard]) -> dict[str, str]:
        if deck.has_home_made_powers:
            return {"so_it_lasts": ", so it never runs out"}
        return {
            "so_it_lasts": f", and there are only {in_words(3 * len(deck.ranks_of(self.name)))} Woodcutters. So it "
            "never runs out, and a discard is never drawn again in that round"
        }


def _put_under_pile(position: Position, seat: int, card: FoxCard) -> None:
    position.pile = (*position.pile, card)
    position.discards = with_seat(position.discards, seat, (*position.discards[seat], card))
