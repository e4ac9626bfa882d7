"""A card of the first edition. The cards themselves are in `decks/`."""

from typing import Any, Literal

from foxfire.core.rules import Rule
from foxfire.duel.model.cards import DuelCard

Reborn = Literal["same", "changed", "absent"]

_REBORN = {"same": "", "changed": "Ashes Reborn changed this card.", "absent": "Ashes Reborn dropped this card."}


class AshesCard(DuelCard):
    """A card of the first edition. It equals its name, and `reborn` says what became of it in Ashes Reborn."""

    game = "ashes"
    _only_of_this_card = (*DuelCard._only_of_this_card, "reborn")

    def __init__(self, *printed: Any, reborn: Reborn = "same", **facts: Any) -> None:
        super().__init__(*printed, **facts)
        self.reborn = reborn

    @property
    def reborn_note(self) -> str:
        """A sentence for owners of Ashes Reborn, or nothing if the card is the same there."""
        return _REBORN[self.reborn]

    def _edition_note(self) -> str:
        return self.reborn_note

    def _as_rule(self, topic: str) -> Rule:
        statement, note = self._statement(), self.house_note
        if self.version:  # the sources speak only for the card in the box
            return Rule(self.rule, topic, statement, "house", house_note=note)
        if self.errata:
            return Rule(self.rule, topic, statement, "faq", source="errata, p. 1", house_note=note)
        source = "the card; ashes.live" + ("; rulings from the FAQ" if self.rulings else "")
        return Rule(self.rule, topic, statement, "community", "two sources", source=source, house_note=note)


def unchanged(card: DuelCard, **facts: Any) -> AshesCard:
    """One of the cards that both editions have, with this edition's own facts, such as its rulings."""
    return AshesCard._printing(card, **facts)
