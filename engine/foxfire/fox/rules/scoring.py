"""The end of a round, and of the match."""

from foxfire.core.checks import whole_number
from foxfire.core.rules import RuleBook
from foxfire.core.rulings import Outcome, ruling
from foxfire.core.seats import NAMES, SEATS
from foxfire.core.step import Step
from foxfire.core.words import counted
from foxfire.fox.cards import HAND_SIZE
from foxfire.fox.rules.position import Match, Position
from foxfire.fox.settings import Settings

RULES = RuleBook("A trick", "Scoring and the end")

FOX_ROUND = RULES.add(
    "A trick",
    "FOX-ROUND",
    "A round lasts 13 tricks, with one card from each player in each. Nobody draws to refill a hand.",
    "rulebook",
)

_rule = RULES.topic("Scoring and the end")

FOX_SCORE = _rule(
    "FOX-SCORE",
    "After the 13th trick, score your own tricks. Up to 3 (Humble): 6 points. 4, 5 or 6 (Defeated): 1, 2 or 3 "
    "points. 7 to 9 (Victorious): 6 points. 10 or more (Greedy): nothing.",
    "rulebook",
)
FOX_END = _rule(
    "FOX-END",
    "The match ends when a round has been scored and somebody has 21 points or more. The higher total wins; it does "
    "not matter who got there first.",
    "rulebook",
)
FOX_LENGTH = _rule(
    "FOX-LENGTH",
    "You may agree to play to another total, such as 16 for a short match or 35 for a long one.",
    "rulebook",
)
FOX_TIE = _rule(
    "FOX-TIE",
    "If the match ends with equal totals, the player who gained more in the last round wins. It follows that this "
    "round's Treasures count too.",
    "rulebook",
)
FOX_TIE_AGAIN = _rule(
    "FOX-TIE-AGAIN",
    "If the totals and the last round are both level, the match is a draw. That takes 7 tricks with no Treasure "
    "against 6 tricks with all three, and the rulebook does not cover it.",
    "house",
)

USUAL_TARGET = 21
POINTS = Settings().points
STANDINGS = ("Humble",) * 4 + ("Defeated",) * 3 + ("Victorious",) * 3 + ("Greedy",) * 4


def points(tricks: int) -> int:
    """What this many tricks score at the end of a round, Treasures aside."""
    return POINTS[whole_number("tricks", tricks, 0, HAND_SIZE)]


def standing(tricks: int) -> str:
    """What a player with this many tricks is called: Humble, Defeated, Victorious or Greedy."""
    return STANDINGS[whole_number("tricks", tricks, 0, HAND_SIZE)]


def score_round(position: Position, step: Step) -> None:
    """Score the tricks, then end the match or wait for the next deal."""
    step.log(FOX_ROUND, "All 13 tricks have been played, and the round is over.")
    table = position.match.deck.settings.points
    for seat in SEATS:
        tricks = position.tricks[seat]
        taken, scored = counted(tricks, "trick"), counted(table[tricks], "point")
        step.log(FOX_SCORE, "{0} is {1}, with {2}: {3}.", NAMES[seat], STANDINGS[tricks], taken, scored)
        for power in position.match.deck.kinds:
            power.log_score(position.match, seat, step)
    south, north = (position.match.scores[seat] + table[position.tricks[seat]] for seat in SEATS)
    match = position.match = position.match._replace(scores=(south, north))
    if max(south, north) < match.target:
        template = "South has {0} and North has {1}. Nobody has {2}, so play goes on."
        step.log(FOX_END, template, south, north, match.target)
        position.ask(1 - match.dealer, "deal")
    else:
        position.end(_verdict(match, position.tricks, step))


def _verdict(match: Match, tricks: tuple[int, int], step: Step) -> Outcome:
    scores = match.scores
    gains = [match.deck.settings.points[tricks[seat]] + match.treasures[seat] + match.bonuses[seat] for seat in SEATS]
    winners: tuple[int, ...] = ()
    if scores[0] != scores[1]:
        winners = (scores.index(max(scores)),)
        final = ruling(
            FOX_END, "{0} wins the match, by {1} points to {2}.", NAMES[winners[0]], max(scores), min(scores)
        )
    elif gains[0] != gains[1]:
        winners = (gains.index(max(gains)),)
        template = "Both have {0} points. {1} wins the match for the better last round, {2} points to {3}."
        final = ruling(FOX_TIE, template, scores[0], NAMES[winners[0]], max(gains), min(gains))
    else:
        template = "Both have {0} points, and both gained {1} in the last round. We call that a draw."
        final = ruling(FOX_TIE_AGAIN, template, scores[0], gains[0])
    step.rulings.append(final)
    return Outcome(winners, final.rule, final.text)
