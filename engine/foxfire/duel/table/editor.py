"""The fields of the referee's form for Ashes: every card, token and die of a position."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from typing import Any, NamedTuple

from foxfire.core.hooks.forms import Sheet
from foxfire.core.seats import NAMES, SEATS
from foxfire.duel.dice import DICE, POOL_SIZE
from foxfire.duel.model.card_set import card_set_of
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.notation import described, lists
from foxfire.duel.notation.described import Described
from foxfire.duel.notation.moves import numbered_label
from foxfire.duel.state import DuelState

MOST_TOKENS = 30

_NONE = ""
_FITS: dict[str, Callable[[DuelCard], bool]] = {
    "Phoenixborn": lambda card: card.kind == "phoenixborn",
    "unit": lambda card: card.is_unit,
    "ready spell": lambda card: card.kind == "ready spell",
    "alteration": lambda card: card.kind == "alteration",
    "card in hand": lambda card: card.kind not in ("phoenixborn", "conjuration"),
}
_IN_PLAY = {"phoenixborn": "Phoenixborn", "units": "unit", "spells": "ready spell"}
_TOKENS = {"wounds": "wounds", "exhaustion": "exhaustion", "status": "status", "charms": "charm dice"}
_FLAGS = {
    "guarded": "{}'s Phoenixborn has guarded in this round",
    "screamed": "{} has used Screams of the Departed in this turn",
}
_PHASES = {"turns": "Player Turns", "prepare": "Start of Prepare", "recovery": "Start of Recovery"}


class Slot(NamedTuple):
    """A card of the position. `key` names its field, such as "North units 2", and stays when the card is swapped."""

    key: str
    item: Described


class Editor:
    """Asks about each part of a position, and keeps the arguments of `position` in step.

    `labels` says what the table calls each card in play, such as "Masked Wolf #2", by the key of its slot.
    """

    def __init__(self, sheet: Sheet, start: DuelState, arguments: dict[str, Any], labels: Mapping[str, str]) -> None:
        self.sheet, self.start, self.labels = sheet, start, labels
        self.card_set = card_set_of(start.rule_set)
        self.arguments = deepcopy(arguments)
        self.old_pieces: list[Slot] = []
        """The cards in play before the change, in the order in which a position lays them out."""
        self.new_pieces: list[Slot] = []
        """The same, after the change."""
        self.hand_swaps: tuple[dict[str, str], dict[str, str]] = ({}, {})
        """For each seat, a card that was in its hand and the card that has taken its place."""

    def ask(self) -> dict[str, Any]:
        """The arguments of the position as it is answered."""
        for seat in SEATS:
            self._ask_cards(seat)
            self._ask_dice(seat)
            self._ask_piles(seat)
        self._ask_turn()
        return self.arguments

    def _get(self, name: str, seat: int) -> list[str]:
        return lists.read(name, self.arguments.get(name, (None, None))[seat] or "")

    def _set(self, name: str, seat: int, items: Iterable[object] | None) -> None:
        self.arguments.setdefault(name, [None, None])[seat] = None if items is None else lists.write(map(str, items))

    def _ask_cards(self, seat: int) -> None:
        sheet, who = self.sheet, NAMES[seat]
        cards, tokens = sheet.section(f"{who}'s cards", folded=True), sheet.section(f"{who}'s tokens", folded=True)
        for name, kind in _IN_PLAY.items():
            old = [described.read(self.card_set, name, text) for text in self._get(name, seat)]
            if name == "phoenixborn":
                old = old or [Described(self.start.players[seat].phoenixborn.card)]
            self.old_pieces += _pieces(f"{who} {name}", old)
            sheet.go_back_to(cards)
            new = []
            for key, item in self._slots(f"{who} {name}", kind, old):
                self.new_pieces.append(Slot(key, item))
                label = self.labels.get(key, item.card)
                if item.card.is_unit:
                    attached = list(self._slots(f"{key} alterations", "alteration", item.alterations, f" on {label}"))
                    self.new_pieces += attached
                    item = item._replace(alterations=tuple(slot.item for slot in attached))
                sheet.go_back_to(tokens)
                new.append(self._ask_tokens(key, label, item))
                sheet.go_back_to(cards)
            self._set(name, seat, new)
            if [item.card for item in new] != [item.card for item in old]:
                self._set("conjurations", seat, None)
        self._ask_hand(seat)

    def _ask_hand(self, seat: int) -> None:
        name = f"{NAMES[seat]} hand"
        old = [Described(self.card_set.card(text)) for text in self._get("hands", seat)]
        new = dict(self._slots(name, "card in hand", old))
        self._set("hands", seat, new.values())
        for key, item in _pieces(name, old):
            if key in new and new[key] != item:
                self.hand_swaps[seat][str(item.card)] = str(new[key].card)

    def _slots(self, name: str, kind: str, old: Sequence[Described], where: str = "") -> Iterator[Slot]:
        """A list of names for each card that is there, then an empty one to add another. Gives the filled ones."""
        names = {card.name: card.name for card in self.card_set.by_name.values() if _FITS[kind](card)}
        is_single = kind == "Phoenixborn"
        offered = names if is_single else {_NONE: "(none)"} | names
        shown = 0
        for place in range(1 if is_single else lists.LONGEST_LIST):
            was, key = old[place] if place < len(old) else None, f"{name} {place + 1}"
            given = self.sheet.given(key)
            if was is None and given == _NONE:  # it was added and taken out again, and those after it stay
                continue
            shown += 1
            is_there = was or (isinstance(given, str) and given in names)
            label = self._label(key, kind, shown) if is_there else f"Add {'an' if kind == 'alteration' else 'a'} {kind}"
            chosen = self.sheet.setting(key, label + where, offered, was.card.name if was else _NONE, look="list")
            if chosen:
                card = self.card_set.card(chosen)
                yield Slot(key, was._replace(card=card) if was else Described(card))
            elif was is None:
                return

    def _label(self, key: str, kind: str, number: int) -> str:
        if kind == "Phoenixborn":
            return kind
        on_table = self.labels.get(key, "")
        return f"{kind.capitalize()} {number}" + (f" ({on_table})" if "#" in on_table else "")

    def _ask_tokens(self, key: str, label: str, item: Described) -> Described:
        kinds = _TOKENS
        if not item.card.is_unit:
            usual = ("wounds", "exhaustion") if item.card.kind == "phoenixborn" else ("exhaustion", "status")
            kinds = {field: words for field, words in kinds.items() if field in usual}
        most = dict.fromkeys(kinds, MOST_TOKENS)
        if self.card_set.edition.most_charms == 1:
            most["charms"] = 1
        counts: dict[str, Any] = {
            field: self.sheet.number(f"{key} {field}", f"{label}: {words}", 0, most[field], getattr(item, field))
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
        for flag in self.card_set.edition.flags:
            given[flag] = [
                sheet.flag(f"{name} {flag}", _FLAGS[flag].format(name), is_set)
                for name, is_set in zip(NAMES, given[flag], strict=True)
            ]


def labels_of(pieces: Iterable[Slot]) -> dict[str, str]:
    """What these cards are called once they are laid out, by their keys. Copies are numbered across both sides."""
    copies: Counter[DuelCard] = Counter()
    labels = {}
    for key, item in pieces:
        copies[item.card] += 1
        labels[key] = str(numbered_label(item.card, copies[item.card]))
    return labels


def _pieces(name: str, items: Iterable[Described]) -> Iterator[Slot]:
    for number, item in enumerate(items, 1):
        yield Slot(f"{name} {number}", item)
        yield from _pieces(f"{name} {number} alterations", item.alterations)
