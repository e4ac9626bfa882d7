"""Ashes Reborn as the rest of Foxfire knows it: a rule set for each way of taking the errata."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from foxfire.core.game import Example, Game
from foxfire.core.hooks.boxes import Box
from foxfire.core.hooks.drills import Drill
from foxfire.core.hooks.forms import Sheet
from foxfire.core.hooks.pairs import Pairs
from foxfire.core.hooks.tonight import Tonight
from foxfire.core.registry import register, under_rules
from foxfire.duel.contents import rule_book
from foxfire.duel.game import SHARED_FIELDS, editions, fields_for, with_variants
from foxfire.duel.model.card_set import CardSet
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.setup.options import options
from foxfire.duel.table import referee
from foxfire.duel.view import DuelView
from foxfire.reborn import aid
from foxfire.reborn.bots import advice as advice
from foxfire.reborn.cards import PRINTINGS, REWRITTEN, VERSION
from foxfire.reborn.contents import GAME_RULES
from foxfire.reborn.decks import card_set_with
from foxfire.reborn.edition import SUCCESSORS
from foxfire.reborn.errata import ask, ask_for_rules
from foxfire.reborn.state import RebornState, new_game, position

RebornGame = Game[RebornState, DuelView, DuelCard]

_BOX = Box(
    "Ashes",
    2021,
    lid="The lid says “Ashes Reborn”.",
    inside="Coal's deck has Close Combat and Cover, and no card says Respark.",
    limits="Foxfire has the 78 cards of each of these two boxes, for two players. It has no expansion's cards or dice, "
    "and not the solo game Red Rains. If your lid says Ascendancy, choose Reborn: reviewers say that the rules are the "
    "same, though we have not seen that rulebook. Ascendancy's cards, its astral and artifice dice and its solo game "
    "are not covered.",
    replaces=SUCCESSORS,
)


def _options(card_set: CardSet, usual: tuple[str, ...], sheet: Sheet) -> dict[str, Any]:
    """The decks, and then the errata."""
    try:
        decks = options(card_set, sheet)
    finally:  # a deck list with a fault must not take the errata's fields off the form
        rewritten = ask(sheet, card_set)
    return decks if rewritten == usual else decks | {"errata": rewritten[0] if len(rewritten) == 1 else bool(rewritten)}


def _tonight() -> Tonight:
    from foxfire.reborn.practice.tonight import TONIGHT  # On first use: a page that only plays does not need it.

    return TONIGHT


def _drills(version: str) -> Sequence[Drill]:
    from foxfire.reborn.practice.drills import drills  # loaded on first use: a page that only plays does not need it

    return drills(under_rules("reborn", version, position))


def _examples() -> Sequence[Example]:
    from foxfire.reborn.practice.examples import examples

    return examples()


def _pairs() -> Pairs:
    from foxfire.duel.practice.pairs import pairs

    return pairs(GAME)


def _printing(errata: tuple[str, ...]) -> RebornGame:
    card_set, version = card_set_with(errata), PRINTINGS[errata]
    is_usual = errata == REWRITTEN
    lay_out = position if is_usual else under_rules("reborn", version, position)
    fields: dict[str, Any] = fields_for(card_set) | {"options": partial(_options, card_set, errata)}
    game: RebornGame = Game(
        name="reborn",
        version=version,
        title="Ashes Reborn",
        edition="Master Set (2021)" + version.removeprefix(VERSION),
        editions=editions("Reborn", "Reborn", other="ashes", is_later=True, as_printed=PRINTINGS[()]),
        box=_BOX,
        pairs=_pairs if is_usual else None,
        summary="A duel of mages for two. Spend magic dice on spells and creatures, and bring down the other hero.",
        credit="Designed by Isaac Vega. Published by Plaid Hat Games.",
        state=RebornState,
        new_game=new_game if is_usual else under_rules("reborn", version, new_game),
        position=lay_out,
        forms=referee.forms(lay_out, ask_for_rules),
        usual_links=60,
        words=aid.WORDS,
        aid=aid.AID,
        tonight=_tonight if is_usual else None,
        drills=partial(_drills, version),
        examples=_examples if is_usual else tuple,
        rules=rule_book(GAME_RULES, card_set),
        **SHARED_FIELDS,
        **fields,
    )
    return register(with_variants(game))


_printing(())
_printing(("Molten Gold",))
_printing(("Three-Eyed Owl",))
GAME = _printing(REWRITTEN)  # the last to be registered is the one that new games get

RULES = GAME.rules
bot = GAME.bot


def variant(name: str, /, *, cards: Mapping[str, Mapping[str, object]] | None = None) -> RebornGame:
    """Reborn with changed or invented cards, such as `variant("Tame", cards={"Iron Rhino": {"attack": 3}})`."""
    return GAME.variant(name, cards={} if cards is None else cards)
