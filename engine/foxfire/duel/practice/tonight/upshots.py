"""What changed between two positions, told to people who must move real dice and tokens."""

from collections import Counter
from collections.abc import Iterable, Iterator

from foxfire.core.words import counted, listed
from foxfire.duel.dice import COLOURS, Die, symbol_of
from foxfire.duel.state import DuelState
from foxfire.duel.view import InPlay, Side


def dice_in_words(dice: Iterable[Die]) -> str:
    """Such as "1 frog, 2 leaves and 2 blue basics"."""
    counts = Counter(sorted(dice, key=lambda die: (die.kind, -die.rank)))
    return listed(_counted_dice(die, count) for die, count in counts.items())


def _counted_dice(die: Die, count: int) -> str:
    name = symbol_of(die) or f"{COLOURS[die.kind]} basic"
    return counted(count, name, {"knife": "knives", "leaf": "leaves", "wolf": "wolves"}.get(name, ""))


def upshot(before: DuelState, after: DuelState) -> str:
    """The dice that were spent or turned, the tokens gained, the wounds healed, and the units that left play."""
    sides = list(zip(before.players, after.players, strict=True))
    return " ".join(sentence for tell in (_dice, _pieces) for was, now in sides for sentence in tell(was, now))


def _dice(was: Side, now: Side) -> Iterator[str]:
    gone, new = Counter(was.dice) - Counter(now.dice), Counter(now.dice) - Counter(was.dice)
    if new:
        yield f"Turn {dice_in_words(gone.elements())} to {dice_in_words(new.elements())}."
    elif gone:
        yield f"Spend {dice_in_words(gone.elements())}."


def _pieces(was: Side, now: Side) -> Iterator[str]:
    earlier, later = _in_play(was), _in_play(now)
    for id, piece in later.items():
        old = _tokens(earlier[id]) if id in earlier else Counter()
        name = piece.card.split()[0] if piece.card.kind == "phoenixborn" else piece.card
        if gains := _tokens(piece) - old:
            yield f"{name} gets {listed(counted(count, token) for token, count in gains.items())}."
        if old["wound"] > piece.wounds:
            yield f"{name} heals {counted(old['wound'] - piece.wounds, 'wound')}."
    for id, piece in earlier.items():
        if id not in later:
            yield f"{piece.card} goes to the {'conjuration' if piece.card.kind == 'conjuration' else 'discard'} pile."


def _in_play(side: Side) -> dict[int, InPlay]:
    return {piece.id: piece for piece in (side.phoenixborn, *side.units, *side.spells)}


def _tokens(piece: InPlay) -> Counter[str]:
    return Counter({"wound": piece.wounds, "exhaustion token": piece.exhaustion, "status token": piece.status})
