"""The rule lab's page: a variant made from the answers to a game's switches. lab.py measures it.

A *recipe* is what the page keeps: the `game`, the `name` that was typed, the `answers` to the switches, the answers to
the game's `options`, and the version of the rules that are its `base`. Only `game` is required.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest
from math import ceil

from foxfire.core import registry
from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.game import AnyGame
from foxfire.core.hooks.forms import LONGEST_TEXT, Sheet
from foxfire.core.hooks.table import Json
from foxfire.core.house_rules import LONGEST_NAME
from foxfire.core.record import load
from foxfire.core.state import AnyState
from foxfire.teaching.api.lab import LEVELS, LONGEST_RECORD, MOST_GAMES, MOST_MOVES
from foxfire.teaching.api.referee import filled_in
from foxfire.teaching.fields import Fields, as_list, as_text, as_texts, parse
from foxfire.teaching.links import LinkError, unpack
from foxfire.teaching.python_code import as_python
from foxfire.teaching.table import comparisons

LAB = "lab"
FORMAT = 1
MOST_ANSWERS = 300
MOST_IDEAS = 6
LONGEST_PHRASE = 45
MEASURED_AS = "House rules"
"""Every variant is measured under this name, so that a new name does not call for a new measurement."""
USUAL_RUN = {"games": 100, "level": "casual", "seed": 0}


@dataclass(frozen=True)
class Recipe:
    """A recipe that has been checked. It may still ask for a variant that cannot be."""

    base: AnyGame
    name: str
    answers: Json
    options: Json

    @classmethod
    def read(cls, recipe: object) -> "Recipe":
        """From JSON that anyone may have written."""
        fields = Fields(recipe, "the variant")
        version = None if fields.get("base") is None else fields.text("base", longest=LONGEST_NAME)
        base = registry.game(fields.text("game"), version=version)
        if base.switches is None:
            raise FoxfireError(f"The lab has no switches for {base}.")
        name = _one_line(fields.text("name", "", LONGEST_NAME))
        return cls(base, name, _answers(fields.get("answers", {})), _answers(fields.get("options", {})))

    def ask(self, sheet: Sheet) -> Json:
        """Fill in the switches, and return the keywords of `variant`."""
        assert self.base.switches
        return self.base.switches(sheet)

    @cached_property
    def keywords(self) -> Json:
        return self.ask(Sheet(self.answers))

    @cached_property
    def title(self) -> str:
        """Its name or, if it has none, the first words of its house rules. For long ones, its switches."""
        if self.name:
            return self.name
        changes = self.base.variant(MEASURED_AS, **self.keywords).changes
        phrases = [re.split(r", not |\.(?: |$)", rule.statement)[0] for rule in changes]
        if any(len(phrase) > LONGEST_PHRASE for phrase in phrases):
            phrases = [_phrase(field, self.keywords) for field in self._changed_fields()]
        return _name_from(phrases)

    def variant(self, name: str = "") -> AnyGame:
        """Its rules, under its own title or another name."""
        variant = self.base.variant(name or self.title, **self.keywords) if self.keywords else self.base
        if not variant.changes:
            raise FoxfireError("This variant changes no rule.")
        return variant

    def deal(self, variant: AnyGame, seed: int | None) -> AnyState:
        """A new game, set up as the recipe says."""
        state: AnyState = variant.new_game(seed, **variant.options(Sheet(self.options)))
        return state

    def _changed_fields(self) -> Iterator[Json]:
        """The fields without whose answers the variant would be another."""
        sheet = Sheet(self.answers)
        self.ask(sheet)
        for field in _fields_of(sheet):
            others = {name: value for name, value in self.answers.items() if name != field["name"]}
            try:
                if others != self.answers and self.ask(Sheet(others)) != self.keywords:
                    yield field
            except FoxfireError:
                yield field


def describe(recipe: object) -> Json:
    """A recipe's two forms, and its house `rules`. With an `error` or no change, it has no `record` to measure."""
    read = Recipe.read(recipe)
    switches = filled_in(read.base, Sheet(read.answers), read.ask)
    variant, title, record, error = read.base, read.name, None, None
    try:
        if read.keywords:
            variant = read.base.variant(MEASURED_AS, **read.keywords)
        if variant.changes:
            title, record = read.title, read.deal(variant, 0).record()
    except FoxfireError as refused:
        error = str(refused)
    return {
        "switches": switches,
        "options": filled_in(variant, Sheet(read.options), variant.options),
        "base": read.base.version,
        "title": title,
        "rules": [{"rule": rule.id, "statement": rule.statement} for rule in variant.changes],
        "changes": _changes_of(variant),
        "error": error,
        "record": record,
    }


def ideas(game: AnyGame) -> list[Json]:
    """A few variants to begin with, from the game's `what_ifs`. Each kind of change has its turn."""
    kinds: dict[tuple[str, ...], dict[str, Json]] = {}
    for answers in game.what_ifs.values():
        recipe = Recipe(game, "", answers, {})
        kinds.setdefault(tuple(recipe.keywords), {}).setdefault(json.dumps(recipe.keywords), answers)
    turns = zip_longest(*(_spread(list(kind.values()), ceil(MOST_IDEAS / len(kinds))) for kind in kinds.values()))
    chosen = [answers for turn in turns for answers in turn if answers][:MOST_IDEAS]
    described = [describe({"game": game.name, "answers": answers}) | {"answers": answers} for answers in chosen]
    return [{key: idea[key] for key in ("title", "rules", "answers")} for idea in described]


def _spread(every: list[Json], count: int) -> list[Json]:
    """At most `count`, from all over a list."""
    return every[:: max(1, len(every) // count)][:count]


def what_if(game: str, rule: str) -> Json:
    """The `recipe` that changes one rule."""
    base = registry.game(game)
    id = base.rule(rule).id
    if id not in base.what_ifs:
        raise FoxfireError(f"The lab has no switch for the rule {id}. These are the ones that it has.")
    return {"recipe": {"game": base.name, "name": "", "answers": base.what_ifs[id]}, "run": None}


def new_game(recipe: object) -> str:
    """The record of a freshly dealt game under a recipe's rules."""
    read = Recipe.read(recipe)
    return read.deal(read.variant(), None).record()


def renamed(record: object, name: object) -> str:
    """A measured game's record, with its variant under the name that its maker knows it by."""
    state = load(as_text(record, "A record", 10 * LONGEST_RECORD))
    rules, start = state.rule_set, state.history.start
    if not rules.house_rules:
        return state.record()
    named = rules.base.variant(_one_line(as_text(name, "A name", LONGEST_NAME)), **_changes_of(rules))
    again: AnyState = named.begin(start.kind, start.seed, start.options).play(*map(str, state.moves))
    return again.record()


def side_by_side(before: object, after: object, titles: object) -> Json:
    """The scene of two games where they part, from the records of each `before` that move and `after` it."""
    starts, ends = (
        [load(as_text(record, "A record", 10 * LONGEST_RECORD)) for record in as_list(pair, "A pair of records", 2)]
        for pair in (before, after)
    )
    if not len(starts) == len(ends) == 2:
        raise FoxfireError("Two games are needed to show them side by side.")
    pairs = zip(starts, ends, strict=True)
    sides: list[comparisons.Side] = [[start, *end.moves[len(start.moves) :]] for start, end in pairs]
    return comparisons.comparison(sides[0], sides[1], as_texts(titles, "The titles", 2))


def open_link(link: str) -> Json:
    """The `recipe` in a link, and the `run` that its sender measured, or None. docs/formats.md has the format."""
    read, run = _in_link(link)
    base = {"game": read.base.name, "base": read.base.version}
    return {"recipe": base | {"name": read.name, "answers": read.answers, "options": read.options}, "run": run}


def cell_for(link: str, example: str) -> str:
    """A link's variant and measurement as code. For a bad link it is the code `example`, and a line with the fault."""
    try:
        read, run = _in_link(link)
    except FoxfireError as fault:
        return f"{example}\nprint({f'{fault} The variant above is only an example.'!r})"
    run = run or USUAL_RUN
    settings = f'players="{run["level"]}", games={run["games"]}, seed={run["seed"]}, most_moves={MOST_MOVES}'
    return f"{as_python(read.deal(read.variant(), 1))}\n\nexperiment = dict({settings})"


def _in_link(link: str) -> tuple[Recipe, Json | None]:
    text = unpack(LAB, FORMAT, link)
    try:
        given = parse(text, "Its text")
        read, fields = Recipe.read(given), Fields(given, "the variant")
        variant = read.variant()
        # A form passes over an answer that it does not offer, and a friend must not get other rules unawares.
        if _changes_of(variant) != fields.get("changes"):
            raise FoxfireError("It asks for a change that this lab's switches do not make.")
        read.deal(variant, 0)
        return read, None if fields.get("run") is None else _run(Fields(fields.get("run"), "its measurement"))
    except FoxfireError as fault:
        raise LinkError(f"This link's variant cannot be opened. {fault}") from fault


def _run(fields: Fields) -> Json:
    if (level := fields.text("level")) not in LEVELS:
        raise FoxfireError(f"The lab does not measure with {quoted(level)} players.")
    return {"games": fields.number("games", 1, MOST_GAMES), "level": level, "seed": fields.number("seed", 0, 10**6)}


def _answers(given: object) -> Json:
    """The answers to a form: each is a text, a whole number, yes or no, nothing, or a list of cards."""
    if not isinstance(given, dict):
        raise FoxfireError(f"A form's answers are an object, not {quoted(given)}.")
    if len(given) > MOST_ANSWERS:
        raise FoxfireError(f"A form has at most {MOST_ANSWERS} answers, not {len(given):,}.")
    for name, value in given.items():
        what = f"The answer {quoted(as_text(name, 'The name of an answer'))}"
        if isinstance(value, list):
            as_texts(value, what, MOST_ANSWERS)
        elif not isinstance(value, int | None):
            as_text(value, what, LONGEST_TEXT)
    return given


def _changes_of(variant: AnyGame) -> Json:
    changes: Json = json.loads(variant.house_rules.text) if variant.house_rules else {}
    return changes


def _fields_of(sheet: Sheet) -> list[Json]:
    return [field for section in sheet.sections for field in section["fields"]]


def _name_from(phrases: list[str]) -> str:
    """As many of these phrases as fit in a name."""
    first, *others = [_one_line(phrase) for phrase in phrases] or [MEASURED_AS]
    phrases = [first, *(re.sub("^(The|A|You) ", lambda word: word[0].lower(), phrase) for phrase in others)]
    for count in range(len(phrases), 0, -1):
        name = ", ".join(phrases[:count]) + (", and more" if phrases[count:] else "")
        if len(name) <= LONGEST_NAME:
            return name
    return f"{phrases[0][: LONGEST_NAME - 1].rstrip()}…"


def _phrase(field: Json, keywords: Json) -> str:
    """A field with its answer, in a few words, and without what they have in brackets."""
    label, value = field["label"], field["value"]
    if field["kind"] == "flag":
        return f"{label}: {'yes' if value else 'no'}"
    chosen = next((option["label"] for option in field.get("options", ()) if option["value"] == value), value)
    # The name of what is changed, such as a card, needs no label.
    is_a_name = isinstance(value, str) and any(value in part for part in keywords.values() if isinstance(part, dict))
    return value if is_a_name else re.sub(r" \(.*?\)", "", f"{label}: {chosen}")


def _one_line(text: str) -> str:
    return " ".join("".join(letter if letter.isprintable() else " " for letter in text).split())
