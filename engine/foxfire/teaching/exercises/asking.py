"""Questions that the engine can ask about any position: it supplies the choices, the answer and the rules.

Hand-ins hold the places of the choices, so the choices for a position, and their order, must never change.
"""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from foxfire.core.chance import Chance
from foxfire.core.errors import FoxfireError
from foxfire.core.hooks.drills import Choice, Question, since
from foxfire.core.rulings import Ruling
from foxfire.core.seats import NAMES
from foxfire.core.state import AnyState
from foxfire.teaching.exercises.base import need_state
from foxfire.teaching.exercises.choices import MOST_CHOICES, Choose
from foxfire.teaching.exercises.endings import endings, interest, takes_trick
from foxfire.teaching.exercises.stories import seen_by, told_to
from foxfire.teaching.fields import as_number, as_texts

MOST_MOVES = 8
"""That a question tells of."""


class Event(NamedTuple):
    """A ruling that some moves lead to. `number` is its place among all their rulings, from 1."""

    number: int
    ruling: Ruling
    moves: int
    """How many of the moves it takes."""
    is_result: bool
    """Whether it follows from its move, and does not merely tell it."""


def who_takes(state: AnyState, moves: Sequence[str], *, question: str = "", seat: int | None = None) -> Choose:
    """Say who takes the trick that `moves` finish."""
    states = _along(state, moves)
    states = states[: moves_to_end_trick(states) + 1]
    rulings = seen_by(seat, since(state, states[-1]))
    taking = next(filter(takes_trick, rulings))
    reply = _deciding(states[-1].history.rulings, taking)
    choices = tuple(Choice(name, name == taking.values[0], reply) for name in NAMES)
    text = f"{_told(states, seat)} {question or 'Who takes the trick?'}"
    return Choose(Question(text, state, choices, tuple(rulings), seat=seat))


def allowed(state: AnyState, *, question: str = "", open_hands: bool = True) -> Choose:
    """Pick every move that the rules allow, from those that a table would offer."""
    mover = need_state(state).to_act
    if mover is None:
        raise FoxfireError("The game is over here, so there is no move to ask about.")
    offers = {control.label: control.move for control in state.rule_set.controls(state.view(mover))}
    refusals = {label: state.why_not(move) for label, move in offers.items()}
    # Where there are too many, allowed and forbidden moves share the room.
    legal, forbidden = ([label for label in offers if bool(refusals[label]) == wanted] for wanted in (False, True))
    legal = legal[: max(MOST_CHOICES // 2, MOST_CHOICES - len(forbidden))]
    kept = {*legal, *forbidden[: MOST_CHOICES - len(legal)]}
    if len(kept) < 2:
        raise FoxfireError(f"{NAMES[mover]} has only one move to think of here.")
    choices = tuple(
        Choice(label, not refusals[label], refusals[label] or _permission(state, move))
        for label, move in offers.items()
        if label in kept
    )
    because = {(choice.reply.rule, choice.is_right): choice.reply for choice in choices if choice.reply}
    text = question or f"Which moves is {NAMES[mover]} allowed to make?"
    reasons = tuple(reason for (_, is_right), reason in because.items() if not is_right)
    return Choose(Question(text, state, choices, reasons, several=True, seat=None if open_hands else mover))


def what_next(
    state: AnyState, moves: Sequence[str], *, event: int | None = None, question: str = "", seat: int | None = None
) -> Choose:
    """Say what `moves` lead to. `event` counts their rulings from 1, and picks the one to ask about."""
    states = _along(state, moves)
    asked = pick_event(states, seat, event)
    states = states[: asked.moves + 1]
    truths = since(state, states[-1])
    seed = state.seed + state.history.length
    true, *false = endings(asked.ruling, truths, Chance(seed + 1, asked.number))
    choices = [Choice(true, True), *(Choice(text, False, asked.ruling) for text in false)]
    choices = Chance(seed, asked.number).shuffled(choices)
    if len(choices) < 3:
        refused = "That move is not allowed." if asked.moves == 1 else "One of those moves is not allowed."
        choices.append(Choice(refused, False, seen_by(seat, states[-1].history.rulings)[0]))
    text = f"{_told(states, seat)} {question or 'What happens next?'}"
    return Choose(Question(text, state, tuple(choices), tuple(seen_by(seat, truths)), seat=seat))


def has_tricks(state: AnyState) -> bool:
    """Whether this is a game of tricks."""
    return hasattr(state, "taken")


def moves_to_end_trick(states: Sequence[AnyState]) -> int:
    """How many moves on from the first of these states a trick is taken."""
    if not has_tricks(states[0]):
        raise FoxfireError(f"{states[0].rule_set.title} has no tricks.")
    for moves, state in enumerate(states[1:], 1):
        if any(map(takes_trick, state.history.rulings)):
            return moves
    raise FoxfireError("No trick is finished after this position. Go back a move, or play on to the end of the trick.")


def events_of(states: Sequence[AnyState], seat: int | None) -> list[Event]:
    """What can be asked about, in the moves that lead through these states."""
    events, count = [], 0
    for moves, after in enumerate(states[1:], 1):
        visible = seen_by(seat, after.history.rulings)
        for number, ruling in enumerate(after.history.rulings, count + 1):
            is_given_away = seat not in (None, after.history.seat) and [ruling] == visible[:1]
            if ruling in visible and not is_given_away:
                events.append(Event(number, ruling, moves, ruling != visible[0]))
        count += len(after.history.rulings)
    return events


def pick_event(states: Sequence[AnyState], seat: int | None, number: int | None) -> Event:
    """The event of this number. With no number, the first that makes a good question."""
    events = events_of(states, seat)
    if not events:
        raise FoxfireError("Nothing happens after this position. Go back a move, or play on.")
    if number is None:
        return max(events, key=lambda event: (event.is_result, interest(event.ruling)))
    as_number(number, "The event", 1, 10**6)
    for event in events:
        if event.number == number:
            return event
    raise FoxfireError(f"These moves have no event {number} that the students could know of. Pick another.")


def _along(state: AnyState, moves: Sequence[str]) -> list[AnyState]:
    played = as_texts(moves, "The moves", MOST_MOVES)
    return list(accumulate(played, lambda before, move: before.play(move), initial=need_state(state)))


def _told(states: Sequence[AnyState], seat: int | None) -> str:
    return " ".join(told_to(seat, before, after) for before, after in pairwise(states))


def _deciding(rulings: Sequence[Ruling], taking: Ruling) -> Ruling:
    """The first of a move's rulings that compares the two cards, or else the one just before the trick is taken."""
    so_far = rulings[: rulings.index(taking) + 1]
    comparing = (ruling for ruling in so_far if len(ruling.cards) > 1 and taking.cards[0] in ruling.cards)
    return next(comparing, so_far[-2])


def _permission(state: AnyState, move: str) -> Ruling | None:
    """The rule under which a legal move is made."""
    return next(iter(seen_by(state.to_act, state.play(move).history.rulings)), None)
