"""The Royal Heir: when it is led, any card may answer."""

from foxfire.core.rules import RuleBook
from foxfire.core.rulings import Ruling
from foxfire.core.seats import NAMES
from foxfire.core.step import Step
from foxfire.duet.cards import DuetCard, Hand
from foxfire.duet.rules import following
from foxfire.duet.rules.play import Play
from foxfire.duet.rules.position import Position
from foxfire.duet.rules.power import Power
from foxfire.duet.rules.sources import POWER_DETAILS
from foxfire.tricks.trick import of_suit

RULES = RuleBook("Royal Heir")
_rule = RULES.topic("Royal Heir")

DUET_HEIR = _rule(
    "DUET-HEIR",
    "When $a_rank is led, the partner may answer with any card, whether of its suit or not. The trick is judged as "
    "usual. $A_rank played second has no power.",
    "community",
    "one source",
    source=POWER_DETAILS,
)


class RoyalHeir(Power):
    """Frees the partner from following suit."""

    name = "Royal Heir"
    summary = "Led, any card may answer it."
    rules, main_rule = RULES, DUET_HEIR

    def answers(self, hand: Hand, led: DuetCard) -> Hand:
        return hand

    # The rest explains that one decision.

    def when_played(self, play: Play) -> None:
        position, seat, step = play.position, play.seat, play.step
        if len(position.trick) == 1:
            step.log(DUET_HEIR, "It is a Royal Heir, so {0} may answer with any card.", NAMES[1 - seat])
        else:
            step.log(DUET_HEIR, "Played second, the {0} has no power.", position.trick[1])

    def refuse_answer(self, position: Position, seat: int, card: DuetCard) -> Ruling:
        usual = super().refuse_answer(position, seat, card)
        return usual._replace(template=usual.template + " A Royal Heir frees only the player who answers it.")

    def log_answer(self, position: Position, seat: int, card: DuetCard, step: Step) -> None:
        led = position.trick[0]
        if card.suit == led.suit:
            following.log_answer(seat, led, card, step)
            return
        step.log(DUET_HEIR, "{0} answers the Royal Heir with the {1}.", NAMES[seat], card)
        if of_suit(position.hands[seat], led.suit):  # this would give away a suit, so only the player is told
            template = "Against any other lead of {1}, {0} would have had to follow."
            step.whisper(seat, DUET_HEIR, template, NAMES[seat], led.suit_name)
