"""Asking an owner which printing of the two rewritten cards is in their box."""

from foxfire.core import registry
from foxfire.core.game import AnyGame
from foxfire.core.hooks.forms import Sheet
from foxfire.duel.model.card_set import CardSet, card_set_of
from foxfire.reborn.cards import PRINTINGS, REWRITTEN

_HOW_TO_TELL = {
    "Molten Gold": {"rewritten": "Hits only a unit (errata)", "printed": "Can hit a Phoenixborn (2021)"},
    "Three-Eyed Owl": {"rewritten": "Has Peer 1 (errata)", "printed": "Has no Peer (2021)"},
}


def ask(sheet: Sheet, usual: CardSet) -> tuple[str, ...]:
    """The cards that are to be played as rewritten. The answers begin as they are in `usual`."""
    sheet.section("Errata: does your box have the old cards?", folded=True)
    sheet.remark("errata", "Two cards were rewritten after 2021. Look at yours, and choose what it says.")
    answers = {
        name: sheet.setting(name, f"Your {name}", labels, "rewritten" if usual.by_name[name].errata else "printed")
        for name, labels in _HOW_TO_TELL.items()
    }
    return tuple(name for name in REWRITTEN if answers[name] == "rewritten")


def ask_for_rules(sheet: Sheet, usual: AnyGame) -> AnyGame:
    """The rule set that has the cards in the owner's box."""
    return registry.game(usual.name, version=PRINTINGS[ask(sheet, card_set_of(usual))])
