"""The parts of a `Game` that are the same in every edition."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from foxfire.core.bots import RandomBot
from foxfire.core.game import AnyGame
from foxfire.core.hooks.coaching import Hint
from foxfire.core.hooks.editions import CardVersions, Editions
from foxfire.core.hooks.forms import Sheet
from foxfire.core.hooks.table import Json
from foxfire.core.state import NEW_GAME, POSITION
from foxfire.duel.bots.players import CasualBot, ExpertBot
from foxfire.duel.contents import cards_by_rule, rule_book
from foxfire.duel.imagining import imagine
from foxfire.duel.model.card_set import CardSet, card_set_of
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.setup import from_decks, from_position
from foxfire.duel.setup.options import DECK_QUESTIONS, options
from foxfire.duel.state import DuelState
from foxfire.duel.table import assists, board, faces, offers, referee
from foxfire.duel.table.draft import Draft
from foxfire.duel.table.measures import MEASURES, sides
from foxfire.duel.table.standing import standing
from foxfire.duel.view import DuelView

G = TypeVar("G", bound=AnyGame)


def _hint(view: DuelView, seed: int) -> Hint:
    from foxfire.duel.practice.hints import hint  # loaded on first use, because a page that only plays does not need it

    return hint(view, seed)


def _carry(state: DuelState, there: AnyGame) -> DuelState:
    from foxfire.duel.editions.carrying import carry

    return carry(state, there)


def _card_versions(game: AnyGame, name: str) -> CardVersions:
    from foxfire.duel.editions.versions import card_versions

    return card_versions(game, name)


editions = partial(Editions, carry=_carry, card_versions=_card_versions)
"""An edition's `Editions`, from its names."""

SHARED_FIELDS: dict[str, Any] = {
    "bots": {"random": RandomBot, "casual": CasualBot, "expert": ExpertBot},
    "hint": _hint,
    "imagine": imagine,
    "board": board.board,
    "prompt": assists.prompt,
    "controls": assists.controls,
    "label": offers.label,
    "is_settled": assists.is_settled,
    "is_out_of_turn": assists.is_out_of_turn,
    "is_secret": assists.is_secret,
    "standing": standing,
    "measures": MEASURES,
    "sides": sides,
    "long_game_bytes": 8_000,
    "automatic": assists.automatic,
    "suggested": assists.suggested,
    "routine": "dice",
    "shortcuts": assists.shortcuts,
    "unfinished": assists.unfinished,
    "waiting": assists.waiting,
    "unfold": assists.unfold,
    "deck_questions": DECK_QUESTIONS,
}


def fields_for(card_set: CardSet) -> dict[str, Any]:
    """Those fields of a `Game` that depend on its cards, but for its rule book."""
    return {
        "cards": card_set,
        "read_card": card_set.card,
        "set_ups": {NEW_GAME: partial(from_decks.set_up, card_set), POSITION: partial(from_position.set_up, card_set)},
        "face": partial(faces.face, card_set),
        "options": partial(options, card_set),
        "draft": partial(Draft, card_set),
        "cards_by_rule": partial(cards_by_rule, card_set),
    }


def with_cards(base: G, version: str, cards: Iterable[DuelCard]) -> G:
    """A later rule set, called `version`, in which each of `cards` replaces the card of its name or is added."""
    card_set = card_set_of(base).revised(version, cards)
    return _with_card_set(base, version, card_set, rules=rule_book(base.rules.values(), card_set))


def _with_card_set(base: G, version: str, card_set: CardSet, **fields: Any) -> G:
    """It has no examples or drills, because those were written for the cards in the box."""
    forms = referee.forms(lambda **arguments: later.position(**arguments))
    later: G = base.revised(version, **fields_for(card_set) | fields, forms=forms, examples=tuple, drills=tuple)
    return later


def with_variants(game: G) -> G:
    """An edition that can be varied, and has a form in the rule lab. The code for both is loaded on first use."""

    def vary(earlier: Json, name: str, /, **keywords: object) -> G:
        from foxfire.duel.variants.making import make

        house_rules, card_set, rules, usual_decks = make(box, name, keywords, earlier)
        return _with_card_set(
            box,
            name,
            card_set,
            rules=rules,
            house_rules=house_rules,
            options=partial(options, card_set, usual_decks=usual_decks),
            vary=partial(vary, house_rules.changes.get("cards", {})),
        )

    def switches(sheet: Sheet) -> Json:
        from foxfire.duel.variants.switches import switches

        return switches(card_set_of(box), sheet)

    box = replace(game, vary=partial(vary, {}), switches=switches, what_ifs=_WhatIfs(card_set_of(game)))
    return box


class _WhatIfs(Mapping[str, Json]):
    """By each card's rule, answers to the rule lab's form that change the card."""

    def __init__(self, card_set: CardSet) -> None:
        self._cards = {card.rule: card for card in card_set}

    def __getitem__(self, id: str) -> Json:
        from foxfire.duel.variants.switches import what_if

        return what_if(self._cards[id])

    def __iter__(self) -> Iterator[str]:
        return iter(self._cards)

    def __len__(self) -> int:
        return len(self._cards)
