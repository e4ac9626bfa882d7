"""What leads up to a question in a study: its author's words, and a stretch of a game with a comment on each move."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from foxfire.core.hooks.table import Json
from foxfire.core.labels import story_of
from foxfire.core.rulings import Ruling
from foxfire.core.seats import NAMES
from foxfire.core.state import AnyState
from foxfire.teaching.table import scenes


class Story(NamedTuple):
    """All its words are the author's. `seat` is whose cards are shown, or None for both."""

    words: str
    states: Sequence[AnyState]
    """From the first position shown to the one that the question is about."""
    comments: Sequence[str]
    """One for each move between them."""
    seat: int | None
    explanation: str = ""
    """Shown once the answer is."""

    def moves(self) -> list[tuple[str, str]]:
        """Each move in words, with its comment."""
        told = (told_to(self.seat, before, after) for before, after in pairwise(self.states))
        return list(zip(told, self.comments, strict=True))

    def scene(self, is_answer_shown: bool) -> Json:
        """Each move comes with the position before it. The last position is the exercise's own."""
        game = self.states[0].rule_set
        moves = [
            {
                "before": scenes.position(before.view(self.seat)),
                "text": text,
                "comment": comment,
                "rulings": scenes.rulings(seen_by(self.seat, after.history.rulings), game),
            }
            for (before, after), (text, comment) in zip(pairwise(self.states), self.moves(), strict=True)
        ]
        return {"words": self.words, "moves": moves, "explanation": self.explanation if is_answer_shown else ""}


def seen_by(seat: int | None, rulings: Iterable[Ruling]) -> list[Ruling]:
    """Those of the rulings that a seat is told. With open hands, that is all of them."""
    return [ruling for ruling in rulings if seat is None or ruling.seen_by in (None, seat)]


def told_to(seat: int | None, before: AnyState, after: AnyState) -> str:
    """One move in a sentence. The other seat's move may be a secret, so that is told only by its first ruling."""
    mover = before.to_act or 0
    if seat in (None, mover):
        return story_of(before, [str(after.history.move)])
    return next((ruling.text for ruling in seen_by(seat, after.history.rulings)), f"{NAMES[mover]} makes a choice.")
