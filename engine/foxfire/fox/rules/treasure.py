"""The Treasure: a point for the player who takes it in a trick."""

from foxfire.core.rules import RuleBook
from foxfire.core.seats import NAMES, with_seat
from foxfire.core.step import Step
from foxfire.core.words import counted
from foxfire.fox.rules.play import Play
from foxfire.fox.rules.position import Match
from foxfire.fox.rules.power import Power
from foxfire.fox.rules.scoring import FOX_END

RULES = RuleBook("Treasure")
_rule = RULES.topic("Treasure")

FOX_TREASURE_KEEP = _rule(
    "FOX-TREASURE-KEEP",
    "Treasure points are extra to the points for tricks, and even a Greedy player keeps them. $A_rank that is never "
    "played scores nothing.",
    "derived",
)
FOX_TREASURE = _rule(
    "FOX-TREASURE",
    "Each $rank in a trick is worth 1 point, at once, to the player who takes the trick. Who played it makes no "
    "difference.",
    "rulebook",
)


class Treasure(Power):
    """Scores at once for the winner of its trick."""

    name = "Treasure"
    summary = "1 point to the trick's winner."
    rules, main_rule = RULES, FOX_TREASURE

    def after_trick(self, play: Play) -> None:
        treasures = tuple(filter(self.is_on, play.cards))
        if play.card is not treasures[0]:  # two Treasures are scored together, by the first
            return
        position, step = play.position, play.step
        match, seat, gain = position.match, int(play.winner), len(treasures)
        template = "{0} scores {1} for the Treasure in the trick: the {2}."
        step.log(FOX_TREASURE, template, NAMES[seat], counted(gain, "point"), treasures)
        score = match.scores[seat] + gain
        if match.scores[seat] < match.target <= score:
            template = "{0} has reached {1}, but totals count only once the round has been scored."
            step.log(FOX_END, template, NAMES[seat], match.target)
        position.match = match._replace(
            scores=with_seat(match.scores, seat, score),
            treasures=with_seat(match.treasures, seat, match.treasures[seat] + gain),
        )

    def log_score(self, match: Match, seat: int, step: Step) -> None:
        if kept := match.treasures[seat]:
            step.log(FOX_TREASURE_KEEP, "{0} also keeps {1} from Treasures.", NAMES[seat], counted(kept, "point"))
