"""All that the rest of Foxfire knows about a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from foxfire.core.bots import Bot
from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.hooks.coaching import Analyst, Hint, Judge, Puzzle
from foxfire.core.hooks.drafts import Draft
from foxfire.core.hooks.drills import Drill
from foxfire.core.hooks.forms import Form, Sheet
from foxfire.core.rules import RuleBook
from foxfire.core.state import AnyState
from foxfire.core.step import Step
from foxfire.core.words import Card, Move, listed

Json = dict[str, Any]


class Control(NamedTuple):
    """A move that a table offers, legal or not: a forbidden card can be tapped, and the refusal is the lesson."""

    move: str
    label: str
    warning: str = ""
    """Why a player may not want this move. A table asks again before it makes it."""


class Shortcut(NamedTuple):
    """Several moves at one tap, such as a suggested opening hand. A table and a lesson's line take `name` as a move."""

    name: str
    label: str
    moves: tuple[str, ...]


class Example(NamedTuple):
    """Rules at work: from `state`, the moves of `line` log each of `rules`, or are refused by it."""

    rules: tuple[str, ...]
    state: AnyState
    line: tuple[str, ...]


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Game:
    """One game, as its package registers it. The functions of a view are what a table needs."""

    name: str
    title: str
    credit: str
    """The designer and the publisher."""
    rules: RuleBook
    state: type[AnyState]
    new_game: Callable[..., AnyState]
    position: Callable[..., AnyState]
    read_card: Callable[[str], Card]
    bots: Mapping[str, type[Bot[Any]]]
    face: Callable[[Any], Json]
    """A card as the game's JavaScript draws it. Its "card" key is the card's notation."""
    board: Callable[[Any], Json]
    """All there is to draw of a view. Only the game's own JavaScript reads it."""
    prompt: Callable[[Any], str]
    """What the seat to act is asked, and why, as this viewer may be told it."""
    controls: Callable[[Any], Sequence[Control]]
    """The moves to offer this viewer: at least the legal ones, and those of a shared decision."""
    is_shared: Callable[[Any], bool] = lambda view: False
    """Whether the decision (such as to deal) has no secret and goes to the person at the table, whoever is to act."""
    is_settled: Callable[[Any], bool] = lambda view: True
    """Whether nothing, such as a trick, is half done. A table shows the rulings since the last such point."""
    is_out_of_turn: Callable[[Any], bool] = lambda view: False
    """Whether the seat to act is asked outside a turn of its own, as a defender is."""
    automatic: Callable[[Any], str | None] = lambda view: None
    """A move that a table makes for the player unasked, because there is no choice in it."""
    suggested: Callable[[Any], str | None] = lambda view: None
    """A routine choice, such as which die to pay, that a table makes for the player, who may change it."""
    routine: str = ""
    """What `suggested` chooses, for the table's buttons: "dice"."""
    shortcuts: Callable[[Any], Sequence[Shortcut]] = lambda view: ()
    unfinished: Callable[[Any], str] = lambda view: ""
    """What the seat to act has begun and may still back out of, such as "attack"."""
    is_secret: Callable[[Any], bool] = lambda view: False
    """Whether even having no choice is a secret, so that a table must not be seen to skip the decision."""
    waiting: Callable[[Any], str] = lambda view: "thinking"
    """What the seat to act is doing, as the other may be told it: "choosing blockers"."""
    unfold: Callable[[Any, Move, Step, Callable[[Any], None]], object] | None = None
    """Applies a move to a position, and shows its last argument each position on the way, for slow motion."""
    examples: Callable[[], Sequence[Example]] = tuple
    """A live example for each rule."""
    words: Mapping[str, str] = field(default_factory=dict)
    """The game's own words, each explained in a sentence."""
    forms: Sequence[Form] = ()
    """The referee's ways to set up a situation."""
    options: Callable[[Sheet], Json] = lambda sheet: {}
    """Asks how a new game is to be set up, and returns the arguments of `new_game`."""
    draft: Callable[[object], Draft] | None = None
    """For a deck builder: a draft from a deck list, a deck, or the name of one of the game's own decks."""
    hint: Callable[[Any, int], Hint] | None = None
    """From the view of the seat to act and a seed, a move and its reason."""
    judge: Judge | None = None
    """What a review needs."""
    analyst: Analyst | None = None
    """What a puzzle needs, and a review's hindsight."""
    puzzles: Callable[[], Sequence[Puzzle]] = tuple
    """Every puzzle, the easy ones first."""
    themes: Mapping[str, str] = field(default_factory=dict)
    """The puzzles' themes, each explained in a sentence."""
    drills: Callable[[], Sequence[Drill]] = tuple
    """Endless rules questions."""
    cards_by_rule: Callable[[], Mapping[str, Sequence[Card]]] = dict
    """The cards that have a rule of their own, by its id. The rule book pictures them beside it."""
    aid: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The one-page player aid: its headings, each with the ids of its rules."""
    summary: str = ""
    """What kind of game it is, in a sentence or two, for someone who has never heard of it."""
    edition: str = ""
    """Shown with the title wherever another edition has other rules."""

    def bot(
        self, level: str, seed: int | None = None, *, work: int | None = None, seconds: float | None = None
    ) -> Bot[Any]:
        """A computer player of this level. With a seed, its move depends on the seed and the view alone."""
        if not isinstance(level, str) or level not in self.bots:
            raise FoxfireError(f"There is no bot {quoted(level)}. Choose {listed(map(repr, self.bots), 'or')}.")
        return self.bots[level](seed, work=work, seconds=seconds)

    def __repr__(self) -> str:
        return f"{self.title}, {self.edition}" if self.edition else self.title
