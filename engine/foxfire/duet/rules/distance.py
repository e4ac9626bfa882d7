"""Who takes a trick, and how far that sends the tracker: paws, the Musician and the Gazelle."""

from functools import cache

from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES
from foxfire.core.step import Step
from foxfire.core.words import counted, listed
from foxfire.duet.cards import DUET_PAWS, GAZELLE, MUSICIAN, DuetCard
from foxfire.duet.rules.book import CARD_LIST, GAME_RULES, PUBLISHER, REVIEW, RULES, SUMMARY, summary_and
from foxfire.duet.rules.moves import signed
from foxfire.duet.rules.path import end_of, toward
from foxfire.tricks.trick import answer_wins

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

_rule = RULES.topic("Musician (1)")

DUET_MUSICIAN = _rule(
    "DUET-MUSICIAN",
    "If either card is a 1, the player who takes the trick may move the tracker toward the partner instead, just as "
    "far.",
    "community",
    "two sources",
    source=summary_and(PUBLISHER, REVIEW),
)
DUET_MUSICIAN_TWO = _rule(
    "DUET-MUSICIAN-TWO", "A trick of two 1s has no paws, which leaves no direction to choose.", "derived"
)

_rule = RULES.topic("Gazelle (5)")

DUET_GAZELLE = _rule(
    "DUET-GAZELLE",
    "If either card is a 5, the player who takes the trick may ignore all the paws on one of the two cards, which "
    "can be the 5 itself.",
    "community",
    "one source",
    source=f"{SUMMARY}; {PUBLISHER} confirms the power, without the details",
)
DUET_GAZELLE_TWO = _rule(
    "DUET-GAZELLE-TWO",
    "Each of two 5s lets the winner ignore a card, so the tracker moves two spaces, one or none.",
    "community",
    "one source",
    source=SUMMARY,
)
DUET_COMBINE = _rule(
    "DUET-COMBINE",
    "A 1 and a 5 in one trick both work: the tracker moves one space in either direction, or stays.",
    "community",
    "one source",
    source=SUMMARY,
)


def winner_of(leader: int, led: DuetCard, answer: DuetCard, trump: str) -> int:
    """The seat that takes a trick."""
    return 1 - leader if answer_wins(led.suit, led.rank, answer.suit, answer.rank, trump) else leader


@cache
def distances(led: DuetCard, answer: DuetCard, winner: int) -> tuple[int, ...]:
    """Every move that the winner may make with the tracker, from the most southward to the most northward."""
    ranks = (led.rank, answer.rank)
    lengths = {led.paws + answer.paws}
    if GAZELLE in ranks:
        lengths |= {led.paws, answer.paws}
    if ranks == (GAZELLE, GAZELLE):
        lengths.add(0)
    directions = (-1, 1) if MUSICIAN in ranks else (toward(winner),)
    return tuple(sorted({length * direction for length in lengths for direction in directions}))


def log_options(led: DuetCard, answer: DuetCard, winner: int, step: Step) -> None:
    """Count the paws, and say what a Musician or Gazelle lets the winner do."""
    template = "The {0} has {1} and the {2} has {3}."
    step.log(DUET_PAWS, template, led, _paws(led), answer, _paws(answer))
    if power := _power(led, answer):
        rule, template = power
        if len(distances(led, answer, winner)) == 1 and rule == DUET_MUSICIAN:
            template = "With no paws to move by, the Musician has no direction to change."
        step.log(rule, template, NAMES[winner], NAMES[1 - winner])


def log_move(led: DuetCard, answer: DuetCard, winner: int, distance: int, step: Step) -> None:
    """Say which powers the winner used, and how the tracker moves."""
    name, ignored = NAMES[winner], led.paws + answer.paws - abs(distance)
    if ignored:
        step.log(DUET_GAZELLE, "{0} uses the Gazelle to ignore {1}.", name, counted(ignored, "paw"))
    if not distance:
        step.log(DUET_MOVE, "With no paws to count, the tracker does not move.")
    elif end_of(distance) == winner:
        step.log(
            DUET_MOVE, "The tracker moves {1} toward {0}, who took the trick.", name, counted(abs(distance), "space")
        )
    else:
        template = "{0} uses the Musician, and the tracker moves {1} toward {2}."
        step.log(DUET_MUSICIAN, template, name, counted(abs(distance), "space"), NAMES[1 - winner])


def refusal(led: DuetCard, answer: DuetCard, winner: int, distance: int) -> Ruling:
    """Why the winner, who has a choice, cannot choose this distance."""
    allowed = listed(map(signed, distances(led, answer, winner)), "or")
    ranks = (led.rank, answer.rank)
    if distance and end_of(distance) != winner and MUSICIAN not in ranks:
        rule, reason = DUET_MOVE, "With no Musician in the trick, the tracker can only move toward {0}"
    elif abs(distance) > led.paws + answer.paws:
        rule, reason = DUET_MOVE, "The two cards do not have that many paws"
    elif GAZELLE in ranks:
        rule, reason = DUET_GAZELLE, "A Gazelle ignores all the paws on one card, no more and no fewer"
    else:
        rule, reason = DUET_MUSICIAN, "A Musician changes the direction, never the distance"
    return ruling(rule, reason + ". The move can be {1}.", NAMES[winner], allowed)


def _paws(card: DuetCard) -> str:
    return counted(card.paws, "paw") if card.paws else "no paws"


def _power(led: DuetCard, answer: DuetCard) -> tuple[str, str] | None:
    ranks = tuple(sorted(card.rank for card in (led, answer) if card.rank in (MUSICIAN, GAZELLE)))
    return _POWERS.get(ranks)


_POWERS: dict[tuple[int, ...], tuple[str, str]] = {
    (MUSICIAN,): (DUET_MUSICIAN, "There is a Musician in the trick, so {0} may send the tracker toward {1} instead."),
    (GAZELLE,): (DUET_GAZELLE, "There is a Gazelle in the trick, so {0} may ignore the paws on one card."),
    (MUSICIAN, MUSICIAN): (
        DUET_MUSICIAN_TWO,
        "Two Musicians have no paws between them, so there is nothing to choose.",
    ),
    (GAZELLE, GAZELLE): (DUET_GAZELLE_TWO, "With two Gazelles, {0} may ignore the paws on one card, or on both."),
    (MUSICIAN, GAZELLE): (DUET_COMBINE, "With a Musician and a Gazelle, {0} may move one space either way, or stay."),
}
