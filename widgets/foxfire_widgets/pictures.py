"""Widgets that need no game in progress: a picture, a grid, a prediction, and two positions side by side."""

from collections.abc import Iterable, Sequence
from typing import Any

import traitlets

from foxfire import Ruling, State, View
from foxfire.core.display import Illustration
from foxfire.core.hooks.editions import CardVersions
from foxfire.core.state import AnyState
from foxfire.core.words import Card, Cards
from foxfire.lab import Parting
from foxfire.teaching.table import comparisons, pictures
from foxfire_widgets.base import SceneWidget, picture_data


class Picture(SceneWidget):
    """A state, a view, a card, several cards or a card's two versions, as a widget to place in an `HBox`."""

    def __init__(self, thing: object, **traits: Any) -> None:
        super().__init__(pictures.picture(thing), **traits)


class DeckGrid(SceneWidget):
    """The whole deck as one seat knows it, from a view such as `state.view(0)`, and the tricks played so far."""

    def __init__(self, view: View, **traits: Any) -> None:
        super().__init__(pictures.grid(view), **traits)


class Predict(SceneWidget):
    """A question whose answer stays hidden until the learner has guessed.

    `answer` is one of `choices`, or its place among them (so a seat picks from ["South", "North"]), or True for the
    first of two and False for the second. Work it out with the engine. `because` holds the rulings to show
    afterwards, or is a state whose log they are. `position` is a state, view or cards to show with the question.

    `guess` is the place of the learner's choice, or None, and can be observed.
    """

    guess = traitlets.Int(None, allow_none=True).tag(sync=True)

    def __init__(
        self,
        question: str,
        choices: Sequence[object],
        answer: object,
        *,
        because: AnyState | Ruling | Iterable[Ruling] | None = None,
        position: object = None,
        **traits: Any,
    ) -> None:
        super().__init__(pictures.prediction(question, choices, answer, because, position), **traits)

    @property
    def right(self) -> bool | None:
        """Whether the guess was right; None before it."""
        return None if self.guess is None else bool(self.guess == self.scene["answer"])


class Compare(SceneWidget):
    """Two positions side by side, with the cards and the rulings that differ marked.

    Each side is a state, or a state and moves to try from it: `(state, "9B", "9K")`. A forbidden move shows its
    refusal. If `right` is a game, it is `left` again under those rules: a variant, the game in the box, or the other
    edition. Unless you give `titles`, two sides with different rules are named after them.
    """

    def __init__(
        self,
        left: comparisons.Side,
        right: comparisons.Side | comparisons.Rules,
        *,
        titles: Sequence[str] = comparisons.USUAL_TITLES,
        **traits: Any,
    ) -> None:
        super().__init__(comparisons.comparison(left, right, titles), **traits)


def illustrate(thing: object) -> Illustration:
    """How a notebook pictures one of the engine's objects."""
    if isinstance(thing, Parting):
        return picture_data(Compare(*thing.sides, titles=thing.titles))
    if not isinstance(thing, State | View | Card | Cards | CardVersions):
        return {}, {}
    return picture_data(Picture(thing))
