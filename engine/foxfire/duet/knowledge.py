"""What a player of Duet can know of the hidden cards: from the answers to leads, from swaps and from gifts."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any

from foxfire.core.chance import Chance, pick_seed
from foxfire.core.game import AnyGame
from foxfire.core.hooks.deck_grid import DeckGrid
from foxfire.core.seats import NAMES, SEATS
from foxfire.duet.cards import DuetCard, Hand
from foxfire.duet.rules.following import DUET_FOLLOW
from foxfire.duet.rules.foxes import DUET_FOXES
from foxfire.duet.rules.gift import DUET_GIFT
from foxfire.duet.rules.position import Trade
from foxfire.duet.state import DuetState
from foxfire.duet.view import DuetView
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
from foxfire.tricks.knowledge.deals import Deal
from foxfire.tricks.knowledge.grid import grid_of
from foxfire.tricks.own_code import is_own_code


def imagine(view: DuetView, seed: int | None = None) -> DuetState:
    """A playable state, drawn evenly from the deals that agree with a view."""
    imagined.check_view(view, DuetView)
    seed = pick_seed(seed)
    chance = imagined.chance_for(seed)
    deal = imagined.deals_behind(view, clues_in(view)).draw(chance)
    hands, trades = imagined.hands_in(view, deal), _with_gifts(view.trades, deal)
    taken = {*view.known, *(trade.taken for trade in trades)}
    known = [tuple(card for card in hand if card in taken) for hand in hands]
    if view.seat is not None:
        known[1 - view.seat] = view.known
    public_fields = ("level", "round", "dealer", "path", "decree", "leader", "to_act", "asks", "taken", "outcome")
    fields: dict[str, Any] = {name: getattr(view, name) for name in public_fields} | {
        "trick": tuple(view.trick),
        "hands": hands,
        "question": view.question,
        "card_mover": view.card_mover,
        "trades": trades,
        "known": tuple(known),
        "gift": view.gift or _unseen_gift(view, hands, chance),
    }
    state: DuetState = imagined.state_of(view, replace(imagined.any_position(view.rule_set), **fields), seed)
    return state


def deck_grid(view: DuetView) -> DeckGrid:
    """Every card, with where the viewer knows it to be and why, and the tricks so far."""
    imagined.check_view(view, DuetView)
    return grid_of(view, imagined.deals_behind(view, clues_in(view)))


def clues_in(view: DuetView) -> Clues:
    """All that a view tells of the hidden cards."""
    plays = plays_in(view)
    if mover := card_mover(view):
        plays = [play for play in plays if play.trick > mover.trick]
    events = [event for play in plays for event in _events(view, play)]
    clues = clues_of(view, events, pile_size=0)
    if mover and view.seat is not None:
        followed = {event.card for event in events if isinstance(event, Moved)}
        earlier = [card for card in view.known if card in clues.hidden and card not in followed]
        why = f"You saw the {{}} go into {NAMES[1 - view.seat]}'s hand."
        known = [Moved(None, 1 - view.seat, card, why.format(card.name)) for card in earlier]
        return clues._replace(events=(*known, *events))
    return clues


def has_unseen_gift(view: DuetView) -> bool:
    """Whether the seat to act gives second, after its partner has chosen a gift that the view does not show."""
    return view.asks == "give" and view.gift is None and (view.to_act == view.leader) == (len(view.trick) == 2)


def _unseen_gift(view: DuetView, hands: tuple[Hand, Hand], chance: Chance) -> DuetCard | None:
    return chance.choice(hands[1 - (view.to_act or 0)]) if has_unseen_gift(view) else None


def _with_gifts(trades: tuple[Trade, ...], deal: Deal) -> tuple[Trade, ...]:
    """The trades, with the deal's cards for the gifts that an onlooker did not see. The deal may lack the earliest."""
    taken = [move.card for move in deal.moves if move.source == PILE]
    exchanges = list(zip(taken[::2], taken[1::2], strict=True))
    gifts = [trade.played for trade in trades if trade.is_gift and trade.seat == 0]
    got = dict(zip(reversed(gifts), reversed(exchanges), strict=False))
    return tuple(
        trade._replace(given=cards[1 - trade.seat], taken=cards[trade.seat])
        if (cards := got.get(trade.played))
        else trade
        for trade in trades
    )


def _events(view: DuetView, play: Play) -> Iterator[Lacked | Moved]:
    """What one play, with its power, was seen to do to the hands."""
    if play.led and view.hands[play.seat] is None and (cards := _ruled_out(view.rule_set, play.led, play.card)):
        yield lacked(play, cards, view.rule_set.cards, DUET_FOLLOW)
    yield Moved(play.seat, None, play.card)
    trades = [trade for trade in view.trades if trade.played is play.card]
    if trades and trades[0].is_gift:
        yield from _gifts(view, play, trades)
        return
    for _, seat, given, taken, _ in trades:
        assert taken
        yield Moved(seat, None, given)
        why = f"In trick {play.trick} {NAMES[seat]} took the {taken.name} into hand, in a swap with the decree."
        yield Moved(None, seat, taken, why, DUET_FOXES)


def _gifts(view: DuetView, play: Play, trades: list[Trade]) -> Iterator[Moved]:
    """Both gifts are laid face down, North's first, and only then picked up. So none goes straight back."""
    for seat in reversed(SEATS):
        yield Moved(seat, PILE, trades[seat].given)
    for seat in SEATS:
        card = trades[seat].taken
        giver = "you" if view.seat == 1 - seat else NAMES[1 - seat]
        why = f"In trick {play.trick} {giver} gave {NAMES[seat]} {f'the {card.name}' if card else 'a card'}."
        yield Moved(PILE, seat, card, why, DUET_GIFT)


@lru_cache(maxsize=1024)
def _ruled_out(game: AnyGame, led: DuetCard, answer: DuetCard) -> Hand:
    """The cards beside which `answer` would have been forbidden. A rule in Python may not go card by card."""
    if is_own_code(led.power, "answers"):
        return ()
    others = (card for card in game.cards if card not in (led, answer))
    return tuple(card for card in others if answer not in led.power.answers(in_order((answer, card)), led))
