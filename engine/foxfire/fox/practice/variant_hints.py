"""Why a move is worth making in a variant of Fox: how the round went on when it was played out by those rules."""

from collections import Counter
from collections.abc import Iterator

from foxfire.core.hooks.coaching import Hint
from foxfire.core.seats import NAMES
from foxfire.core.words import Move, counted
from foxfire.fox.bots.casual import PLAYOUTS, lead_of
from foxfire.fox.rules.scoring import FOX_SCORE
from foxfire.fox.view import FoxView
from foxfire.tricks.variant_hints import Sentence, hint_from, how_often, looked_at

_WORK = 7_000
_CLEAR_GAP = 1.0
"""In points."""


def explained(view: FoxView, move: Move, seed: int) -> Hint:
    """`move` with its reason."""
    if view.asks == "deal":
        return Hint(move, "The round is scored, and the match goes on.")
    return hint_from(view, move, list(_sentences(view, move, seed)))


def _sentences(view: FoxView, move: Move, seed: int) -> Iterator[Sentence]:
    me, now = view.to_act or 0, len(view.taken)
    endings, comparison = looked_at(view, move, PLAYOUTS, seed, _WORK, lambda end: lead_of(end, me))
    ends = [end for end in endings if end.asks in ("deal", "nothing")]
    if not ends:
        return
    winners = Counter(end.taken[now].winner for end in ends)
    winner = max(winners, key=winners.__getitem__)
    often = how_often(ends, lambda end: end.taken[now].winner == winner)
    taker = "you" if winner == me else NAMES[winner]
    yield Sentence(f"When it was played out with guesses at the unseen cards, {taker} took this trick {often}.")
    if not view.is_fragment:
        ((tricks, _),) = Counter(end.tricks[me] for end in ends).most_common(1)
        points = counted(view.settings.points[tricks], "point")
        result = f"{counted(tricks, 'trick')}, which these rules score as {points}"
        yield Sentence(f"Most often you ended the round with {result}.", FOX_SCORE)
    if comparison:
        other, gap = comparison
        if gap >= _CLEAR_GAP:
            yield Sentence(f"It looks about {counted(round(gap), 'point')} better than {other}.")
        elif gap > -_CLEAR_GAP:
            yield Sentence(f"It is a close choice: {other} looks about as good.")
