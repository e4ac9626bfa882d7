"""Ashes' forms: any position with its cards, tokens and dice changed, and the decks of a new game."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from copy import deepcopy
from functools import partial
from typing import Any

from foxfire.ashes.deckbuilding.deck import Deck, boxed_deck
from foxfire.ashes.deckbuilding.decklist import DeckError, legal_deck
from foxfire.ashes.dice import DICE, POOL_SIZE
from foxfire.ashes.model.card_set import CardSet, card_set_of
from foxfire.ashes.model.cards import AshesCard
from foxfire.ashes.notation import described, lists
from foxfire.ashes.notation.described import Described
from foxfire.ashes.state import AshesState
from foxfire.core.errors import FoxfireError
from foxfire.core.hooks.forms import Form, Sheet
from foxfire.core.replay import play_again, states_of
from foxfire.core.seats import NAMES, SEATS
from foxfire.core.state import POSITION

OWN_LIST = "list"
MOST_TOKENS = 30

_NONE = ""
_FITS: dict[str, Callable[[AshesCard], bool]] = {
    "Phoenixborn": lambda card: card.kind == "phoenixborn",
    "unit": lambda card: card.is_unit,
    "ready spell": lambda card: card.kind == "ready spell",
    "alteration": lambda card: card.kind == "alteration",
    "card in hand": lambda card: card.kind not in ("phoenixborn", "conjuration"),
}
_PHASES = {"turns": "Player Turns", "prepare": "Start of Prepare", "recovery": "Start of Recovery"}


def options(card_set: CardSet, sheet: Sheet) -> dict[str, Any]:
    """The arguments of `new_game`: for each seat, a deck from the box or a list of the player's own."""
    boxed = {key: f"{deck.phoenixborn.split()[0]}: {deck.name}" for key, deck in card_set.decks.items()}
    choices, texts = [], []
    for name, usual in zip(NAMES, card_set.decks, strict=False):
        offered = boxed | {OWN_LIST: "A deck list of my own"}
        choices.append(sheet.setting(name.lower(), f"{name}'s deck", offered, usual, look="list"))
        label = f"{name}'s deck list: change this one, or paste your own"
        usual_list = str(boxed_deck(card_set, usual))
        texts.append(sheet.text(f"{name.lower()} list", label, usual_list) if choices[-1] == OWN_LIST else "")
    decks: list[Deck] = []
    problems = []
    for name, choice, text in zip(NAMES, choices, texts, strict=True):
        try:
            decks.append(legal_deck(card_set, text) if choice == OWN_LIST else boxed_deck(card_set, choice))
        except DeckError as error:
            problems += [f"{name}'s deck: {problem!r}" for problem in error.problems]
    if problems:
        raise FoxfireError("\n\n".join(problems))
    return {"decks": tuple(decks)}


def forms(lay_out: Callable[..., AshesState]) -> tuple[Form, ...]:
    """The referee's forms for the rule set whose `position` function is `lay_out`."""
    return (Form("position", "Any position", partial(whole_position, lay_out), edits=True),)


def whole_position(lay_out: Callable[..., AshesState], sheet: Sheet) -> None:
    """The sheet's game, taken back to a position that can be changed, and played again from there."""
    base = sheet.base or _usual(lay_out)
    assert isinstance(base, AshesState)
    sheet.state = base
    found = _editable(base)
    if found is None:
        sheet.notes.append("A game can be changed here once its first turn has begun.")
        return
    start, arguments = found
    editor = _Editor(sheet, start, arguments)
    changed = editor.ask()
    if sheet.is_changed:
        edited = base.rule_set.position(**changed, seed=base.seed)
        play_again(sheet, edited, map(editor.renamed, base.moves[len(start.moves) :]))


def _usual(lay_out: Callable[..., AshesState]) -> AshesState:
    return lay_out(
        hands=("Root Armor, Mist Typhoon", "Hammer Knight"),
        units=("Blue Jaguar, Mist Spirit", "Iron Worker"),
        spells=("Summon Mist Spirit", "Summon Iron Rhino"),
        dice=("natural power, 2 natural class, 2 illusion class", "ceremonial class, natural power, 2 natural basic"),
    )


def _editable(base: AshesState) -> tuple[AshesState, dict[str, Any]] | None:
    """A position that was set up is taken whole. A longer game goes back only to the start of its last turn."""
    states: list[Any] = states_of(base)
    if base.history.start.kind == POSITION and base.round <= states[0].round + 1:
        return states[0], base.history.start.options
    turns = (state for state in reversed(states) if state.question and state.question.kind == "turn")
    start = next((state for state in turns if state.main_left and state.sides_left), None)
    return start and (start, _arguments(start))


def _arguments(state: AshesState) -> dict[str, Any]:
    """What `position` needs to lay this state out again."""
    sides = state.players
    rows: dict[str, Iterable[Iterable[object]]] = {
        "phoenixborn": ([side.phoenixborn._described()] for side in sides),
        "units": ([unit._described() for unit in side.units] for side in sides),
        "spells": ([spell._described() for spell in side.spells] for side in sides),
        "hands": state.hands,
        "piles": (state._draw_pile(seat) for seat in SEATS),
        "discards": (side.discard for side in sides),
        "conjurations": (side.conjurations or () for side in sides),
        "dice": (side.dice for side in sides),
        "exhausted": (side.exhausted for side in sides),
    }
    progress = {
        name: getattr(state, name) for name in ("round", "turn", "first_player", "main_left", "sides_left", "passes")
    }
    texts = {name: [lists.write(map(str, row)) for row in both] for name, both in rows.items()}
    return texts | progress | {"phase": "turns", "reacted": [side.reacted for side in sides]}


class _Editor:
    """Asks about each part of a position, and keeps the arguments of `position` in step."""

    def __init__(self, sheet: Sheet, start: AshesState, arguments: dict[str, Any]) -> None:
        self.sheet = sheet
        self.start = start
        self.card_set = card_set_of(start.rule_set)
        self.arguments = deepcopy(arguments)
        self.swaps: dict[str, str] = {}
        self.kept: set[str] = set()

    def ask(self) -> dict[str, Any]:
        for seat in SEATS:
            self._ask_cards(seat)
            self._ask_dice(seat)
            self._ask_piles(seat)
        self._ask_turn()
        return self.arguments

    def renamed(self, move: str) -> str:
        """A move of the old game, with each new card in place of one that has gone."""
        gone = {old: new for old, new in self.swaps.items() if old not in self.kept}
        longest_first = sorted(self.card_set.by_name, key=len, reverse=True)
        return re.sub("|".join(map(re.escape, longest_first)), lambda name: gone.get(name[0], name[0]), move)

    def _get(self, name: str, seat: int) -> list[str]:
        return lists.read(name, self.arguments.get(name, (None, None))[seat] or "")

    def _set(self, name: str, seat: int, items: Iterable[object] | None) -> None:
        self.arguments.setdefault(name, [None, None])[seat] = None if items is None else lists.write(map(str, items))

    def _ask_cards(self, seat: int) -> None:
        sheet, who = self.sheet, NAMES[seat]
        cards, tokens = sheet.section(f"{who}'s cards", folded=True), sheet.section(f"{who}'s tokens", folded=True)
        for name, kind in {"phoenixborn": "Phoenixborn", "units": "unit", "spells": "ready spell"}.items():
            old = [described.read(self.card_set, name, text) for text in self._get(name, seat)]
            if name == "phoenixborn":
                old = old or [Described(self.start.players[seat].phoenixborn.card)]
            sheet.go_back_to(cards)
            new = []
            for key, item in self._slots(f"{who} {name}", kind, old):
                if item.card.is_unit:
                    changes = self._slots(f"{key} alterations", "alteration", item.alterations, f" on {item.card}")
                    item = item._replace(alterations=tuple(alteration for _, alteration in changes))
                sheet.go_back_to(tokens)
                new.append(self._ask_tokens(key, item))
                sheet.go_back_to(cards)
            self._set(name, seat, new)
            if [item.card for item in new] != [item.card for item in old]:
                self._set("conjurations", seat, None)
        hand = [Described(self.card_set.card(text)) for text in self._get("hands", seat)]
        self._set("hands", seat, [item for _, item in self._slots(f"{who} hand", "card in hand", hand)])

    def _slots(
        self, name: str, kind: str, old: Sequence[Described], where: str = ""
    ) -> Iterable[tuple[str, Described]]:
        """A list of names for each card that is there, then an empty one to add another. Gives the filled ones."""
        names = {card.name: card.name for card in self.card_set.by_name.values() if _FITS[kind](card)}
        is_single = kind == "Phoenixborn"
        for place in range(1 if is_single else lists.LONGEST_LIST):
            was, key = old[place] if place < len(old) else None, f"{name} {place + 1}"
            label = (
                f"{kind[0].upper()}{kind[1:]}{where}"
                if was
                else f"Add {'an' if kind == 'alteration' else 'a'} {kind}{where}"
            )
            offered = names if is_single else {_NONE: "(none)"} | names
            chosen = self.sheet.setting(key, label, offered, was.card.name if was else _NONE, look="list")
            if was and chosen:
                self.swaps[was.card] = chosen
            if chosen:
                self.kept.add(chosen)
                card = self.card_set.card(chosen)
                yield key, was._replace(card=card) if was else Described(card)
            elif was is None:
                return

    def _ask_tokens(self, key: str, item: Described) -> Described:
        kinds = {"wounds": "wounds", "exhaustion": "exhaustion", "status": "status", "charms": "charm dice"}
        if not item.card.is_unit:
            usual = ("wounds", "exhaustion") if item.card.kind == "phoenixborn" else ("exhaustion", "status")
            kinds = {field: words for field, words in kinds.items() if field in usual}
        counts: dict[str, Any] = {
            field: self.sheet.number(f"{key} {field}", f"{item.card}: {words}", 0, MOST_TOKENS, getattr(item, field))
            for field, words in kinds.items()
        }
        return item._replace(**counts)

    def _ask_dice(self, seat: int) -> None:
        self.sheet.section(f"{NAMES[seat]}'s active dice", folded=True)
        old = Counter(self._get("dice", seat))
        new = Counter(
            {die: self.sheet.number(f"{NAMES[seat]} {die}", die.capitalize(), 0, POOL_SIZE, old[die]) for die in DICE}
        )
        self._set("dice", seat, new.elements())
        if new.total() > old.total():
            self._set("exhausted", seat, None)

    def _ask_piles(self, seat: int) -> None:
        self.sheet.section(f"{NAMES[seat]}'s piles", folded=True)
        for name, label in {"piles": "Draw pile, top first", "discards": "Discard pile"}.items():
            given = self.arguments.get(name, (None, None))[seat]
            usual = lists.write(self.start._draw_pile(seat)) if given is None and name == "piles" else given
            text = self.sheet.text(f"{NAMES[seat]} {name}", f"{label}, with commas between the names", usual or "")
            if text != (usual or ""):
                self.arguments.setdefault(name, [None, None])[seat] = text.replace("\n", ",")

    def _ask_turn(self) -> None:
        sheet, given, seats = self.sheet, self.arguments, dict(enumerate(NAMES))
        sheet.section("The turn", folded=True)
        given["phase"] = sheet.setting("phase", "Phase", _PHASES, given["phase"])
        given["turn"] = sheet.setting("turn", "Whose turn", seats, given["turn"])
        given["first_player"] = sheet.choice("first", "First player token", seats, given["first_player"])
        given["main_left"] = sheet.flag("main", "The main action is still to come", given["main_left"])
        given["sides_left"] = sheet.number("sides", "Side actions left", 0, 9, given["sides_left"])
        given["passes"] = int(sheet.flag("passes", "The turn before was a pass", bool(given["passes"])))
        given["reacted"] = [
            sheet.flag(f"{name} reacted", f"{name} has played a reaction in this turn", reacted)
            for name, reacted in zip(NAMES, given["reacted"], strict=True)
        ]
