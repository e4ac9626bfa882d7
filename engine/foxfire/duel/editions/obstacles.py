"""Everything that keeps a position from being legal in the other edition."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from foxfire.core.game import AnyGame
from foxfire.core.seats import NAMES, SEATS
from foxfire.core.words import counted, listed
from foxfire.duel.flow import entering
from foxfire.duel.model import values
from foxfire.duel.model.card_set import CardSet, card_set_of
from foxfire.duel.model.position import Piece, Player, Position
from foxfire.duel.notation import described, lists
from foxfire.duel.notation.described import Described

_OUT_OF_PLAY = {"hands": "hand", "piles": "draw pile", "discards": "discard pile", "conjurations": "conjuration pile"}
_IN_PLAY = {"phoenixborn": "", "units": "battlefield", "spells": "spellboard"}


def obstacles(arguments: Mapping[str, Any], cards: CardSet, there: AnyGame) -> list[str]:
    """A sentence for each. `arguments` are those of `position`, and are written with `cards`."""
    check = _Check(arguments, cards, there)
    return list(dict.fromkeys(check.obstacles()))


def items(arguments: Mapping[str, Any], name: str, seat: int) -> list[str]:
    """One seat's list among the arguments of `position`."""
    return lists.read(name, arguments.get(name, (None, None))[seat] or "")


class _Check:
    def __init__(self, arguments: Mapping[str, Any], cards: CardSet, there: AnyGame) -> None:
        assert there.editions
        self.arguments, self.cards = arguments, cards
        self.other_cards, self.edition = card_set_of(there), there.editions.in_words
        self.table = Position(self.other_cards, (Player(), Player()))
        """As much of the position as the other edition has cards for, to work out its values there."""

    def obstacles(self) -> Iterator[str]:
        for name in _IN_PLAY:
            for seat in SEATS:
                for item in self._in_play(name, seat):
                    yield from self._put(item, seat, _IN_PLAY[name])
        for seat in SEATS:
            for name, place in _OUT_OF_PLAY.items():
                names = dict.fromkeys(items(self.arguments, name, seat))
                if missing := [card for card in names if card not in self.other_cards.by_name]:
                    yield f"{NAMES[seat]}'s {place} has {listed(missing)}, which {self.edition} does not have."
            yield from self._over_limits(seat)
            yield from self._over_slots(seat)
        for piece in self.table.pieces.values():
            if (piece.card.is_unit or piece.card.kind == "phoenixborn") and piece.wounds >= (
                life := values.life(self.table, piece)
            ):
                yield (
                    f"{NAMES[piece.seat]}'s {piece.card} has {counted(piece.wounds, 'wound')}, "
                    f"and its life in {self.edition} is {life}."
                )

    def _in_play(self, name: str, seat: int) -> list[Described]:
        return [described.read(self.cards, name, text) for text in items(self.arguments, name, seat)]

    def _put(self, item: Described, seat: int, place: str, host: Piece | None = None) -> Iterator[str]:
        card, whose, piece = self.other_cards.by_name.get(item.card.name), f"{NAMES[seat]}'s {item.card}", None
        if card is None:
            yield f"{NAMES[seat]} has {item.card} in play, which {self.edition} does not have."
        elif card.kind != item.card.kind:
            kind = f"{'an' if card.kind[0] == 'a' else 'a'} {card.kind}"
            yield f"{whose} is on the {place}, and in {self.edition} it is {kind} that does not stay in play."
        elif host or card.kind != "alteration":
            piece = entering.put(self.table, card, seat, 1 - seat if item.theirs else seat, host)
            piece = self.table.change(piece, wounds=item.wounds, exhaustion=item.exhaustion, status=item.status)
        if item.charms:
            yield f"{whose} carries a charm die, which in {self.edition} is the other player's and does something else."
        for alteration in item.alterations:
            yield from self._put(alteration, seat, place, piece)

    def _over_limits(self, seat: int) -> Iterator[str]:
        owned = Counter(piece.card for piece in self.table.pieces.values() if piece.owner == seat and piece.card.limit)
        in_pile = Counter(items(self.arguments, "conjurations", seat))
        for card in sorted({*owned, *filter(None, map(self.other_cards.by_name.get, in_pile))}):
            if (copies := owned[card] + in_pile[card.name]) > card.limit:
                yield f"{NAMES[seat]} has {copies} copies of {card}, and its limit in {self.edition} is {card.limit}."

    def _over_slots(self, seat: int) -> Iterator[str]:
        hero = self.table.phoenixborn(seat).card
        rows = (
            (len(self._in_play("units", seat)), "units", hero.battlefield),
            (len({item.card for item in self._in_play("spells", seat)}), "different spells", hero.spellboard),
        )
        for used, what, slots in rows:
            if used > slots:
                yield f"{NAMES[seat]} has {used} {what}, and in {self.edition} {hero} has room for {slots}."
