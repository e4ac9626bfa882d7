"""The Fox: its player may swap a hand card for the decree."""

from foxfire.core.rules import RuleBook
from foxfire.core.seats import NAMES
from foxfire.core.step import Step
from foxfire.core.words import Move
from foxfire.fox.cards import FoxCard
from foxfire.fox.rules.dealing import note_idle_power
from foxfire.fox.rules.following import FOX_NO_REVOKE, STAYS_LEGAL, would_have_been_owed
from foxfire.fox.rules.play import Play
from foxfire.fox.rules.position import Position, Swap
from foxfire.fox.rules.power import Power
from foxfire.tricks.moves import KEEP, CardMove, card_moves

RULES = RuleBook("Fox")
_rule = RULES.topic("Fox")

FOX_FOX = _rule(
    "FOX-FOX",
    "As soon as you play $a_rank, you may take the decree into your hand and lay any card from your hand face up in "
    "its place. You may also leave it alone.",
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
    "With two $ranks in a trick, the leader decides and then the follower, who may take the card just laid down. The "
    "decree that is left decides the trick.",
    "derived",
)
FOX_FOX_LAST = _rule("FOX-FOX-LAST", "$A_rank that is your last card leaves you nothing to swap.", "derived")


class Fox(Power):
    """Offers a swap with the decree, the moment it is played."""

    name = "Fox"
    summary = "You may swap the decree."
    rules, main_rule = RULES, FOX_FOX
    waiting_for = "{0} has played a Fox, and first has to swap a card for the decree or keep the decree as it is."
    changes_decree = True

    def when_played(self, play: Play) -> None:
        position, seat, step = play.position, play.seat, play.step
        fox = position.trick[-1]
        if not position.hands[seat]:
            step.log(FOX_FOX_LAST, "{0} has no card left to swap, so the {1} does nothing.", NAMES[seat], fox)
            return
        if position.both_cards_have(self):
            step.log(FOX_FOX_TWO, "This is the second Fox, so {0} has the last word on the decree.", NAMES[seat])
        position.ask(seat, "swap")

    def choices(self, position: Position, seat: int) -> tuple[Move, ...]:
        return (*card_moves("swap", position.hands[seat]), KEEP)

    def when_chosen(self, play: Play, move: Move) -> None:
        position, seat, step = play.position, play.seat, play.step
        if isinstance(move, CardMove):
            _swap(position, seat, move.card, step)
        else:
            template = "{0} lets the Fox's chance pass: the decree is still the {1}."
            step.log(FOX_FOX, template, NAMES[seat], position.decree)


def _swap(position: Position, seat: int, given: FoxCard, step: Step) -> None:
    taken = position.decree
    template = "With the Fox, {0} takes the {1} into hand and makes the {2} the decree."
    step.log(FOX_FOX, template, NAMES[seat], taken, given)
    if given.suit != taken.suit:
        step.log(FOX_FOX_NOW, "{0} are trump from now on, starting with this very trick.", given.suit_name)
    note_idle_power(given, step)
    if would_have_been_owed(position, taken):
        step.log(FOX_NO_REVOKE, STAYS_LEGAL, NAMES[seat], taken, position.trick[1])
    position.trade_card(seat, given, taken)
    position.decree = given
    position.swaps = (*position.swaps, Swap(position.trick[-1], taken, given))
