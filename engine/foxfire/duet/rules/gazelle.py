"""The Gazelle: the trick's winner may ignore the paws on one card."""

from foxfire.core.rules import RuleBook
from foxfire.core.seats import NAMES
from foxfire.core.step import Step
from foxfire.core.words import counted, in_words
from foxfire.duet.cards import DuetCard
from foxfire.duet.rules.power import Power
from foxfire.duet.rules.sources import (
    POWER_DETAILS,
    SUMMARY,
)
from foxfire.tricks.cards import Deck

RULES = RuleBook("Gazelle")
_rule = RULES.topic("Gazelle")

DUET_GAZELLE = _rule(
    "DUET-GAZELLE",
    "If either card is $a_rank, the player who takes the trick may ignore all the paws on one of the two cards, which "
    "can be the $rank itself.",
    "community",
    "one source",
    source=POWER_DETAILS,
)
DUET_GAZELLE_TWO = _rule(
    "DUET-GAZELLE-TWO",
    "Each of two $ranks lets the winner ignore a card, so the tracker moves $with_two.",
    "community",
    "one source",
    source=SUMMARY,
)


class Gazelle(Power):
    """Lets the tracker move less far."""

    name = "Gazelle"
    summary = "Winner may drop a card's paws."
    rules, main_rule = RULES, DUET_GAZELLE

    def lengths(self, led: DuetCard, answer: DuetCard) -> set[int]:
        with_one = {led.paws + answer.paws, led.paws, answer.paws}
        return with_one | {0} if led.character == answer.character else with_one

    # The rest explains that one decision.

    def log_choice(self, led: DuetCard, answer: DuetCard, winner: int, step: Step) -> None:
        if led.character == answer.character:
            rule, template = DUET_GAZELLE_TWO, "With two Gazelles, {0} may ignore the paws on one card, or on both."
        else:
            rule, template = DUET_GAZELLE, "There is a Gazelle in the trick, so {0} may ignore the paws on one card."
        step.log(rule, template, NAMES[winner], NAMES[1 - winner])

    def refuse_length(self, led: DuetCard, answer: DuetCard) -> tuple[str, str] | None:
        return DUET_GAZELLE, "A Gazelle ignores all the paws on one card, no more and no fewer"

    def log_length(self, led: DuetCard, answer: DuetCard, winner: int, distance: int, step: Step) -> None:
        if ignored := led.paws + answer.paws - abs(distance):
            step.log(DUET_GAZELLE, "{0} uses the Gazelle to ignore {1}.", NAMES[winner], counted(ignored, "paw"))

    def gaps(self, deck: Deck[DuetCard]) -> dict[str, str]:
        paws, *others = {deck.settings.paws[rank - 1] for rank in deck.ranks_of(self.name)}
        if others:
            return {"with_two": "by the paws on both cards, on either one, or on neither"}
        if not paws:
            return {"with_two": "no spaces either way, since they have no paws"}
        return {"with_two": f"{in_words(2 * paws)} spaces, {in_words(paws)} or none"}
