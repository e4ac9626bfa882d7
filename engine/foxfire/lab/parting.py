"""Where two games on one deal, under two rule sets, first differ."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from foxfire.core.labels import label_of
from foxfire.core.seats import NAMES
from foxfire.core.state import AnyState
from foxfire.lab.playing import Played, measured
from foxfire.lab.reports import Heading, Part, Position, Reported

States = tuple[AnyState, AnyState]


@dataclass(frozen=True, repr=False)
class Parting(Reported):
    """Each pair has the game under the old rules first. `move` counts from 1, and is 0 if the set-ups differ.

    `before` and `after` are the two games on either side of `moves`, and `ends` is how they finished.
    """

    seed: int
    titles: tuple[str, str]
    move: int
    moves: tuple[str | None, str | None]
    before: States
    after: States
    ends: States

    @property
    def sides(self) -> tuple[tuple[AnyState | str, ...], ...]:
        """What `Compare` takes: `Compare(*parting.sides, titles=parting.titles)`."""
        return tuple((state, move) if move else (state,) for state, move in zip(self.before, self.moves, strict=True))

    @property
    def text(self) -> str:
        """What happens there, in a sentence or two."""
        if not self.move:
            return "The two games are set up differently."
        old, new = map(_told, self.before, self.moves)
        is_same_move = self.moves[0] == self.moves[1]
        what = "the same move has a different result" if is_same_move else "the games go different ways"
        if is_same_move and old == new:  # A card may have another power, and so another name, on each side.
            return f"At move {self.move}, {what}: {old}."
        return f"At move {self.move}, {what}. {self.titles[0]}: {old}. {self.titles[1]}: {new}."

    def _report(self) -> Iterator[Part]:
        yield f"The deal with seed {self.seed}. {self.text}"
        for title, state in zip(self.titles, self.after, strict=True):
            yield from (Heading(title), Position(state))


def went_differently(old: Played, new: Played) -> bool:
    """Whether two games had other moves or another result."""
    return _moves(old.state) != _moves(new.state) or _facts(old.state) != _facts(new.state)


def parting_of(starts: States, ends: States, titles: tuple[str, str]) -> Parting:
    """Go through two games that went differently, up to the first move that is not the same or has another result."""
    before = after = starts
    number = 0
    moves: tuple[str | None, str | None] = (None, None)
    for next_moves in zip_longest(map(str, ends[0].moves), map(str, ends[1].moves)):
        if moves[0] != moves[1] or _facts(after[0]) != _facts(after[1]):
            break
        old, new = (state.play(move) if move else state for state, move in zip(after, next_moves, strict=True))
        number, moves, before, after = number + 1, next_moves, after, (old, new)
    return Parting(starts[0].seed, titles, number, moves, before, after, ends)


def _moves(state: AnyState) -> Sequence[tuple[int | None, str]]:
    """As plain text, because a variant's cards do not equal those in the box."""
    return [(link.seat, str(link.move)) for link in state.history.links(1)]


def _facts(state: AnyState) -> tuple[object, ...]:
    """What can be compared under any two rule sets. Their rulings cannot: the same effect may have other words."""
    hands = [list(map(str, hand)) for hand in state.hands]
    return state.to_act, state.outcome and state.outcome.winners, hands, measured(state)


def _told(state: AnyState, move: str | None) -> str:
    if move is None or state.to_act is None:
        return "the game has stopped"
    return f"{NAMES[state.to_act]} chooses “{label_of(state.view(state.to_act), state.read_move(move))}”"
