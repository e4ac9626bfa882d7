"""Two different powers in one trick that both steer the tracker."""

from dataclasses import replace

from foxfire.core.rules import Rule, RuleBook
from foxfire.core.seats import NAMES
from foxfire.core.step import Step
from foxfire.core.words import in_words, listed
from foxfire.duet.cards import DuetCard
from foxfire.duet.rules.distance import distances
from foxfire.duet.rules.sources import (
    SUMMARY,
)
from foxfire.tricks.cards import Deck
from foxfire.tricks.power import filled

RULES = RuleBook("Two powers")
_rule = RULES.topic("Two powers")

DUET_COMBINE = _rule(
    "DUET-COMBINE",
    "$first and $second in one trick both work: the tracker $moves.",
    "community",
    "one source",
    source=SUMMARY,
)


def both_steer(led: DuetCard, answer: DuetCard) -> bool:
    """Whether the two cards have different powers, each of which gives the winner a choice."""
    return led.character != answer.character and _steers(led) and _steers(answer)


def _steers(card: DuetCard) -> bool:
    return card.power.steers_tracker and not card.power.is_home_made


def log_choice(led: DuetCard, answer: DuetCard, winner: int, step: Step) -> None:
    """Tell what the two powers together let the winner choose."""
    lower, higher = sorted((led, answer), key=lambda card: card.rank)
    choice = _choice(distances(led, answer, winner), "move {0} either way", "stay")
    template = f"With a {lower.character} and a {higher.character}, {{0}} may {choice}."
    step.log(DUET_COMBINE, template, NAMES[winner], NAMES[1 - winner])


def stated_rules(deck: Deck[DuetCard]) -> list[Rule]:
    """The rule as the book states it, under the higher of the two powers. A deck with no such pair has none."""
    steering = [card for card in deck.one_of_each_rank if _steers(card)]
    if len({card.character for card in steering}) < 2:
        return []
    if len(steering) > 2:
        moves = "moves in either direction, by any number of spaces that the Gazelle allows"
        (rule,) = filled(RULES, first="A Musician", second="a Gazelle", moves=moves)
        return [replace(rule, topic="Gazelle")]
    lower, higher = steering
    moves = _choice(distances(lower, higher, winner=0), "moves {0} in either direction", "stays")
    (rule,) = filled(RULES, first=lower.power.a_rank.capitalize(), second=higher.power.a_rank, moves=moves)
    return [replace(rule, topic=higher.character)]


def _choice(options: tuple[int, ...], move: str, stay: str) -> str:
    """The options in words, such as "move one space either way, or stay"."""
    lengths = [length for length in options if length > 0]
    if not lengths:
        return stay
    spaces = listed(map(in_words, lengths), "or") + (" space" if lengths == [1] else " spaces")
    return move.format(spaces) + (f", or {stay}" if 0 in options else "")
