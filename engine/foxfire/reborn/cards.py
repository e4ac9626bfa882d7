"""A card of Reborn. The cards themselves are in `decks/`."""

from dataclasses import replace
from typing import Any, Literal

from foxfire.core.rules import Rule
from foxfire.duel.effects.base import Effect
from foxfire.duel.model.cards import DuelCard, changed
from foxfire.reborn.book import PARTLY_ENGINE

VERSION = "Rules 1.5"
"""The name of the rules that new games get, which have both errata."""
REWRITTEN = ("Molten Gold", "Three-Eyed Owl")
"""The cards that have errata."""
PRINTINGS = {
    REWRITTEN: VERSION,
    (): f"{VERSION} as printed in 2021",
    REWRITTEN[:1]: f"{VERSION} with the Owl of 2021",
    REWRITTEN[1:]: f"{VERSION} with the Molten Gold of 2021",
}
"""The name of each rule set, by the cards whose errata it applies."""

FirstEdition = Literal["same", "changed", "new"]

_NOTES = {"same": "", "changed": "This card differs from the first edition's.", "new": "This card is new in Reborn."}


class RebornCard(DuelCard):
    """A card of the Master Set. It equals its name, and `first_edition` says how it compares with its namesake.

    `parallel` is a symbol of one of its costs, and the expansion's symbol that may be paid in its place.
    """

    game = "reborn"
    _rule_prefix = "ASHR-CARD-"
    _only_of_this_card = (*DuelCard._only_of_this_card, "first_edition")

    def __init__(
        self,
        *printed: Any,
        first_edition: FirstEdition = "changed",
        parallel: tuple[str, str] | None = None,
        version: str = VERSION,
        **facts: Any,
    ) -> None:
        super().__init__(*printed, version=version, **facts)
        self.first_edition, self.parallel = first_edition, parallel

    def _edition_note(self) -> str:
        return _NOTES[self.first_edition] if self.version in PRINTINGS.values() else ""

    def _as_rule(self, topic: str) -> Rule:
        statement, note = self._statement(), self.house_note
        if self.version not in PRINTINGS.values():  # the sources speak only for the card in the box
            return Rule(self.rule, topic, statement, "house", house_note=note)
        source = "the card's text at ashes.live" + ("; the community's engine for rulings" if self.rulings else "")
        doubt = PARTLY_ENGINE if self.rulings else ""
        if self.errata and self.name == "Three-Eyed Owl":  # the publisher's notice for Molten Gold was not found
            return Rule(self.rule, topic, statement, "faq", None, f"errata, version 5; {source}", note, doubt=doubt)
        return Rule(self.rule, topic, statement, "community", "one source", source, note, doubt=doubt)


def unchanged(card: DuelCard, **facts: Any) -> RebornCard:
    """One of the cards that both editions have, with this edition's own facts, such as its rulings."""
    return RebornCard._printing(card, first_edition="same", **facts)


def retimed(card: DuelCard, *effects: Effect, **fields: Any) -> DuelCard:
    """A card of one ability, whose cost and text are the same in Reborn but whose steps come in another order."""
    (ability,) = card.abilities
    return changed(card, abilities=[replace(ability, effects=effects, **fields)])
