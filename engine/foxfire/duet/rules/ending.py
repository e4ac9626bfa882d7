"""The end of the game: the win and its score, the two defeats, and giving up."""

from foxfire.core.rules import RuleBook
from foxfire.core.rulings import Outcome, Ruling, ruling
from foxfire.core.seats import NAMES, SEATS
from foxfire.core.step import Step
from foxfire.core.words import counted
from foxfire.duet.rules.path import place
from foxfire.duet.rules.position import Position
from foxfire.duet.rules.sources import GAME_RULES, PUBLISHER, REVIEW, SUMMARY, summary_and

RULES = RuleBook("Winning and losing")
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

ORDINALS = dict(enumerate(("first", "second", "third", "fourth", "fifth", "sixth"), 1))
"""A name for each round that a game can have."""


def win(position: Position, step: Step) -> None:
    """The board is clear: score the game."""
    cards, tokens = len(position.hands[0]) + len(position.hands[1]), position.path.stock
    parts = [
        (10 * position.level, f"level {position.level}"),
        (cards, f"{counted(cards, 'card')} in hand"),
        (10 if position.round == 2 else 0, "winning in round 2"),
        (3 * tokens, f"{counted(tokens, 'forest token')} in stock"),
    ]
    score = sum(points for points, _ in parts)
    step.log(DUET_WIN, "That was the last gem, and the game is won.")
    step.log(
        DUET_SCORE, "The score is {0}: {1}.", score, tuple(f"{points} for {why}" for points, why in parts if points)
    )
    position.end(Outcome(SEATS, DUET_WIN, f"The path is clear. You win together, with {score} points.", score))


def lose_the_way(position: Position, end: int, step: Step) -> None:
    """The tracker has left the path, and there is no token to place."""
    template = "The tracker runs past {0} at {1}'s end, and no forest token is left. You lose together."
    lose(position, ruling(DUET_LOST, template, place(position.path.last_open(end)), NAMES[end]), step)


def run_out_of_time(position: Position, step: Step) -> None:
    """The last round has ended with gems on the board."""
    template = f"The {ORDINALS[position.round]} round is over, with {{0}} still on the board. You lose together."
    lose(position, ruling(DUET_TIME, template, counted(position.path.gems_left, "gem")), step)


def may_resign(position: Position) -> bool:
    """A trick collects at most one gem, so more gems than tricks is hopeless."""
    return not position.trick and position.path.gems_left > position.tricks_left


def refuse_resigning(position: Position) -> Ruling:
    """Why the player who has to play a card may not give up."""
    if position.trick:
        return ruling(DUET_RESIGN, "The team can give up only between tricks.")
    return ruling(DUET_RESIGN, "It is too soon to give up, with {0} on the board and {1} to play.", *_race(position))


def resign(position: Position, step: Step) -> None:
    """Give up."""
    lose(
        position,
        ruling(DUET_RESIGN, "With {0} on the board and only {1} to play, you give up.", *_race(position)),
        step,
    )


def lose(position: Position, why: Ruling, step: Step) -> None:
    """End the game in defeat."""
    step.rulings.append(why)
    position.end(Outcome((), why.rule, why.text))


def _race(position: Position) -> tuple[str, str]:
    return counted(position.path.gems_left, "gem"), counted(position.tricks_left, "trick")
