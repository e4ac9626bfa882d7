"""All that the rest of Foxfire knows about a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Generic, NamedTuple, Self, TypeVar

from foxfire.core import registry
from foxfire.core.bots import Bot
from foxfire.core.errors import FoxfireError, quoted, suggestion
from foxfire.core.hooks.boxes import Box
from foxfire.core.hooks.coaching import Analyst, Hint, Judge, Puzzle
from foxfire.core.hooks.deck_grid import DeckGrid
from foxfire.core.hooks.drafts import DeckQuestion, Draft
from foxfire.core.hooks.drills import Drill
from foxfire.core.hooks.editions import CardVersions, Editions
from foxfire.core.hooks.forms import Form, Sheet
from foxfire.core.hooks.measures import Measure
from foxfire.core.hooks.pairs import Pairs
from foxfire.core.hooks.situations import Situations
from foxfire.core.hooks.table import Control, Json, Shortcut
from foxfire.core.hooks.tonight import Tonight
from foxfire.core.house_rules import HouseRules, check_name
from foxfire.core.rules import GENERAL, Rule, RuleBook
from foxfire.core.state import AnyState, SetUp
from foxfire.core.step import Step
from foxfire.core.view import View
from foxfire.core.words import Card, Move, listed, spoken

S = TypeVar("S", bound=AnyState)
V = TypeVar("V", bound=View)
C = TypeVar("C", bound=Card)

Unfold = Callable[[Any, Move, Step, Callable[[Any], None]], object]
"""Its first argument, and that of its last, is the game's private position, which nothing outside the game reads."""


class Example(NamedTuple):
    """Rules at work: from `state`, the moves of `line` log each of `rules`, or are refused by it."""

    rules: tuple[str, ...]
    state: AnyState
    line: tuple[str, ...]


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Game(Generic[S, V, C]):
    """One game under one set of rules, with states of type `S`, views of type `V` and cards of type `C`.

    Every state and view holds its own as `rule_set`. The functions of a view are what a table needs.
    """

    name: str
    title: str
    credit: str
    """The designer and the publisher."""
    rules: RuleBook
    state: type[S]
    new_game: Callable[..., S]
    position: Callable[..., S]
    read_card: Callable[[str], C]
    bots: Mapping[str, type[Bot[V]]]
    face: Callable[[C], Json]
    """A card as the game's JavaScript draws it. Its "card" key is the card's notation."""
    board: Callable[[V], Json]
    """All there is to draw of a view. Only the game's own JavaScript reads it."""
    prompt: Callable[[V], str]
    """What the seat to act is asked, and why, as this viewer may be told it."""
    controls: Callable[[V], Sequence[Control]]
    """The moves to offer this viewer: at least the legal ones, and those of a shared decision."""
    label: Callable[[V, Move], str] = lambda view, move: spoken(move)[0].upper() + spoken(move)[1:]
    """The words for the button of any readable move, even one that `controls` does not offer."""
    story: Callable[[Sequence[tuple[V, Move]]], str] | None = None
    """A line of play in sentences, from each move and the view before it. Without it, the labels are listed."""
    is_shared: Callable[[V], bool] = lambda view: False
    """Whether the decision (such as to deal) has no secret and goes to the person at the table, whoever is to act."""
    is_settled: Callable[[V], bool] = lambda view: True
    """Whether nothing, such as a trick, is half done. A table shows the rulings since the last such point."""
    is_out_of_turn: Callable[[V], bool] = lambda view: False
    """Whether the seat to act is asked outside a turn of its own, as a defender is."""
    automatic: Callable[[V], str | None] = lambda view: None
    """A move that a table makes for the player unasked, because there is no choice in it."""
    forced: Callable[[V], str | None] = lambda view: None
    """A move that both players know to be the only one, such as a last card. It is made for a friend by link."""
    usual_links: int = 0
    """About how many links two friends send in all, in a game with the usual set-up. It is 0 if nobody has counted."""
    long_game_bytes: int = 1_000
    """About how much room the moves of a long game take in a hand-in."""
    suggested: Callable[[V], str | None] = lambda view: None
    """A routine choice, such as which die to pay, that a table makes for the player, who may change it."""
    routine: str = ""
    """What `suggested` chooses, for the table's buttons: "dice"."""
    shortcuts: Callable[[V], Sequence[Shortcut]] = lambda view: ()
    unfinished: Callable[[V], str] = lambda view: ""
    """What the seat to act has begun and may still back out of, such as "attack"."""
    is_secret: Callable[[V], bool] = lambda view: False
    """Whether even having no choice is a secret, so that a table must not be seen to skip the decision."""
    waiting: Callable[[V], str] = lambda view: "thinking"
    """What the seat to act is doing, as the other may be told it: "choosing blockers"."""
    standing: Callable[[S], str] = lambda state: ""
    """How the game stands, with no secret, for a list of saved games: "Round 2 · South 8, North 2"."""
    unfold: Unfold | None = None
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
    deck_questions: Sequence[DeckQuestion] = ()
    """With a `draft`, the fields of `options` that ask for each seat's deck."""
    hint: Callable[[V, int], Hint] | None = None
    """From the view of the seat to act and a seed, a move and its reason."""
    judge: Judge[V] | None = None
    """What a review needs."""
    analyst: Analyst[S, V] | None = None
    """What a puzzle needs, and a review's hindsight."""
    puzzles: Callable[[], Sequence[Puzzle]] = tuple
    """Every puzzle, the easy ones first."""
    themes: Mapping[str, str] = field(default_factory=dict)
    """The puzzles' themes, each explained in a sentence."""
    drills: Callable[[], Sequence[Drill]] = tuple
    """Endless rules questions."""
    cards_by_rule: Callable[[], Mapping[str, Sequence[C]]] = dict
    """The cards that have a rule of their own, by its id. The rule book pictures them beside it."""
    aid: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The one-page player aid: its headings, each with the ids of its rules."""
    tonight: Callable[[], Tonight] | None = None
    """How to teach it from the box. It describes that box, so `revised` leaves it out."""
    situations: Callable[[], Situations] | None = None
    """For the search box, to judge a trick that is described in words. `revised` leaves it out too."""
    pairs: Callable[[], Pairs] | None = None
    """How any two of its cards meet, for the search box. They are this rule set's, so `revised` leaves it out."""
    vary: Callable[..., "AnyGame"] | None = None
    """Makes a variant of this rule set from a name and keywords. Callers use `variant`."""
    house_rules: HouseRules | None = None
    """What this rule set changes, if it is a variant."""
    switches: Callable[[Sheet], Json] | None = None
    """The rule lab's form. It asks what is to be changed, and returns the keywords of `variant`."""
    what_ifs: Mapping[str, Json] = field(default_factory=dict)
    """By the id of each rule that has a switch, answers to `switches` that change that rule."""
    imagine: Callable[[V, int], S] | None = None
    """From a view and a seed, a playable state that agrees with the view."""
    deck_grid: Callable[[V], DeckGrid] | None = None
    """Every card, with where this viewer knows it to be and why, and the tricks so far."""
    measures: Sequence[Measure] = ()
    """What an experiment records about each game, such as its scores."""
    sides: Callable[[S], tuple[str, str]] = lambda start: ("the first to move", "the second to move")
    """From a new game, an experiment's names for the seat that has the first move, and for the other."""
    is_cooperative: bool = False
    """Whether the two players win or lose together."""
    summary: str = ""
    """What kind of game it is, in a sentence or two, for someone who has never heard of it."""
    edition: str = ""
    """Shown with the title wherever another edition has other rules."""
    editions: Editions | None = None
    """How to reach the game's other edition, if it has one. `revised` leaves it out."""
    box: Box | None = None
    """For a game with several editions, how to tell this one's box from the others."""
    version: str = ""
    """The name of this rule set, which its records carry. It is empty for the rules of the first release."""
    old_rulings: Sequence[str] = ()
    """The rulings of this rule set that a later one has corrected, each in a sentence. A table mentions them."""
    seeds_from_log: bool = False
    """Whether a later rule set's bots draw their luck from the log, as those of the first release always do."""
    cards: Sequence[C] = ()
    """One of each card."""
    set_ups: Mapping[str, SetUp] = field(default_factory=dict)
    """The set-ups that lay out this rule set's own cards, in place of the state's `_set_ups`."""

    @property
    def _set_ups(self) -> Mapping[str, SetUp]:
        return self.set_ups or self.state._set_ups

    @property
    def corrected(self) -> "AnyGame":
        """The rules for another game like this one: these, unless some of their rulings have been corrected since."""
        return registry.game(self.name) if self.old_rulings else self

    @property
    def other_edition(self) -> "AnyGame | None":
        """The rules that new games of the other edition get, if there is another edition."""
        return registry.game(self.editions.other) if self.editions else None

    @property
    def both_editions(self) -> tuple["AnyGame", "AnyGame"]:
        """This rule set and the other edition, the earlier edition first."""
        if self.editions is None:
            raise FoxfireError(f"{self} has no other edition.")
        other = registry.game(self.editions.other)
        return (other, self) if self.editions.is_later else (self, other)

    def card_versions(self, card: str) -> CardVersions:
        """A card of either edition as both have it, with the differences marked."""
        if self.editions is None:
            raise FoxfireError(f"{self} has no other edition.")
        return self.editions.card_versions(self, card)

    def begin(self, kind: str, seed: int | None, options: dict[str, Any]) -> S:
        """The first state of a game, from the `kind` and `options` that a `history.start` holds."""
        return self.state._begin(kind, seed, options, rule_set=self)

    def rule(self, id: str) -> Rule:
        """A rule as this rule set states it, or a rule of every game."""
        key = id.strip().upper() if isinstance(id, str) else ""
        found = self.rules.get(key) or GENERAL.get(key)
        if found is None:
            raise FoxfireError(f"There is no rule {quoted(id)}.{suggestion(key, [*self.rules, *GENERAL])}")
        return found

    def revised(self, version: str, **changes: Any) -> Self:
        """Another rule set of this game, called `version`, with some fields changed. Nothing global changes.

        The game's `new_game` and `position` must take the keyword `rule_set`.
        """
        check_name(version)

        def under_new_rules(start: Callable[..., S]) -> Callable[..., S]:
            return lambda *arguments, **options: start(*arguments, **({"rule_set": later} | options))

        new_game, position = under_new_rules(self.new_game), under_new_rules(self.position)
        left_out = dict.fromkeys(("tonight", "situations", "pairs", "editions"))
        not_varied: dict[str, Any] = {"vary": None, "house_rules": None, "switches": None, "what_ifs": {}}
        changes = {"old_rulings": (), "seeds_from_log": False, **left_out, **not_varied, **changes}
        later = replace(self, version=version, new_game=new_game, position=position, **changes)
        return later

    def variant(self, name: str, /, **changes: Any) -> "AnyGame":
        """This game with house rules, as a whole game of its own. Nothing global changes."""
        if self.vary is None:
            raise FoxfireError(f"{self} has no variants. Start from the rules in the box.")
        return self.vary(name, **changes)

    @property
    def base(self) -> "AnyGame":
        """The rules that a variant changes. For any other rule set, itself."""
        return registry.game(self.name, version=self.house_rules.based_on) if self.house_rules else self

    @property
    def changes(self) -> tuple[Rule, ...]:
        """What a variant changes: a house rule for each change."""
        return tuple(self.rules[id] for id in self.house_rules.rule_ids) if self.house_rules else ()

    @property
    def key(self) -> str:
        """What `registry.game` takes as `version` to find this rule set again, in any process."""
        return self.house_rules.key if self.house_rules else self.version

    def bot(
        self, level: str, seed: int | None = None, *, work: int | None = None, seconds: float | None = None
    ) -> Bot[V]:
        """A computer player of this level. With a seed, its move depends on the seed and the view alone."""
        if not isinstance(level, str) or level not in self.bots:
            raise FoxfireError(f"There is no bot {quoted(level)}. Choose {listed(map(repr, self.bots), 'or')}.")
        return self.bots[level](seed, work=work, seconds=seconds)

    def __repr__(self) -> str:
        title = f"{self.title}, {self.edition}" if self.edition else self.title
        return f"{self.version}, a variant of {title}" if self.house_rules else title

    def _repr_html_(self) -> str | None:
        from foxfire.core.rule_html import variant_html

        return variant_html(self) if self.house_rules else None

    def __eq__(self, other: object) -> bool:
        """A variant equals one that was made in the same way. Any other rule set equals only itself."""
        if isinstance(other, Game) and self.house_rules and other.house_rules:
            return self is other or (self.name, self.key) == (other.name, other.key)
        return self is other

    def __hash__(self) -> int:
        return hash((self.name, self.version))

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(registry.game, version=self.key), (self.name,)

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __copy__(self) -> Self:
        return self


AnyGame = Game[Any, Any, Any]
