"""The two powers that act once a trick has a winner: the Treasure and the Swan."""

from foxfire.core.seats import NAMES, with_seat
from foxfire.core.step import Step
from foxfire.core.words import counted
from foxfire.fox.cards import SWAN, TREASURE, FoxCard
from foxfire.fox.rules.book import RULES
from foxfire.fox.rules.position import Match
from foxfire.fox.rules.scoring import FOX_END
from foxfire.tricks.trick import Trick

FOX_NEXT_LEAD = RULES.add(
    "A trick", "FOX-NEXT-LEAD", "The winner of a trick leads the next one, unless a Swan lost it.", "rulebook"
)
FOX_TREASURE = RULES.add(
    "Treasure (7)",
    "FOX-TREASURE",
    "Each 7 in a trick is worth 1 point, at once, to the player who takes the trick. Who played it makes no "
    "difference.",
    "rulebook",
)

_rule = RULES.topic("Swan (1)")

FOX_SWAN = _rule(
    "FOX-SWAN",
    "If you lose a trick with a 1, led or followed, you must lead the next trick. The lost trick still goes to its "
    "winner.",
    "rulebook",
)
FOX_SWAN_WINS = _rule(
    "FOX-SWAN-WINS",
    "A 1 that takes its trick has no use for its power: its player leads as any winner does.",
    "derived",
)
FOX_SWAN_TWO = _rule("FOX-SWAN-TWO", "With two 1s in a trick, the player who loses it leads the next.", "rulebook")
FOX_SWAN_LAST = _rule(
    "FOX-SWAN-LAST", "A 1 that loses the 13th trick gains nothing: it has no say in the next round.", "derived"
)


def collect_treasures(match: Match, trick: Trick[FoxCard], step: Step) -> Match:
    """Give the winner a point for each 7 in the trick."""
    sevens = tuple([card for card in trick.cards if card.rank == TREASURE])
    if not sevens:
        return match
    seat, gain = trick.winner, len(sevens)
    score = match.scores[seat] + gain
    step.log(
        FOX_TREASURE,
        "{0} scores {1} for the Treasure in the trick: the {2}.",
        NAMES[seat],
        counted(gain, "point"),
        sevens,
    )
    if match.scores[seat] < match.target <= score:
        template = "{0} has reached {1}, but totals count only once the round has been scored."
        step.log(FOX_END, template, NAMES[seat], match.target)
    treasures = with_seat(match.treasures, seat, match.treasures[seat] + gain)
    return match._replace(scores=with_seat(match.scores, seat, score), treasures=treasures)


def next_leader(trick: Trick[FoxCard], ends_round: bool, step: Step) -> int:
    """Who leads after this trick: the winner, unless the losing card is a 1."""
    winner, loser = trick.winner, 1 - trick.winner
    best, lost = trick.card_of(winner), trick.card_of(loser)
    if ends_round:
        if lost.rank == SWAN:
            step.log(FOX_SWAN_LAST, "The {0} is a losing Swan, but the round has no trick left to lead.", lost)
        return winner
    if lost.rank == SWAN:
        if best.rank == SWAN:
            step.log(FOX_SWAN_TWO, "The {0} and the {1} are both Swans. Only the one that lost counts.", *trick.cards)
        step.log(FOX_SWAN, "{0} lost with a Swan, the {1}, and so leads next.", NAMES[loser], lost)
        return loser
    if best.rank == SWAN:
        step.log(FOX_SWAN_WINS, "The {0} is a Swan, but it won, so its power does nothing.", best)
    step.log(FOX_NEXT_LEAD, "As the winner, {0} leads next.", NAMES[winner])
    return winner
