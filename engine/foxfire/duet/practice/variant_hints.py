"""Why a move is worth making in a variant of Duet: where the tracker went when it was played out by those rules."""

from collections import Counter
from collections.abc import Iterator

from foxfire.core.hooks.coaching import Hint
from foxfire.core.words import Move, counted
from foxfire.duet.bots.partners import PLAYOUTS
from foxfire.duet.rules.ending import DUET_LOST, DUET_WIN
from foxfire.duet.rules.moves import COVER
from foxfire.duet.rules.path import DUET_FOREST, DUET_GEM, DUET_OFF_PATH, place
from foxfire.duet.state import DuetState
from foxfire.duet.view import DuetView
from foxfire.tricks.variant_hints import Sentence, endings_of, hint_from, how_often, looked_at

_WORK = 2_000
_CLEAR_GAP = 0.3
"""In gems."""


def explained(view: DuetView, move: Move, seed: int) -> Hint:
    """`move` with its reason."""
    if view.asks == "deal":
        return Hint(move, f"The board is ready for the next round, with {counted(view.gems_left, 'gem')} on it.")
    if view.asks == "cover":
        space = view.path.last_open(COVER.index(move))
        gems = view.path.gems_on(space)
        brings = f", and brings {counted(gems, 'gem')} one space nearer" if gems else ", where there is no gem"
        return hint_from(view, move, [Sentence(f"That covers {place(space)}{brings}.", DUET_FOREST)])
    return hint_from(view, move, [*_this_trick(view, move, seed), *_the_choice(view, move, seed)])


def _this_trick(view: DuetView, move: Move, seed: int) -> Iterator[Sentence]:
    (ends,) = endings_of(view, [move], PLAYOUTS._replace(tricks=1), seed, _WORK)
    ends = [end for end in ends if len(end.taken) > len(view.taken)]
    if not ends:
        return

    def has(end: DuetState, *rules: str) -> bool:
        return any(ruling.rule in rules for link in end.history.links(since=1) for ruling in link.rulings)

    def falls(end: DuetState) -> bool:
        return has(end, DUET_OFF_PATH, DUET_LOST)

    def collects(end: DuetState) -> bool:
        is_refilled = end.asks in ("cover", "deal")  # then the count of gems has gone up again
        return not falls(end) and (end.tracker in view.gems if is_refilled else end.gems_left < view.gems_left)

    gem = f"collected a gem {how_often(ends, collects)}" if any(map(collects, ends)) else "collected no gem"
    fall = f"left the path {how_often(ends, falls)}" if any(map(falls, ends)) else "stayed on the path"
    yield Sentence(f"When this trick was played out with guesses at the unseen cards, it {gem}, and {fall}.", DUET_GEM)
    if all(not end.gems_left for end in ends):
        yield Sentence("That cleared the board.", DUET_WIN)
    elif not any(map(falls, ends)):
        ((space, _),) = Counter(end.tracker for end in ends).most_common(1)
        yield Sentence(f"Most often the tracker stopped on {place(space)}.")


def _the_choice(view: DuetView, move: Move, seed: int) -> Iterator[Sentence]:
    _, comparison = looked_at(view, move, PLAYOUTS, seed, _WORK, lambda end: PLAYOUTS.worth(end, 0))
    if comparison:
        other, gap = comparison
        if gap >= _CLEAR_GAP:
            yield Sentence(f"Two tricks on, the board looked better than after {other}.")
        elif gap > -_CLEAR_GAP:
            yield Sentence(f"It is a close choice: {other} looks about as good.")
