"""The Gift: each player gives the other a card."""

from collections.abc import Mapping
from typing import ClassVar

from foxfire.core.rules import RuleBook
from foxfire.core.seats import NAMES, SEATS
from foxfire.core.step import Step
from foxfire.core.words import Move
from foxfire.duet.cards import DuetCard
from foxfire.duet.rules.following import NEW_HAND
from foxfire.duet.rules.play import Play
from foxfire.duet.rules.position import Position, Trade
from foxfire.duet.rules.power import Power
from foxfire.duet.rules.sources import POWER_DETAILS, SUMMARY
from foxfire.tricks.moves import CardMove, card_moves

RULES = RuleBook("Gift")
_rule = RULES.topic("Gift")

DUET_GIFT = _rule(
    "DUET-GIFT",
    "As soon as $a_rank is played, each player must give the other one hand card. Both choose before either looks, so "
    "you cannot return the card that you are getting.",
    "community",
    "one source",
    source=POWER_DETAILS,
)
DUET_GIFT_FOLLOW = _rule(
    "DUET-GIFT-FOLLOW",
    "A led $rank is answered after the gifts, so it is the new hand that must follow suit. The card just received may "
    "be the answer, and may have to be.",
    "derived",
)
DUET_GIFT_TWO = _rule(
    "DUET-GIFT-TWO", "With two $ranks in a trick, gifts are exchanged twice: once after each.", "derived"
)
DUET_GIFT_LAST = _rule(
    "DUET-GIFT-LAST",
    "There is no exchange unless both players hold a card, so $a_rank does nothing in a round's last trick. Played "
    "second to the trick before, it makes the two last cards change hands.",
    "community",
    "one source",
    source=SUMMARY,
)


class Gift(Power):
    """Asks its player for a card, then the partner, and exchanges the two."""

    name = "Gift"
    summary = "Give each other a card."
    rules, main_rule = RULES, DUET_GIFT
    waiting_for: ClassVar[Mapping[str, str]] = {
        "give": "A Gift has been played, and {0} first has to choose a card to give."
    }

    def when_played(self, play: Play) -> None:
        position, seat, step = play.position, play.seat, play.step
        if not all(position.hands):
            step.log(DUET_GIFT_LAST, "A Gift needs a card in each hand, so the {0} does nothing.", position.trick[-1])
            return
        if position.both_cards_have(self):
            step.log(
                DUET_GIFT_TWO, f"This is the trick's second {position.pair_name}, and it brings a second exchange."
            )
        if len(position.hands[0]) == len(position.hands[1]) == 1:
            step.log(DUET_GIFT_LAST, "Each player has just one card, so those two will change hands.")
        position.ask(seat, "give")

    def choices(self, position: Position, seat: int) -> tuple[Move, ...]:
        return card_moves("give", position.hands[seat])

    def when_chosen(self, play: Play, move: Move) -> None:
        position, seat, step = play.position, play.seat, play.step
        assert isinstance(move, CardMove)
        if position.gift is None:
            _choose_first(position, seat, move.card, step)
        else:
            _exchange(position, (position.gift, move.card) if seat == 1 else (move.card, position.gift), step)


def _choose_first(position: Position, seat: int, card: DuetCard, step: Step) -> None:
    """The card stays in the hand for now, and the partner is told the same whichever it is."""
    step.log(DUET_GIFT, "{0} has chosen a gift. {1} must choose one without seeing it.", NAMES[seat], NAMES[1 - seat])
    step.whisper(seat, DUET_GIFT, "{0}'s gift will be the {1}.", NAMES[seat], card)
    position.gift = card
    position.ask(1 - seat, "give")


def _exchange(position: Position, gifts: tuple[DuetCard, DuetCard], step: Step) -> None:
    """`gifts` holds South's choice, then North's."""
    step.log(DUET_GIFT, "The two gifts change hands.")
    for seat in SEATS:
        given, received = gifts[seat], gifts[1 - seat]
        step.whisper(seat, DUET_GIFT, "{0} gives the {1} and receives the {2}.", NAMES[seat], given, received)
        position.trade_card(seat, given, received)
        position.trades = (*position.trades, Trade(position.trick[-1], seat, given, received, is_gift=True))
    if len(position.trick) == 1:
        step.log(DUET_GIFT_FOLLOW, NEW_HAND, NAMES[1 - position.leader], position.trick[0].suit_name)
    position.gift = None
