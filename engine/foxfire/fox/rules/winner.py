"""Who takes a trick."""

from foxfire.core.rules import RuleBook
from foxfire.core.seats import NAMES
from foxfire.core.step import Step
from foxfire.fox.cards import FoxCard
from foxfire.fox.rules.position import Position
from foxfire.tricks.power import distinct
from foxfire.tricks.trick import Trick, answer_wins, log_winner

RULES = RuleBook("A trick")
_rule = RULES.topic("A trick")

FOX_WINNER = _rule(
    "FOX-WINNER",
    "The higher trump takes the trick. If neither card is a trump, the higher card of the lead suit takes it. A card "
    "of the third suit always loses, however high it is.",
    "rulebook",
)


def follower_wins(led: FoxCard, answer: FoxCard, trump: str) -> bool:
    """Whether the second card takes the trick."""
    first, second = led.power, answer.power
    if not (first.may_change_winner or second.may_change_winner):
        return answer_wins(led.suit, led.rank, answer.suit, answer.rank, trump)
    if (led_wins := first.beats(answer, True)) is not None:
        return not led_wins
    if (wins := second.beats(led, False)) is not None:
        return wins
    led_suit = trump if first.counts_as_trump(answer) else led.suit
    answer_suit = trump if second.counts_as_trump(led) else answer.suit
    return answer_wins(led_suit, first.counts_as_rank(answer), answer_suit, second.counts_as_rank(led), trump)


def judge(position: Position, step: Step) -> Trick[FoxCard]:
    """Find the winner of the trick on the table, and say why."""
    (led, answer), leader, decree = position.trick, position.leader, position.decree
    if follower_wins(led, answer, decree.suit):
        winner, won, lost = 1 - leader, answer, led
    else:
        winner, won, lost = leader, led, answer
    trick = Trick(leader, (led, answer), winner, decree.suit)
    is_explained = False
    if led.power.may_change_winner or answer.power.may_change_winner:
        for power in distinct(led.power, answer.power):
            power.log_count(trick, decree, step)
        is_explained = _counts_otherwise(led, answer, True) or _counts_otherwise(answer, led, False)
    if is_explained:
        step.log(FOX_WINNER, "{0} takes the trick with the {1}.", NAMES[winner], won)
    else:
        log_winner(step, FOX_WINNER, winner, won, lost, decree)
    return trick


def _counts_otherwise(card: FoxCard, rival: FoxCard, was_led: bool) -> bool:
    power = card.power
    return power.may_change_winner and (
        power.counts_as_trump(rival)
        or power.beats(rival, was_led) is not None
        or power.counts_as_rank(rival) != card.rank
    )
