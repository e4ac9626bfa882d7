"""The Swan: lose a trick with it, and you lead the next."""

from foxfire.core.rules import RuleBook
from foxfire.core.seats import NAMES
from foxfire.fox.rules.play import Play
from foxfire.fox.rules.power import Power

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
FOX_SWAN_TWO = _rule("FOX-SWAN-TWO", "With two $ranks in a trick, the player who loses it leads the next.", "rulebook")
FOX_SWAN_LAST = _rule(
    "FOX-SWAN-LAST", "$A_rank that loses the 13th trick gains nothing: it has no say in the next round.", "derived"
)


class Swan(Power):
    """Takes the next lead by losing."""

    name = "Swan"
    summary = "If it loses, you lead next."
    rules, main_rule = RULES, FOX_SWAN

    def next_leader(self, play: Play) -> int | None:
        log, is_one_of_two = play.step.log, self.is_on(play.rival)
        if play.won:
            if not play.ends_round and not is_one_of_two:
                log(FOX_SWAN_WINS, "The {0} is a Swan, but it won, so its power does nothing.", play.card)
            return None
        if play.ends_round:
            log(FOX_SWAN_LAST, "The {0} is a losing Swan, but the round has no trick left to lead.", play.card)
            return None
        if is_one_of_two:
            log(FOX_SWAN_TWO, "The {0} and the {1} are both Swans. Only the one that lost counts.", *play.cards)
        log(FOX_SWAN, "{0} lost with a Swan, the {1}, and so leads next.", NAMES[play.seat], play.card)
        return play.seat
