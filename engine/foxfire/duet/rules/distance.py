"""Who takes a trick, and how far that sends the tracker."""

from foxfire.core.rules import RuleBook
from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES
from foxfire.core.step import Step
from foxfire.core.words import counted, listed
from foxfire.duet.cards import DUET_PAWS, DuetCard
from foxfire.duet.rules.moves import signed
from foxfire.duet.rules.path import end_of, toward
from foxfire.duet.rules.sources import CARD_LIST, GAME_RULES, PUBLISHER, summary_and
from foxfire.tricks.power import CardPower, distinct
from foxfire.tricks.trick import answer_wins

RULES = RuleBook("A trick", "Moving and collecting")

DUET_WINNER = RULES.add(
    "A trick",
    "DUET-WINNER",
    "A trump takes the trick from any other suit. Between two cards of one suit the higher takes it. Otherwise the "
    "led card does.",
    "community",
    "two sources",
    source=summary_and("Just Push Start", CARD_LIST),
)
DUET_MOVE = RULES.add(
    "Moving and collecting",
    "DUET-MOVE",
    "After each trick the tracker moves toward the player who took it, one space for every paw on the two cards. It "
    "cannot stop short, and the cards' numbers do not count.",
    "community",
    "two sources",
    source=summary_and(PUBLISHER, GAME_RULES),
)


def winner_of(leader: int, led: DuetCard, answer: DuetCard, trump: str) -> int:
    """The seat that takes a trick."""
    return 1 - leader if answer_wins(led.suit, led.rank, answer.suit, answer.rank, trump) else leader


def lengths(led: DuetCard, answer: DuetCard) -> set[int]:
    """The numbers of spaces that the winner may move the tracker."""
    first, second = led.power, answer.power
    if first.sets_lengths and second.sets_lengths:
        return first.lengths(led, answer) | second.lengths(led, answer)
    return (first if first.sets_lengths else second).lengths(led, answer)


def directions(led: DuetCard, answer: DuetCard, winner: int) -> set[int]:
    """The directions in which the winner may move the tracker."""
    first, second = led.power, answer.power
    if first.sets_directions and second.sets_directions:
        return first.directions(winner) | second.directions(winner)
    return (first if first.sets_directions else second).directions(winner)


def distances(led: DuetCard, answer: DuetCard, winner: int) -> tuple[int, ...]:
    """Every move that the winner may make with the tracker, from the most southward to the most northward."""
    ways = directions(led, answer, winner)
    return tuple(sorted({length * way for length in lengths(led, answer) for way in ways}))


def log_paws(led: DuetCard, answer: DuetCard, step: Step) -> None:
    """Count the paws."""
    step.log(DUET_PAWS, "The {0} has {1} and the {2} has {3}.", led, _paws(led), answer, _paws(answer))


def log_move(led: DuetCard, answer: DuetCard, winner: int, distance: int, step: Step) -> None:
    """Say which powers the winner used, and how the tracker moves."""
    if own := _home_made_steering(led, answer):
        how = f"moves {counted(abs(distance), 'space')} toward {NAMES[end_of(distance)]}" if distance else "stays put"
        step.log(own.main_rule, "With the {0} in the trick, the tracker {1}.", own.name, how)
        return
    powers = distinct(led.power, answer.power)
    for power in powers:
        power.log_length(led, answer, winner, distance, step)
    if not distance:
        step.log(DUET_MOVE, "With no paws to count, the tracker does not move.")
    elif end_of(distance) == winner:
        template = "The tracker moves {1} toward {0}, who took the trick."
        step.log(DUET_MOVE, template, NAMES[winner], counted(abs(distance), "space"))
    else:
        for power in powers:
            power.log_reversal(winner, distance, step)


def refusal(led: DuetCard, answer: DuetCard, winner: int, distance: int) -> Ruling:
    """Why the winner, who has a choice, cannot choose this distance."""
    if own := _home_made_steering(led, answer):
        rule, reason = own.main_rule, "The powers in this trick do not allow that"
    elif distance and toward(end_of(distance)) not in directions(led, answer, winner):
        rule, reason = DUET_MOVE, "With no Musician in the trick, the tracker can only move toward {0}"
        if not led.deck.has("Musician"):
            reason = "The tracker can only move toward {0}"
    elif abs(distance) > max(lengths(led, answer)):
        rule, reason = DUET_MOVE, "The two cards do not have that many paws"
    else:
        of_a_power = led.power.refuse_length(led, answer) or answer.power.refuse_length(led, answer)
        rule, reason = of_a_power or (DUET_MOVE, "The tracker cannot stop short")
    allowed = listed(map(signed, distances(led, answer, winner)), "or")
    return ruling(rule, reason + ". The move can be {1}.", NAMES[winner], allowed)


def _home_made_steering(led: DuetCard, answer: DuetCard) -> CardPower | None:
    """A home-made power that has a say in the move. The usual reasons may then be untrue."""
    for card in (led, answer):
        if card.power.is_home_made and card.power.steers_tracker:
            return card.power
    return None


def _paws(card: DuetCard) -> str:
    return counted(card.paws, "paw") if card.paws else "no paws"
