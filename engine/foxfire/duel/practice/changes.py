"""What differs between two positions, in words, from one seat's point of view. It uses only public facts."""

from collections import Counter
from collections.abc import Iterator

from foxfire.core.seats import NAMES
from foxfire.core.words import counted, listed
from foxfire.duel.bots.worth import life_left
from foxfire.duel.model import values
from foxfire.duel.model.costs import tallied
from foxfire.duel.model.position import Piece, Position


def changes(before: Position, after: Position, seat: int) -> list[str]:
    """Clauses such as "North loses Gilder", the weightiest first. Costs are left out."""
    if after.outcome is not None:
        return ["you win the game" if seat in after.outcome.winners else "you lose the game"]
    found: list[str] = []
    for side in (1 - seat, seat):
        found += _of_phoenixborn(before, after, side)
        gone = [unit.label for unit in before.units(side) if unit.id not in after.pieces]
        found += [f"{_does(side, seat, 'lose')} {listed(gone)}"] if gone else []
    found += [_arrival(after, piece, seat) for piece in after.pieces.values() if piece.id not in before.pieces]
    for piece in after.pieces.values():
        if (old := before.pieces.get(piece.id)) and piece.card.kind != "phoenixborn":
            found += _of_piece(before, after, old, piece, seat)
    for side in (1 - seat, seat):
        found += _of_player(before, after, side, seat)
        found += _taken_back(before, after, side, seat)
        found += _turned_dice(before, after, side, seat)
        if after.phoenixborn(side).guarded and not before.phoenixborn(side).guarded:
            found.append(f"{after.phoenixborn(side).label} cannot guard again in this round")
    return found


def _does(side: int, seat: int, verb: str) -> str:
    return f"you {verb}" if side == seat else f"{NAMES[side]} {verb}s"


def _whose(side: int, seat: int) -> str:
    return "your" if side == seat else f"{NAMES[side]}'s"


def _of_phoenixborn(before: Position, after: Position, side: int) -> Iterator[str]:
    now = after.phoenixborn(side)
    wounds, left = now.wounds - before.phoenixborn(side).wounds, life_left(after, now)
    if wounds:
        yield f"{now.label} {'takes' if wounds > 0 else 'heals'} {counted(abs(wounds), 'wound')} ({left} life left)"


def _arrival(position: Position, piece: Piece, seat: int) -> str:
    whose = _whose(piece.seat, seat)
    if piece.card.is_unit:
        numbers = f"attack {values.attack(position, piece)}, life {values.life(position, piece)}"
        return f"{piece.label} ({numbers}) joins {whose} battlefield"
    if piece.host:
        return f"{piece.card} goes on {position.pieces[piece.host].label}"
    return f"{piece.card} goes on {whose} spellboard"


def _of_piece(before: Position, after: Position, old: Piece, piece: Piece, seat: int) -> Iterator[str]:
    has_attacked = before.attack is not None and piece.id in before.attack.attackers
    if piece.exhaustion > old.exhaustion and piece.seat != seat and not has_attacked:
        yield f"{piece.label} is exhausted"
    elif piece.exhaustion < old.exhaustion:
        yield f"{piece.label} loses {counted(old.exhaustion - piece.exhaustion, 'exhaustion token')}"
    if not piece.card.is_unit:
        return
    if wounds := piece.wounds - old.wounds:
        yield f"{piece.label} {'takes' if wounds > 0 else 'heals'} {counted(abs(wounds), 'wound')}"
    then, now = (
        (values.attack(position, unit), values.life(position, unit))
        for position, unit in ((before, old), (after, piece))
    )
    if then != now:
        yield f"{piece.label} has attack {now[0]} and life {now[1]}"
    if piece.bypass and not old.bypass:
        yield f"{piece.label} cannot be blocked in this turn"
    if piece.gazed and not old.gazed:
        yield f"{piece.label} cannot block or guard in this turn"


def _of_player(before: Position, after: Position, side: int, seat: int) -> Iterator[str]:
    old, new = before.players[side], after.players[side]
    if (drawn := len(old.pile) - len(new.pile)) > 0:
        whose = _whose(side, seat)
        takes = len(new.hand) - len(old.hand) + (len(new.discard) > len(old.discard) and side == seat) > 0
        yield f"{_does(side, seat, 'draw')} {counted(drawn, 'card')}" if takes else f"{whose} draw pile loses {drawn}"
    dice = len(new.dice) - len(old.dice)
    if dice > 0:
        yield f"{_does(side, seat, 'gain')} {counted(dice, 'active die', 'active dice')}"
    elif dice and side != seat:
        yield f"{NAMES[side]} is down to {counted(len(new.dice), 'active die', 'active dice')}"
    if side != seat and len(new.hand) < len(old.hand):
        yield f"{NAMES[side]} has {counted(len(new.hand), 'card')} left in hand"


def _taken_back(before: Position, after: Position, side: int, seat: int) -> Iterator[str]:
    """The allies that reach a hand from where both players could see them."""
    old, new = before.players[side], after.players[side]
    gone = Counter((*old.discard, *old.playing)) - Counter((*new.discard, *new.playing))
    allies = [card for card in gone & (Counter(new.known) - Counter(old.known)) if card.kind == "ally"]
    if allies:
        yield f"{listed(allies)} {'goes' if len(allies) == 1 else 'go'} to {_whose(side, seat)} hand"


def _turned_dice(before: Position, after: Position, side: int, seat: int) -> Iterator[str]:
    """The faces that change, if no die is spent or rolled."""
    old, new = Counter(before.players[side].dice), Counter(after.players[side].dice)
    if old != new and before.players[side].exhausted == after.players[side].exhausted and not after.step.luck:
        was, now = (listed(tallied(sorted(dice.elements()))) for dice in (old - new, new - old))
        yield f"{_whose(side, seat)} dice show {now} in place of {was}"
