"""The Witch, and with her the question of who takes a trick."""

from foxfire.core.seats import NAMES
from foxfire.core.step import Step
from foxfire.fox.cards import FOX, WITCH, FoxCard
from foxfire.fox.rules.book import RULES
from foxfire.tricks.trick import Trick, answer_wins, log_winner

FOX_WINNER = RULES.add(
    "A trick",
    "FOX-WINNER",
    "The higher trump takes the trick. If neither card is a trump, the higher card of the lead suit takes it. A card "
    "of the third suit always loses, however high it is.",
    "rulebook",
)

_rule = RULES.topic("Witch (9)")

FOX_WITCH = _rule(
    "FOX-WITCH",
    "When a trick is judged and just one of its cards is a 9, that card counts as the 9 of trump, whoever played it. "
    "The trump suit stays as it is.",
    "rulebook",
)
FOX_WITCH_SUIT = _rule(
    "FOX-WITCH-SUIT",
    "Until the trick is judged, a 9 belongs to its printed suit. Led, it asks for that suit. It cannot stand in for "
    "a trump when trump is led, and it does not count as a trump in your hand.",
    "rulebook",
)
FOX_WITCH_RANK = _rule(
    "FOX-WITCH-RANK",
    "A lone Witch is still a 9. Only the 10 and the 11 of trump beat her; the 10 and 11 of her own suit do not, "
    "unless that suit is trump.",
    "derived",
)
FOX_WITCH_TWO = _rule(
    "FOX-WITCH-TWO",
    "Two 9s in a trick cancel each other's power. If one is printed in the trump suit it wins; if not, the led one "
    "does.",
    "rulebook",
)
FOX_WITCH_DECREE = _rule(
    "FOX-WITCH-DECREE",
    "A lone Witch joins whatever suit is trump when the trick is judged, so a Fox cannot escape her by changing it. "
    "A 9 that lies as the decree is not in the trick and cancels nothing.",
    "derived",
)


def follower_wins(led: FoxCard, answer: FoxCard, trump: str) -> bool:
    """Whether the second card takes the trick. A lone 9 counts as a trump."""
    led_suit = trump if led.rank == WITCH and answer.rank != WITCH else led.suit
    answer_suit = trump if answer.rank == WITCH and led.rank != WITCH else answer.suit
    return answer_wins(led_suit, led.rank, answer_suit, answer.rank, trump)


def judge(leader: int, led: FoxCard, answer: FoxCard, decree: FoxCard, step: Step) -> Trick[FoxCard]:
    """Find the winner of a trick, and say why."""
    if follower_wins(led, answer, decree.suit):
        winner, best, other = 1 - leader, answer, led
    else:
        winner, best, other = leader, led, answer
    if (led.rank == WITCH) != (answer.rank == WITCH):
        _log_lone_witch(winner, best, other, decree, step)
    else:
        if led.rank == WITCH:
            template = "The {0} and the {1} are both Witches, so neither power works: each keeps her printed suit."
            step.log(FOX_WITCH_TWO, template, led, answer)
        log_winner(step, FOX_WINNER, winner, best, other, decree)
    return Trick(leader, (led, answer), winner, decree.suit)


def _log_lone_witch(winner: int, best: FoxCard, other: FoxCard, decree: FoxCard, step: Step) -> None:
    witch, rival = (best, other) if best.rank == WITCH else (other, best)
    step.log(FOX_WITCH, "The {0} is the only Witch here, so she counts as a trump ({1}).", witch, decree.suit_name)
    if rival.rank == FOX:
        step.log(FOX_WITCH_DECREE, "Whatever the {0} does to the decree, the Witch joins the trump suit.", rival)
    elif decree.rank == WITCH:
        step.log(FOX_WITCH_DECREE, "The {0} is the decree, not part of the trick, and does not cancel her.", decree)
    if witch is other:
        template = "As a trump she is still a 9, and the {0} is a higher trump."
    elif rival.suit == decree.suit:
        template = "As a trump she is still a 9, which is higher than the {0}."
    else:
        template = "As a trump she beats any card that is not one, such as the {0}."
    step.log(FOX_WITCH_RANK, template, rival)
    step.log(FOX_WINNER, "{0} takes the trick with the {1}.", NAMES[winner], best)
