"""The end of the game: the win and its score, the two defeats, and giving up."""

from foxfire.core.rulings import Outcome, Ruling, ruling
from foxfire.core.seats import NAMES, SEATS
from foxfire.core.step import Step
from foxfire.core.words import counted
from foxfire.duet.rules.book import GAME_RULES, PUBLISHER, REVIEW, RULES, SUMMARY, summary_and
from foxfire.duet.rules.path import place
from foxfire.duet.rules.position import Layout

_rule = RULES.topic("Winning and losing")

DUET_WIN = _rule(
    "DUET-WIN",
    "You both win as soon as the last gem leaves the board, even with cards in hand, and even if a refill was about "
    "to come. No fixed number of gems is needed.",
    "community",
    "two sources",
    source=summary_and(REVIEW),
)
DUET_LOST = _rule(
    "DUET-LOST",
    "You both lose if the tracker leaves the path when the stock has no forest token. Using up the last token does "
    "not end the game.",
    "community",
    "two sources",
    source=summary_and(PUBLISHER),
)
DUET_TIME = _rule(
    "DUET-TIME",
    "You both lose if the third round ends with a gem on the board.",
    "community",
    "two sources",
    source=summary_and(GAME_RULES),
)
DUET_RESIGN = _rule(
    "DUET-RESIGN",
    "You may give up a game that can no longer be won.",
    "community",
    "one source",
    source=SUMMARY,
    house_note="The player about to lead may do so, once there are more gems on the board than tricks left to play.",
)
DUET_SCORE = _rule(
    "DUET-SCORE",
    "A win scores ten times the level, 1 for each card left in the two hands, 3 for each forest token in stock, and "
    "10 more if it comes in round 2. A defeat has no score.",
    "community",
    "two sources",
    source=summary_and(GAME_RULES),
)


def win(at: Layout, step: Step) -> Layout:
    """The board is clear: score the game."""
    cards, tokens = len(at.hands[0]) + len(at.hands[1]), at.path.stock
    parts = [
        (10 * at.level, f"level {at.level}"),
        (cards, f"{counted(cards, 'card')} in hand"),
        (10 if at.round == 2 else 0, "winning in round 2"),
        (3 * tokens, f"{counted(tokens, 'forest token')} in stock"),
    ]
    score = sum(points for points, _ in parts)
    step.log(DUET_WIN, "That was the last gem, and the game is won.")
    step.log(
        DUET_SCORE, "The score is {0}: {1}.", score, tuple(f"{points} for {why}" for points, why in parts if points)
    )
    return _ended(at, Outcome(SEATS, DUET_WIN, f"The path is clear. You win together, with {score} points.", score))


def lose_the_way(at: Layout, end: int, step: Step) -> Layout:
    """The tracker has left the path, and there is no token to place."""
    template = "The tracker runs past {0} at {1}'s end, and no forest token is left. You lose together."
    return lose(at, ruling(DUET_LOST, template, place(at.path.last_open(end)), NAMES[end]), step)


def run_out_of_time(at: Layout, step: Step) -> Layout:
    """The last round has ended with gems on the board."""
    template = "The third round is over, with {0} still on the board. You lose together."
    return lose(at, ruling(DUET_TIME, template, counted(at.path.gems_left, "gem")), step)


def may_resign(at: Layout) -> bool:
    """A trick collects at most one gem, so more gems than tricks is hopeless."""
    return not at.trick and at.path.gems_left > at.tricks_left


def refuse_resigning(at: Layout) -> Ruling:
    """Why the player who has to play a card may not give up."""
    if at.trick:
        return ruling(DUET_RESIGN, "The team can give up only between tricks.")
    return ruling(DUET_RESIGN, "It is too soon to give up, with {0} on the board and {1} to play.", *_race(at))


def resign(at: Layout, step: Step) -> Layout:
    """Give up."""
    return lose(at, ruling(DUET_RESIGN, "With {0} on the board and only {1} to play, you give up.", *_race(at)), step)


def lose(at: Layout, why: Ruling, step: Step) -> Layout:
    """End the game in defeat."""
    step.rulings.append(why)
    return _ended(at, Outcome((), why.rule, why.text))


def _race(at: Layout) -> tuple[str, str]:
    return counted(at.path.gems_left, "gem"), counted(at.tricks_left, "trick")


def _ended(at: Layout, outcome: Outcome) -> Layout:
    return at._replace(outcome=outcome, asks="nothing", to_act=None)
