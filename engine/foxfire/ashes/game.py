"""Ashes as the rest of Foxfire knows it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from foxfire.ashes import first_release
from foxfire.ashes.bots.players import CasualBot, ExpertBot
from foxfire.ashes.contents import rule_book
from foxfire.ashes.decks import CORE_SET
from foxfire.ashes.model.card_set import CardSet, card_set_of
from foxfire.ashes.model.cards import AshesCard
from foxfire.ashes.setup import from_decks, from_position
from foxfire.ashes.setup.options import DECK_QUESTIONS, options
from foxfire.ashes.state import AshesState, new_game, position
from foxfire.ashes.table import aid, assists, board, faces, offers, referee
from foxfire.ashes.table.draft import Draft
from foxfire.ashes.table.measures import MEASURES, sides
from foxfire.ashes.table.standing import standing
from foxfire.ashes.view import AshesView
from foxfire.core.bots import RandomBot
from foxfire.core.game import Example, Game
from foxfire.core.hooks.coaching import Hint
from foxfire.core.hooks.drills import Drill
from foxfire.core.hooks.pairs import Pairs
from foxfire.core.hooks.tonight import Tonight
from foxfire.core.registry import register, under_rules
from foxfire.core.state import NEW_GAME, POSITION

AshesGame = Game[AshesState, AshesView, AshesCard]

REVISION = "Revision 2"
"""The name of the rules that new games get. `first_release.py` has the ones before."""

# Loaded on first use, because a page that only plays does not need them.


def _drills(version: str) -> Sequence[Drill]:
    from foxfire.ashes.practice.drills import drills

    return drills(under_rules("ashes", version, position))


def _examples() -> Sequence[Example]:
    from foxfire.ashes.practice.examples import examples

    return examples()


def _hint(view: AshesView, seed: int) -> Hint:
    from foxfire.ashes.practice.hints import hint

    return hint(view, seed)


def _tonight() -> Tonight:
    from foxfire.ashes.practice.tonight import TONIGHT

    return TONIGHT


def _pairs() -> Pairs:
    from foxfire.ashes.practice.pairs import pairs

    return pairs(GAME)


def _fields_for(card_set: CardSet) -> dict[str, Any]:
    """Those fields of a `Game` that depend on its cards, but for its rule book."""
    return {
        "cards": card_set,
        "read_card": card_set.card,
        "set_ups": {NEW_GAME: partial(from_decks.set_up, card_set), POSITION: partial(from_position.set_up, card_set)},
        "face": partial(faces.face, card_set),
        "options": partial(options, card_set),
        "draft": partial(Draft, card_set),
        "cards_by_rule": partial(aid.cards_by_rule, card_set),
    }


GAME: AshesGame = Game(
    name="ashes",
    version=REVISION,
    seeds_from_log=True,  # so that a seeded game goes as first released, until a corrected ruling arises
    title="Ashes: Rise of the Phoenixborn",
    edition="first edition (2015)",
    summary="A duel of mages for two. Spend magic dice on spells and creatures, and bring down the other hero.",
    credit="Designed by Isaac Vega. Published by Plaid Hat Games.",
    state=AshesState,
    new_game=new_game,
    position=position,
    bots={"random": RandomBot, "casual": CasualBot, "expert": ExpertBot},
    hint=_hint,
    board=board.board,
    prompt=assists.prompt,
    controls=assists.controls,
    label=offers.label,
    is_settled=assists.is_settled,
    is_out_of_turn=assists.is_out_of_turn,
    is_secret=assists.is_secret,
    standing=standing,
    measures=MEASURES,
    sides=sides,
    usual_links=50,
    long_game_bytes=8_000,
    automatic=assists.automatic,
    suggested=assists.suggested,
    routine="dice",
    shortcuts=assists.shortcuts,
    unfinished=assists.unfinished,
    waiting=assists.waiting,
    unfold=assists.unfold,
    forms=referee.forms(position),
    deck_questions=DECK_QUESTIONS,
    words=aid.WORDS,
    aid=aid.AID,
    tonight=_tonight,
    pairs=_pairs,
    examples=_examples,
    drills=partial(_drills, REVISION),
    rules=rule_book(CORE_SET),
    **_fields_for(CORE_SET),
)

FIRST_RELEASE: AshesGame = replace(
    GAME,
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
    **_fields_for(first_release.CARD_SET),
)

register(FIRST_RELEASE)
register(GAME)

RULES = GAME.rules
bot = GAME.bot


def with_cards(version: str, *cards: AshesCard, base: AshesGame = GAME) -> AshesGame:
    """A later rule set, called `version`, in which each of `cards` replaces the card of its name or is added.

    It has no examples or drills, because those were written for the cards in the box.
    """
    card_set = card_set_of(base).revised(version, cards)
    forms = referee.forms(lambda **arguments: later.position(**arguments))
    later: AshesGame = base.revised(
        version, **_fields_for(card_set), rules=rule_book(card_set), forms=forms, examples=tuple, drills=tuple
    )
    return later
