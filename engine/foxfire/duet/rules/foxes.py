"""The Foxes: their player chooses who may swap a hand card for the decree."""

from collections.abc import Mapping
from typing import ClassVar

from foxfire.core.rules import RuleBook
from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES, SEATS
from foxfire.core.step import Step
from foxfire.core.words import Move
from foxfire.duet.cards import DuetCard
from foxfire.duet.rules.following import NEW_HAND
from foxfire.duet.rules.moves import ASK
from foxfire.duet.rules.play import Play
from foxfire.duet.rules.position import Position, Trade
from foxfire.duet.rules.power import Power
from foxfire.duet.rules.sources import POWER_DETAILS
from foxfire.tricks.moves import KEEP, CardMove, card_moves

RULES = RuleBook("Foxes")
_rule = RULES.topic("Foxes")

DUET_FOXES = _rule(
    "DUET-FOXES",
    "As soon as you play $a_rank, choose yourself or your partner. That player alone may swap a hand card for the "
    "decree, or keep the decree as it is. A new trump counts for the trick on the table; the suit led is unchanged.",
    "community",
    "one source",
    source=POWER_DETAILS,
)
DUET_FOXES_FOLLOW = _rule(
    "DUET-FOXES-FOLLOW",
    "If you swap before answering a led $rank, it is your new hand that must follow suit. A swap can rid you of the "
    "suit or bring it to you. A card that is already on the table stays there.",
    "derived",
)
DUET_FOXES_TWO = _rule(
    "DUET-FOXES-TWO",
    "With two $ranks in a trick, each has its own choice and its own swap, the led one first.",
    "derived",
)
DUET_FOXES_LAST = _rule(
    "DUET-FOXES-LAST",
    "The Foxes can choose only a player who holds a card. Led to the last trick, they choose the partner, who must "
    "play the old decree after a swap. Played second to the last trick, they do nothing.",
    "house",
)


class Foxes(Power):
    """Asks who may swap, and then asks that player for the card."""

    name = "Foxes"
    summary = "Pick who may swap the decree."
    rules, main_rule = RULES, DUET_FOXES
    waiting_for: ClassVar[Mapping[str, str]] = {
        "ask": "{0} has played the Foxes, and first has to choose who may swap.",
        "swap": "{0} first has to swap a card for the decree, or keep the decree as it is.",
    }
    changes_decree = True

    def when_played(self, play: Play) -> None:
        position, seat, step = play.position, play.seat, play.step
        if not any(position.hands):
            step.log(DUET_FOXES_LAST, "Nobody has a card left to swap, so the {0} does nothing.", position.trick[-1])
            return
        if position.both_cards_have(self):
            step.log(
                DUET_FOXES_TWO,
                f"This is the trick's second {position.pair_name}, and it brings a second chance to swap.",
            )
        if not position.hands[seat]:
            step.log(DUET_FOXES_LAST, "{0} has no card left, so only {1} can be chosen.", NAMES[seat], NAMES[1 - seat])
        position.ask(seat, "ask")

    def choices(self, position: Position, seat: int) -> tuple[Move, ...]:
        if position.asks == "ask":
            return tuple(ASK[chosen] for chosen in SEATS if position.hands[chosen])
        return (*card_moves("swap", position.hands[seat]), KEEP)

    def when_chosen(self, play: Play, move: Move) -> None:
        position, seat, step = play.position, play.seat, play.step
        if move in ASK:
            _ask(position, seat, ASK.index(move), step)
        elif isinstance(move, CardMove):
            _swap(position, seat, move.card, step)
        else:
            step.log(DUET_FOXES, "{0} does not swap, so the decree is still the {1}.", NAMES[seat], position.decree)

    def refuse_choice(self, position: Position, move: Move) -> Ruling | None:
        if position.asks == "ask" and move in ASK:
            return ruling(DUET_FOXES_LAST, "{0} has no card to swap, and so cannot be chosen.", NAMES[ASK.index(move)])
        return None


def _ask(position: Position, seat: int, chosen: int, step: Step) -> None:
    template = "{0} takes the Foxes' chance to swap." if chosen == seat else "{0} offers {1} the Foxes' chance to swap."
    step.log(DUET_FOXES, template, NAMES[seat], NAMES[chosen])
    position.ask(chosen, "swap")


def _swap(position: Position, seat: int, given: DuetCard, step: Step) -> None:
    taken = position.decree
    template = "{0} takes the {1} into hand and makes the {2} the decree."
    if given.suit != taken.suit:
        template += " {3} are trump, starting with this very trick."
    step.log(DUET_FOXES, template, NAMES[seat], taken, given, given.suit_name)
    if len(position.trick) == 1 and seat != position.leader:
        step.log(DUET_FOXES_FOLLOW, NEW_HAND, NAMES[seat], position.trick[0].suit_name)
    position.trade_card(seat, given, taken)
    position.trades = (*position.trades, Trade(position.trick[-1], seat, given, taken))
    position.decree = given
