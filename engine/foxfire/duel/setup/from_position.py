"""Any position, from the short texts of `position`. docs/ashes.md explains them."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from foxfire.core.checks import pair, seat_number, whole_number
from foxfire.core.errors import PositionError, quoted
from foxfire.core.seats import NAMES, SEATS
from foxfire.core.step import Step
from foxfire.core.words import counted
from foxfire.duel.dice import POOL_SIZE, die, kind
from foxfire.duel.flow import entering, loop, turn
from foxfire.duel.model import values
from foxfire.duel.model.abilities import RUNS_OUT
from foxfire.duel.model.card_set import MOST_COPIES, CardSet
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.model.position import Piece, Player, Position
from foxfire.duel.notation import described, lists
from foxfire.duel.notation.described import Described

_IN_PLAY = {"phoenixborn": "phoenixborn", "units": "unit", "spells": "ready spell"}

Given = dict[str, list[Any] | None]
"""One seat's lists by their keywords, with None for a default."""


def set_up(
    card_set: CardSet,
    step: Step,
    *,
    phoenixborn: Any = None,
    hands: Any = None,
    units: Any = None,
    spells: Any = None,
    dice: Any = None,
    exhausted: Any = None,
    piles: Any = None,
    discards: Any = None,
    conjurations: Any = None,
    rolls: Any = None,
    phase: Any = "turns",
    round: Any = 1,
    turn: Any = 0,
    first_player: Any = None,
    main_left: Any = True,
    sides_left: Any = 1,
    passes: Any = 0,
    reacted: Any = (False, False),
    guarded: Any = None,
    screamed: Any = None,
) -> tuple[Position, dict[str, Any]]:
    """Lay out a position, and play on as far as its first question."""
    texts = {"phoenixborn": phoenixborn, "hands": hands, "units": units, "spells": spells, "dice": dice}
    texts |= {
        "exhausted": exhausted,
        "piles": piles,
        "discards": discards,
        "conjurations": conjurations,
        "rolls": rolls,
    }
    given = [{name: _read(card_set, name, both, seat) for name, both in texts.items()} for seat in SEATS]
    progress: dict[str, Any] = {
        "phase": _phase(phase),
        "round": whole_number("round", round, 1),
        "turn": seat_number("turn", turn),
        "first_player": None if first_player is None else seat_number("first_player", first_player),
        "main_left": _flag("main_left", main_left),
        "sides_left": whole_number("sides_left", sides_left, 0, 100),
        "passes": whole_number("passes", passes, 0, 1),
    }
    reacted = [_flag("Each of reacted", flag) for flag in pair("reacted", reacted)]

    position = Position(card_set, (Player(reacted=reacted[0]), Player(reacted=reacted[1])), step=step, **progress)
    _lay_out(position, given)
    flags = _set_flags(position, {"guarded": guarded, "screamed": screamed})
    for seat in SEATS:
        _check_board(position, seat)
        _fill_piles(position, seat, given[seat])
        _fill_pools(position, seat, given[seat])
    _start(position)

    written = {name: [_write(side[name]) for side in given] for name in texts}
    options = {name: both for name, both in written.items() if both != [None, None]}
    return loop.advance(position), options | progress | {"reacted": reacted} | flags


def _read(card_set: CardSet, name: str, both: object, seat: int) -> list[Any] | None:
    text = None if both is None else pair(name, both)[seat]
    if text is None:
        return None
    items = lists.read(name, text)
    if name in _IN_PLAY:
        return [described.read(card_set, name, item) for item in items] or None
    readers: dict[str, Callable[[str], Any]] = {"dice": die, "rolls": die, "exhausted": kind}
    read = list(map(readers.get(name, card_set.card), items))
    if name in ("piles", "exhausted", "conjurations") or read:
        return read if name in ("piles", "discards", "rolls") else sorted(read)
    return None


def _write(items: list[Any] | None) -> str | None:
    return None if items is None else lists.write(map(str, items))


def _phase(phase: object) -> str:
    tidy = phase.strip().lower() if isinstance(phase, str) else ""
    if tidy not in ("turns", "prepare", "recovery"):
        raise PositionError(f"phase must be 'turns', 'prepare' or 'recovery', not {quoted(phase)}.")
    return tidy


def _flag(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise PositionError(f"{name} must be True or False, not {quoted(value)}.")
    return value


def _set_flags(position: Position, given: dict[str, Any]) -> dict[str, list[bool]]:
    """Mark the Phoenixborn as the edition's own keywords say, and return those in their standard form."""
    fields, flags = position.edition.flags, {}
    for name, both in given.items():
        if name in fields:
            flags[name] = [
                _flag(f"Each of {name}", flag) for flag in pair(name, (False, False) if both is None else both)
            ]
            for seat in SEATS:
                position.change(position.phoenixborn(seat), **{fields[name]: flags[name][seat]})
        elif both is not None:
            raise PositionError(f"{position.edition.title} has nothing called {name}.")
    return flags


def _lay_out(position: Position, given: list[Given]) -> None:
    for seat, default in enumerate(("Aradel", "Coal")):
        first, *more = given[seat]["phoenixborn"] or [Described(position.card_set.card(default))]
        if more:
            raise PositionError(f"{NAMES[seat]} can have only one Phoenixborn.")
        _put(position, seat, first, "phoenixborn")
    for seat in SEATS:
        for name in ("units", "spells"):
            for item in given[seat][name] or ():
                _put(position, seat, item, _IN_PLAY[name])


def _put(position: Position, seat: int, item: Described, wanted: str, host: Piece | None = None) -> None:
    placed = item.card
    if ("unit" if placed.is_unit else placed.kind) != wanted:
        raise PositionError(f"{placed} ({placed.kind}) is in a place for {'an' if host else 'a'} {wanted}.")
    if (item.charms and not placed.is_unit) or (item.alterations and (not placed.is_unit or placed.is_spell)):
        raise PositionError(f"{placed} cannot carry {'an alteration' if item.alterations else 'a charm die'}.")
    if item.charms > (most := position.edition.most_charms):
        raise PositionError(f"{placed} can carry only {counted(most, 'charm die', 'charm dice')}.")
    if item.theirs and wanted not in ("unit", "alteration"):
        raise PositionError(f"Only a unit or an alteration can be 'their', and {placed} is neither.")
    piece = entering.put(position, placed, seat, 1 - seat if item.theirs else seat, host)
    piece = position.change(
        piece, wounds=item.wounds, exhaustion=item.exhaustion, status=item.status, charms=item.charms
    )
    for alteration in item.alterations:
        _put(position, seat, alteration, "alteration", piece)


def _check_board(position: Position, seat: int) -> None:
    phoenixborn, who = position.phoenixborn(seat), NAMES[seat]
    units, names = len(position.units(seat)), len({spell.card for spell in position.spells(seat)})
    if units > phoenixborn.card.battlefield:
        raise PositionError(
            f"{who} has {units} units, and {phoenixborn.card} has room for {phoenixborn.card.battlefield}."
        )
    if names > phoenixborn.card.spellboard:
        raise PositionError(
            f"{who} has {names} different spells, and {phoenixborn.card} has room for {phoenixborn.card.spellboard}."
        )
    for piece in (phoenixborn, *position.units(seat)):
        if piece.wounds >= (life := values.life(position, piece)):
            reason = (
                f" {next(str(text) for text in piece.card.abilities if 'X is' in text.text)}"
                if piece.card.life is None
                else ""
            )
            raise PositionError(
                f"{piece.label} would already be destroyed: life {life}, wounds {piece.wounds}.{reason}"
            )
    for spell in position.spells(seat):
        if RUNS_OUT in spell.card.abilities and not spell.status:
            raise PositionError(f"{spell.label} would already be discarded. Write '{spell.card} (3 status)'.")


def _fill_piles(position: Position, seat: int, given: Given) -> None:
    player, deck = position.players[seat], position.card_set.own_deck(position.phoenixborn(seat).card)
    player.hand, player.pile, player.discard = (tuple(given[name] or ()) for name in ("hands", "piles", "discards"))
    held = (*player.hand, *player.pile, *player.discard)
    for held_card in held:
        if held_card.kind in ("phoenixborn", "conjuration"):
            raise PositionError(
                f"{held_card} is a {held_card.kind}, so it is never in a hand, a draw pile or a discard pile."
            )
    owned = [piece.card for piece in position.pieces.values() if piece.owner == seat]
    if given["conjurations"] is None:
        in_play = [owned_card for owned_card in owned if owned_card.limit]
        full = {*position.card_set.conjurations_for((*deck.cards, *held, *owned)), *in_play}
        player.conjurations = tuple(
            conjuration for conjuration in sorted(full) for _ in range(conjuration.limit - in_play.count(conjuration))
        )
    else:
        player.conjurations = tuple(given["conjurations"])
    _check_copies(seat, (*held, *owned, *player.conjurations))
    for conjuration in player.conjurations:
        if not conjuration.limit:
            raise PositionError(f"{conjuration} is not a conjuration, so it is never in the conjuration pile.")
    if given["piles"] is None:
        player.pile = tuple(dict.fromkeys(deck.cards))


def _check_copies(seat: int, cards: tuple[DuelCard, ...]) -> None:
    for owned, copies in Counter(cards).items():
        if copies > (most := owned.limit or MOST_COPIES):
            raise PositionError(f"{NAMES[seat]} owns {copies} copies of {owned}, and the limit is {most}.")


def _fill_pools(position: Position, seat: int, given: Given) -> None:
    player = position.players[seat]
    player.dice, player.rolls = tuple(given["dice"] or ()), tuple(given["rolls"] or ())
    charms = sum(piece.charms for piece in position.pieces.values() if position.edition.charm_owner(piece.seat) == seat)
    out = [active.kind for active in player.dice] + ["charm"] * charms
    if given["exhausted"] is None:
        spare = Counter(position.card_set.own_deck(position.phoenixborn(seat).card).dice) - Counter(out)
        for _ in range(min(spare.total(), spare.total() + len(out) - POOL_SIZE)):
            spare[spare.most_common(1)[0][0]] -= 1
        player.exhausted = tuple(sorted(spare.elements()))
    else:
        player.exhausted = tuple(given["exhausted"])
    if (total := len(out) + len(player.exhausted)) > POOL_SIZE:
        raise PositionError(f"{NAMES[seat]} has {total} dice, and a player has only {POOL_SIZE}.")


def _start(position: Position) -> None:
    if position.first_player is None and (position.phase, position.round) != ("prepare", 1):
        position.first_player = position.turn
    if position.phase == "prepare":
        position.push(position.edition.prepare(position.round))
    elif position.phase == "turns":
        position.push(turn.TURN, position.edition.recover())
    else:
        position.push(position.edition.recover())
