"""The Swan: lose a trick with it, and you lead the next."""

from foxfire.core.rules import RuleBook
from foxfire.core.seats import NAMES
from foxfire.core.step import Step
from foxfire.fox.cards import FoxCard
from foxfire.fox.rules.power import Power
from foxfire.tricks.trick import Trick

RULES = RuleBook("Swan")
_rule = RULES.topic("Swan")

FOX_SWAN = _rule(
    "FOX-SWAN",
    "If you lose a trick with $a_rank, led or followed, you must lead the next trick. The lost trick still goes to its "
    "winner.",
    "rulebook",
)
FOX_SWAN_WINS = _rule(
    "FOX-SWAN-WINS",
    "$A_rank that takes its trick has no use for its power: its player leads as any winner does.",
    "derived",
)
FOX_SWAN_TWO = _rule(
    "FOX-SWAN-TWO", "With two ${rank}s in a trick, the player who loses it leads the next.", "rulebook"
)
FOX_SWAN_LAST = _rule(
    "FOX-SWAN-LAST", "$A_rank that loses the 13th trick gains nothing: it has no say in the next round.", "derived"
)


class Swan(Power):
    """Takes the next lead by losing."""

    name = "Swan"
    summary = "If it loses, you lead next."
    rules, main_rule = RULES, FOX_SWAN

    def next_leader(self, trick: Trick[FoxCard], ends_round: bool, step: Step) -> int | None:
        loser = 1 - trick.winner
        won, lost = trick.card_of(trick.winner), trick.card_of(loser)
        if lost.power is not self:
            if not ends_round:
                step.log(FOX_SWAN_WINS, "The {0} is a Swan, but it won, so its power does nothing.", won)
            return None
        if ends_round:
            step.log(FOX_SWAN_LAST, "The {0} is a losing Swan, but the round has no trick left to lead.", lost)
            return None
        if won.power is self:
            step.log(FOX_SWAN_TWO, "The {0} and the {1} are both Swans. Only the one that lost counts.", *trick.cards)
        step.log(FOX_SWAN, "{0} lost with a Swan, the {1}, and so leads next.", NAMES[loser], lost)
        return loser
