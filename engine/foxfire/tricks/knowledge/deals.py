"""Every way in which the hidden cards can have been dealt, and passed about unseen, that agrees with the clues.

Each hidden card is followed through the round as a *slot*: the set of cards that it could be. A void narrows the slots
that are then in that hand. When a card leaves a hand, it may have been any of several slots, so the count branches.
Branches that come to the same *layout* of slots are added together, which keeps their number small.
"""

from collections import Counter
from functools import cached_property, lru_cache
from itertools import count, repeat
from typing import NamedTuple

from foxfire.core.chance import Chance
from foxfire.core.seats import SEATS
from foxfire.tricks.cards import SuitedCard
from foxfire.tricks.knowledge.clues import PILE, Clues, Lacked, Moved
from foxfire.tricks.knowledge.filling import Filling, weighted
from foxfire.tricks.masks import mask_of

Slot = tuple[int, int]
"""The set of cards that it could be, and a label. Only a deal that is being drawn tells slots apart by their labels."""
Layout = tuple[tuple[Slot, ...], ...]
"""The slots of each hand, sorted, and those of the pile, from the top."""

_ANY_CARD = -1


class Deal(NamedTuple):
    """One way in which the hidden cards can lie."""

    places: tuple[tuple[SuitedCard, ...], ...]
    """Each hidden hand, and the pile."""
    moves: list[Moved]
    """The clues' moves, each with its card."""


class Deals:
    """All the deals that agree with some clues. `total` is 0 if there are none."""

    def __init__(self, clues: Clues) -> None:
        self.clues = clues
        self._hidden = mask_of(clues.hidden)
        self._events = [self._as_seen(event) for event in clues.events]
        self._filling = Filling(*clues.gone)
        self._came_from: list[dict[Layout, dict[tuple[Layout, Slot], int]]] = []
        """For each event and each layout after it: the ways to get there, by the layout before and the slot moved."""
        layouts = {self._first_layout(labelled=False): 1}
        for event in self._events:
            self._came_from.append(_branches(layouts, event))
            layouts = {layout: sum(ways.values()) for layout, ways in self._came_from[-1].items()}
        self._layouts = layouts
        self._ways = {
            layout: ways * self._filling.ways(self._hidden, _sets(layout)) for layout, ways in layouts.items()
        }
        self.total = sum(self._ways.values())

    def draw(self, chance: Chance) -> Deal:
        """One of the deals, each as likely as the next."""
        layout, moved = self._follow(self._draw_branches(chance), chance)
        by_bit = {1 << card.order: card for card in self.clues.hidden}
        bits = self._filling.draw(self._hidden, _sets(layout), chance)
        card_of = {label: by_bit[bit] for (_, label), bit in zip(sum(layout, ()), bits, strict=True)}
        moves = [(event, label) for event, label in zip(self.clues.events, moved, strict=True) if type(event) is Moved]
        card_of |= {label: move.card for move, label in moves if move.card}
        places = tuple(tuple(card_of[label] for _, label in slots) for slots in layout)
        return Deal(places, [move._replace(card=move.card or card_of.get(label)) for move, label in moves])

    @cached_property
    def shares(self) -> list[dict[SuitedCard, float]]:
        """For each hand and the pile: the share of the deals in which each hidden card is there."""
        sets = [*{cards for layout in self._layouts for cards in _sets(layout)}, self.clues.gone[0]]
        kind_of = {card: tuple(cards >> card.order & 1 for cards in sets) for card in self.clues.hidden}
        examples = {kind: card for card, kind in kind_of.items()}  # cards that fit the same slots have the same share
        shares = []
        for place in (*SEATS, PILE):
            ways = {kind: self._ways_with(card, place) for kind, card in examples.items()}
            shares.append({card: ways[kind] / self.total for card, kind in kind_of.items()})
        return shares

    def _ways_with(self, card: SuitedCard, place: int) -> int:
        bit, total = 1 << card.order, 0
        for layout, ways in self._layouts.items():
            for (cards, _), alike in Counter(layout[place]).items():
                if cards & bit and self._ways[layout]:
                    others = _sets(layout)
                    others.remove(cards)
                    total += ways * alike * self._filling.ways(self._hidden - bit, others)
        return total

    def _as_seen(self, event: Lacked | Moved) -> Lacked | Moved:
        """To this viewer, an open hand is just somewhere face up."""
        if isinstance(event, Lacked):
            return event
        source, target = (None if place in self.clues.open_hands else place for place in (event.source, event.target))
        return event._replace(source=source, target=target)

    def _first_layout(self, labelled: bool) -> Layout:
        sizes = [0 if place in self.clues.open_hands else size for place, size in enumerate(self.clues.sizes)]
        moves = [event for event in self._events if isinstance(event, Moved)]
        for place in range(len(sizes)):
            sizes[place] += sum((move.source == place) - (move.target == place) for move in moves)
        labels = count(1) if labelled else repeat(0)
        return tuple(tuple((_ANY_CARD, next(labels)) for _ in range(size)) for size in sizes)

    def _draw_branches(self, chance: Chance) -> list[Slot]:
        """For each event, the kind of slot that it moved."""
        layout, moved = weighted(self._ways, chance), []
        for came_from in reversed(self._came_from):
            layout, slot = weighted(came_from[layout], chance)
            moved.append(slot)
        return moved[::-1]

    def _follow(self, branches: list[Slot], chance: Chance) -> tuple[Layout, list[int]]:
        """The layout at the end of these branches, with labels, and the label of the slot that each event moved."""
        layout, labels = self._first_layout(labelled=True), []
        for number, (event, (cards, _)) in enumerate(zip(self._events, branches, strict=True), 1):
            slot = (_ANY_CARD, -number)  # a card that comes from sight gets a label of its own
            if isinstance(event, Moved) and event.source is not None:
                slot = chance.choice([slot for slot in _movable(layout, event) if slot[0] == cards])
            layout = _after(layout, event, slot)
            labels.append(slot[1])
        return layout, labels


@lru_cache(maxsize=8)
def deals_of(clues: Clues) -> Deals:
    """The deals that agree with some clues. One count serves any number of draws."""
    deals = Deals(clues)
    if not deals.total and clues.gone[1]:  # a set position's pile may hold a card that its scores say is gone
        return Deals(clues._replace(gone=(0, 0)))
    return deals


def _branches(layouts: dict[Layout, int], event: Lacked | Moved) -> dict[Layout, dict[tuple[Layout, Slot], int]]:
    came_from: dict[Layout, dict[tuple[Layout, Slot], int]] = {}
    for layout, ways in layouts.items():
        for slot, alike in Counter(_movable(layout, event)).items():
            after = _after(layout, event, slot)
            if 0 not in _sets(after):
                came_from.setdefault(after, {})[layout, slot] = ways * alike
    return came_from


def _movable(layout: Layout, event: Lacked | Moved) -> list[Slot]:
    """The slots that the event can have moved."""
    if isinstance(event, Lacked) or event.source is None:
        return [(_ANY_CARD, 0)]
    slots = layout[PILE][:1] if event.source == PILE else layout[event.source]
    return [slot for slot in slots if event.card is None or slot[0] >> event.card.order & 1]


def _after(layout: Layout, event: Lacked | Moved, slot: Slot) -> Layout:
    """The layout once the event has happened, and has moved `slot`."""
    places = [list(slots) for slots in layout]
    if isinstance(event, Lacked):
        places[event.seat] = _without(places[event.seat], event.cards)
    else:
        if event.source is not None:
            places[event.source].remove(slot)
        if event.card:
            slot = (1 << event.card.order, slot[1])
            places = [_without(slots, slot[0]) for slots in places]
        if event.target is not None:
            places[event.target].append(slot)
    return tuple(sorted(places[0])), tuple(sorted(places[1])), tuple(places[PILE])


def _without(slots: list[Slot], ruled_out: int) -> list[Slot]:
    return [(cards & ~ruled_out, label) for cards, label in slots]


def _sets(layout: Layout) -> list[int]:
    return [cards for slots in layout for cards, _ in slots]
