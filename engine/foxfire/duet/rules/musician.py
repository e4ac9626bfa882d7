"""The Musician: the trick's winner may send the tracker the other way."""

from foxfire.core.rules import RuleBook
from foxfire.core.seats import NAMES
from foxfire.core.step import Step
from foxfire.core.words import counted
from foxfire.duet.cards import DuetCard
from foxfire.duet.rules.distance import lengths
from foxfire.duet.rules.power import Power
from foxfire.duet.rules.sources import (
    PUBLISHER,
    REVIEW,
    summary_and,
)
from foxfire.tricks.cards import Deck

RULES = RuleBook("Musician")
_rule = RULES.topic("Musician")

DUET_MUSICIAN = _rule(
    "DUET-MUSICIAN",
    "If either card is $a_rank, the player who takes the trick may move the tracker toward the partner instead, just "
    "as far.",
    "community",
    "two sources",
    source=summary_and(PUBLISHER, REVIEW),
)
DUET_MUSICIAN_TWO = _rule("DUET-MUSICIAN-TWO", "A trick of two $ranks $with_two.", "derived")


class Musician(Power):
    """Lets the tracker move in either direction."""

    name = "Musician"
    summary = "Winner may reverse the move."
    rules, main_rule = RULES, DUET_MUSICIAN

    def directions(self, winner: int) -> set[int]:
        return {-1, 1}

    # The rest explains that one decision.

    def log_choice(self, led: DuetCard, answer: DuetCard, winner: int, step: Step) -> None:
        rule = DUET_MUSICIAN
        if led.paws + answer.paws:
            template = "There is a Musician in the trick, so {0} may send the tracker toward {1} instead."
        elif led.character == answer.character:
            rule, template = (
                DUET_MUSICIAN_TWO,
                "Two Musicians have no paws between them, so there is nothing to choose.",
            )
        else:
            template = "With no paws to move by, the Musician has no direction to change."
        step.log(rule, template, NAMES[winner], NAMES[1 - winner])

    def refuse_length(self, led: DuetCard, answer: DuetCard) -> tuple[str, str] | None:
        if len(lengths(led, answer)) > 1:  # the other card's power changes the length, and has the reason
            return None
        return DUET_MUSICIAN, "A Musician changes the direction, never the distance"

    def log_reversal(self, winner: int, distance: int, step: Step) -> None:
        template = "{0} uses the Musician, and the tracker moves {1} toward {2}."
        step.log(DUET_MUSICIAN, template, NAMES[winner], counted(abs(distance), "space"), NAMES[1 - winner])

    def gaps(self, deck: Deck[DuetCard]) -> dict[str, str]:
        if any(deck.settings.paws[rank - 1] for rank in deck.ranks_of(self.name)):
            return {"with_two": "gives the same choice of direction as a trick with one"}
        return {"with_two": "has no paws, which leaves no direction to choose"}
