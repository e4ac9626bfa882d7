"""A position of one edition, laid out under the rules of the other."""

from collections import Counter
from copy import deepcopy
from itertools import pairwise
from typing import Any

from foxfire.core.errors import EditionError, NotationError, PositionError
from foxfire.core.game import AnyGame
from foxfire.core.replay import states_of
from foxfire.core.seats import SEATS
from foxfire.core.state import IMAGINED, POSITION
from foxfire.duel.editions.obstacles import items, obstacles
from foxfire.duel.model.card_set import card_set_of
from foxfire.duel.notation import lists
from foxfire.duel.state import DuelState
from foxfire.duel.table.arguments import arguments_of, can_be_laid_out


def carry(state: DuelState, there: AnyGame) -> DuelState:
    """The same cards, tokens and dice under the rules `there`, with the same seed.

    In the middle of an action, the position before it is carried, and the action is begun again.
    """
    assert there.editions
    edition = there.editions.in_words
    if state.is_over:
        raise EditionError(edition, ["The game is over."])
    past: list[Any] = [state] if state.history.start.kind == IMAGINED else states_of(state)
    starts = [place for place, earlier in enumerate(past) if can_be_laid_out(earlier) or _is_as_written(earlier)]
    if not starts or (state.phase != "turns" and not _is_as_written(state)):
        raise EditionError(edition, ["It is not a player's turn. Play on until the next turn begins."])
    start, since = past[starts[-1]], past[starts[-1] :]
    arguments = _arguments(start, there) | _flags(past[: starts[-1] + 1], there)
    heroes = {"phoenixborn": arguments_of(start)["phoenixborn"]}  # a position need not name them
    if found := obstacles(arguments | heroes, state._card_set, there):
        raise EditionError(edition, found)
    try:
        carried: DuelState = there.position(**arguments, seed=state.seed)
    except PositionError as error:
        raise EditionError(edition, [str(error)]) from error
    if len(since) > 1 and not _agree(state, carried := _repeated(since, carried)):
        raise EditionError(edition, [f"What has happened in this turn goes differently in {edition}. End the turn."])
    return carried


def _is_as_written(state: DuelState) -> bool:
    return state.history.start.kind == POSITION and not state.history.length


def _arguments(state: DuelState, there: AnyGame) -> dict[str, Any]:
    """Those of `position`, without the keywords that only this edition has."""
    start = state.history.start
    arguments = deepcopy(dict(start.options)) if _is_as_written(state) else arguments_of(state)
    for seat in SEATS:
        if arguments.get("conjurations", (None, None))[seat] is not None:
            arguments["conjurations"][seat] = _conjurations(state, seat, there)
        has_usual_pile = start.kind == POSITION and start.options.get("piles", (None, None))[seat] is None
        if has_usual_pile and state.history.length:
            arguments["piles"][seat] = _usual_pile(state, items(arguments, "piles", seat), seat, there)
    return {name: value for name, value in arguments.items() if name not in state._card_set.edition.flags}


def _conjurations(state: DuelState, seat: int, there: AnyGame) -> str:
    """A player who has every copy of a conjuration has every copy there too, though the limit is another."""
    pile = Counter(state.players[seat].conjurations or ())
    in_play = Counter(piece.card for piece in state.pieces if piece.owner == seat and piece.card.limit)
    for card, copies in (pile + in_play).items():
        if copies == card.limit and (namesake := card_set_of(there).by_name.get(card.name)):
            pile[card] = namesake.limit - in_play[card]
    return lists.write(pile.elements())


def _usual_pile(state: DuelState, pile: list[str], seat: int, there: AnyGame) -> str:
    """Nobody chose this draw pile's cards, so one that is not in the other box gives way to its replacement."""
    hero = state.players[seat].phoenixborn.card
    here, other = (
        {card.name for card in cards.own_deck(hero).cards} for cards in (state._card_set, card_set_of(there))
    )
    replacements = dict(zip(sorted(here - other), sorted(other - here), strict=True))
    return lists.write(replacements.get(name, name) for name in pile)


def _flags(past: list[DuelState], there: AnyGame) -> dict[str, list[bool]]:
    """What only the other edition keeps count of, from the moves that were made."""
    now, flags = past[-1], {"guarded": [False, False], "screamed": [False, False]}
    for before, after in pairwise(past):
        seat, move = before._actor, after.history.move
        hero = before.players[seat].phoenixborn
        flags["guarded"][seat] |= move == f"guard with {hero.label}" and before.round == now.round
        flags["screamed"][seat] |= move == f"use {hero.label}" and "Screams of the Departed" in hero.abilities
        if (before.round, before.turn) != (after.round, after.turn):
            flags["screamed"] = [False, False]
    counted = now._card_set.edition.flags
    flags |= {name: [getattr(side, name) for side in now.players] for name in counted}
    return {name: flags[name] for name in card_set_of(there).edition.flags}


def _repeated(played: list[DuelState], state: DuelState) -> DuelState:
    """As many of the moves that led through `played` as can be made from `state`."""
    for before, after in pairwise(played):
        try:
            if state.to_act != before.to_act or state.why_not(str(after.history.move)):
                break
        except NotationError:
            break
        state = state.play(str(after.history.move))
    return state


def _agree(one: DuelState, other: DuelState) -> bool:
    """Whether the same seat is asked the same, with the same cards, tokens and dice on the table."""

    def seen(state: DuelState) -> tuple[object, ...]:
        arguments = arguments_of(state)
        same = ("phoenixborn", "units", "spells", "hands", "discards", "dice", "main_left", "sides_left", "turn")
        attack = state.attack and (state.attack.kind, len(state.attack.attackers), len(state.attack.blocks))
        return state.to_act, state.question and state.question.kind, attack, [arguments[name] for name in same]

    return seen(one) == seen(other)
