"""Ashes as the rest of Foxfire knows it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from foxfire.ashes import aid, first_release
from foxfire.ashes.contents import GAME_RULES
from foxfire.ashes.decks import CORE_SET
from foxfire.ashes.state import AshesState, new_game, position
from foxfire.core.game import Example, Game
from foxfire.core.hooks.boxes import Box
from foxfire.core.hooks.drills import Drill
from foxfire.core.hooks.pairs import Pairs
from foxfire.core.hooks.tonight import Tonight
from foxfire.core.registry import register, under_rules
from foxfire.duel import game as shared
from foxfire.duel.contents import rule_book
from foxfire.duel.game import SHARED_FIELDS, editions, fields_for, with_variants
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.table import referee
from foxfire.duel.view import DuelView

AshesGame = Game[AshesState, DuelView, DuelCard]

REVISION = "Revision 2"
"""The name of the rules that new games get. `first_release.py` has the ones before."""

# Loaded on first use, because a page that only plays does not need them.


def _drills(version: str) -> Sequence[Drill]:
    from foxfire.ashes.practice.drills import drills

    return drills(under_rules("ashes", version, position))


def _examples() -> Sequence[Example]:
    from foxfire.ashes.practice.examples import examples

    return examples()


def _tonight() -> Tonight:
    from foxfire.ashes.practice.tonight import TONIGHT

    return TONIGHT


def _pairs() -> Pairs:
    from foxfire.duel.practice.pairs import pairs

    return pairs(GAME)


_BOX: AshesGame = Game(
    name="ashes",
    version=REVISION,
    seeds_from_log=True,  # so that a seeded game goes as first released, until a corrected ruling arises
    title="Ashes: Rise of the Phoenixborn",
    edition="first edition (2015)",
    editions=editions("First edition", "the first edition", other="reborn", is_later=False),
    box=Box(
        "Ashes",
        2015,
        lid="The word “Reborn” is nowhere on the lid.",
        inside="Coal's deck has Spiked Armor and Protect, and some cards say Respark.",
    ),
    summary="A duel of mages for two. Spend magic dice on spells and creatures, and bring down the other hero.",
    credit="Designed by Isaac Vega. Published by Plaid Hat Games.",
    state=AshesState,
    new_game=new_game,
    position=position,
    forms=referee.forms(position),
    usual_links=50,
    words=aid.WORDS,
    aid=aid.AID,
    tonight=_tonight,
    pairs=_pairs,
    examples=_examples,
    drills=partial(_drills, REVISION),
    rules=rule_book(GAME_RULES, CORE_SET),
    **SHARED_FIELDS,
    **fields_for(CORE_SET),
)

GAME = with_variants(_BOX)

FIRST_RELEASE: AshesGame = replace(
    _BOX,
    version="",
    old_rulings=tuple(first_release.OLD_RULINGS.values()),
    new_game=under_rules("ashes", "", new_game),
    position=under_rules("ashes", "", position),
    forms=referee.forms(under_rules("ashes", "", position)),
    drills=partial(_drills, ""),
    examples=tuple,
    tonight=None,
    pairs=None,
    rules=first_release.rules(),
    **fields_for(first_release.CARD_SET),
)

register(FIRST_RELEASE)
register(GAME)

RULES = GAME.rules
bot = GAME.bot


def variant(name: str, /, *, cards: Mapping[str, Mapping[str, object]] | None = None) -> AshesGame:
    """Ashes with changed or invented cards, such as `variant("Tame", cards={"Iron Rhino": {"attack": 3}})`."""
    return GAME.variant(name, cards={} if cards is None else cards)


def with_cards(version: str, *cards: DuelCard, base: AshesGame = GAME) -> AshesGame:
    """A later rule set of the first edition, in which each of `cards` replaces the card of its name or is added."""
    return shared.with_cards(base, version, cards)
