"""What a player of Fox can know of the hidden cards: from the answers to leads, from Foxes and from Woodcutters."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any

from foxfire.core.chance import pick_seed
from foxfire.core.game import AnyGame
from foxfire.core.hooks.deck_grid import DeckGrid
from foxfire.core.seats import NAMES, SEATS
from foxfire.fox.cards import FoxCard
from foxfire.fox.rules.following import FOX_FOLLOW, allowed
from foxfire.fox.rules.fox import FOX_FOX
from foxfire.fox.rules.position import Hand
from foxfire.fox.rules.treasure import Treasure
from foxfire.fox.rules.woodcutter import FOX_WOOD, Woodcutter
from foxfire.fox.state import FoxState
from foxfire.fox.view import FoxView
from foxfire.tricks.cards import in_order
from foxfire.tricks.knowledge import imagined
from foxfire.tricks.knowledge.clues import (
    PILE,
    Clues,
    Lacked,
    Moved,
    Play,
    card_mover,
    clues_of,
    lacked,
    plays_in,
)
from foxfire.tricks.knowledge.grid import grid_of
from foxfire.tricks.masks import mask_of
from foxfire.tricks.own_code import is_own_code


def imagine(view: FoxView, seed: int | None = None) -> FoxState:
    """A playable state, drawn evenly from the deals that agree with a view."""
    imagined.check_view(view, FoxView)
    seed = pick_seed(seed)
    deal = imagined.deals_behind(view, clues_in(view)).draw(imagined.chance_for(seed))
    draws, discards = (
        [tuple(move.card for move in deal.moves if (move.source, move.target) == way and move.card) for way in ways]
        for ways in ([(PILE, seat) for seat in SEATS], [(seat, PILE) for seat in SEATS])
    )
    drawn = view.drawn
    if view.asks == "discard" and view.to_act is not None and not drawn:
        drawn = next(reversed(draws[view.to_act]), None)
    if view.seat is not None:
        draws[view.seat], discards[view.seat] = view.draws, view.discards
    first = imagined.any_position(view.rule_set)
    match_fields = ("target", "dealer", "scores", "treasures", "bonuses", "is_fragment", "outcome")
    public_fields = ("decree", "leader", "to_act", "asks", "tricks", "taken", "swaps", "question", "card_mover")
    fields: dict[str, Any] = {name: getattr(view, name) for name in public_fields} | {
        "match": first.match._replace(**{name: getattr(view, name) for name in match_fields}),
        "trick": tuple(view.trick),
        "hands": imagined.hands_in(view, deal),
        "pile": deal.places[PILE],
        "draws": tuple(draws),
        "discards": tuple(discards),
        "drawn": drawn,
    }
    state: FoxState = imagined.state_of(view, replace(first, **fields), seed)
    return state


def deck_grid(view: FoxView) -> DeckGrid:
    """Every card, with where the viewer knows it to be and why, and the tricks so far."""
    imagined.check_view(view, FoxView)
    return grid_of(view, imagined.deals_behind(view, clues_in(view)))


def clues_in(view: FoxView) -> Clues:
    """All that a view tells of the hidden cards."""
    plays = plays_in(view)
    if mover := card_mover(view):
        later = [play for play in plays if play.trick > mover.trick and None in view.hands]
        return clues_of(view, list(_events(view, later)), view.pile_size)
    clues = clues_of(view, list(_events(view, plays)), view.pile_size)
    if view.decree.deck.has_home_made_powers:  # they may score as Treasures do
        return clues
    treasures = [card for card in view.rule_set.cards if isinstance(card.power, Treasure)]
    won_earlier = sum(view.treasures) - sum(card in treasures for trick in view.taken for card in trick.cards)
    return clues._replace(gone=(mask_of(treasures), won_earlier)) if won_earlier > 0 else clues


def _events(view: FoxView, plays: list[Play]) -> Iterator[Lacked | Moved]:
    """What these plays, which are the round's last, were seen to do to the hands and the pile."""
    swaps = {swap.fox: swap for swap in view.swaps}
    trump = next((swaps[play.card].taken.suit for play in plays if play.card in swaps), view.trump)
    choosing = plays[-1] if plays and view.asks == "discard" else None
    woodcutters = [play for play in plays if type(play.card.power) is Woodcutter]
    own = [play for seat in SEATS for play in woodcutters if play.seat == seat and view.hands[seat] is not None]
    draws = dict(zip(reversed(own), reversed(view.draws), strict=False))
    discards = dict(zip(reversed([play for play in own if play != choosing]), reversed(view.discards), strict=False))
    for play in plays:
        seat, name = play.seat, NAMES[play.seat]
        if play.led and view.hands[seat] is None and (cards := _ruled_out(view.rule_set, play.led, play.card, trump)):
            rule = play.led.power.main_rule if play.card.suit == play.led.suit else FOX_FOLLOW
            yield lacked(play, cards, view.rule_set.cards, rule)
        yield Moved(seat, None, play.card)
        if swap := swaps.get(play.card):
            trump = swap.given.suit
            yield Moved(seat, None, swap.given)
            why = f"In trick {play.trick} {name} took the {swap.taken.name} into hand with a Fox."
            yield Moved(None, seat, swap.taken, why, FOX_FOX)
        elif play in woodcutters:
            why = f"In trick {play.trick} {name}'s Woodcutter drew one card and put one under the pile, both unseen."
            yield Moved(PILE, seat, draws.get(play), why, FOX_WOOD)
            if card := discards.get(play):
                why = (
                    f"In trick {play.trick} {'you' if seat == view.seat else name} put the {card.name} under the pile."
                )
                yield Moved(seat, PILE, card, why, FOX_WOOD)
            elif play != choosing:
                yield Moved(seat, PILE, None)


@lru_cache(maxsize=1024)
def _ruled_out(game: AnyGame, led: FoxCard, answer: FoxCard, trump: str) -> Hand:
    """The cards beside which `answer` would have been forbidden. A rule in Python may not go card by card."""
    if is_own_code(led.power, "answers"):
        return ()
    others = (card for card in game.cards if card not in (led, answer))
    return tuple(card for card in others if answer not in allowed(in_order((answer, card)), led, trump))
