"""From a deck list to a `Deck`, with every problem at once."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from foxfire.ashes import dice
from foxfire.ashes.deckbuilding.deck import DECK, DECK_SIZE, DICEPOOL, Deck, deck_of
from foxfire.ashes.deckbuilding.entries import LARGEST_COUNT, Entry, entries
from foxfire.ashes.decks import CORE_SET
from foxfire.ashes.flow import opening
from foxfire.ashes.model.card_set import CardSet
from foxfire.ashes.model.cards import AshesCard
from foxfire.ashes.model.position import HAND_SIZE
from foxfire.ashes.notation import lists
from foxfire.core.errors import FoxfireError, NotationError, quoted
from foxfire.core.rulings import Ruling, ruling

_LATER_DICE = ("divine", "sympathy", "time")
"""Kinds of dice that came with expansions."""
_NEARNESS = 0.8


class DeckError(FoxfireError):
    """A deck list that does not make a legal deck. `problems` has every reason, each with its rule."""

    def __init__(self, problems: tuple[Ruling, ...]) -> None:
        super().__init__(problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(repr, self.problems))


def read_deck(text: str) -> Deck:
    """The deck of a typed or pasted list, ready for `new_game`. docs/formats.md shows what is understood."""
    return legal_deck(CORE_SET, text)


def legal_deck(card_set: CardSet, text: str) -> Deck:
    """Like `read_deck`, but with the cards of any card set."""
    listed = DeckList(card_set, text)
    if re.fullmatch(r"https?://\S+", text.strip()):
        advice = "That is a link, and Foxfire fetches nothing. Export the deck as text, and paste that."
        raise DeckError((ruling(DECK, advice),))
    if problems := listed.problems():
        raise DeckError(problems)
    return listed.deck()


class DeckList:
    """What a list holds, legal or not."""

    def __init__(self, card_set: CardSet, text: object) -> None:
        self.card_set = card_set
        self.name = ""
        self.phoenixborn: list[AshesCard] = []
        self.cards: Counter[AshesCard] = Counter()
        self.dice: Counter[str] = Counter()
        self.first_five: list[AshesCard] = []
        self._strays: Counter[AshesCard] = Counter()
        """Conjurations that are not under a heading of their own."""
        self._unknown: list[Entry] = []
        self._aside: list[Entry] = []
        for entry in _with_title(card_set, entries(text)):
            self._add(entry)
        for name, copies in (*self.cards.items(), *self.dice.items()):
            if copies > LARGEST_COUNT:
                raise NotationError(f"A count is at most {LARGEST_COUNT:,}, and those of {name} add up to {copies:,}.")

    def _add(self, entry: Entry) -> None:
        card, kind = self.card_set.find(entry.name), _kind_of_dice(entry.name)
        copies = 1 if entry.copies is None else entry.copies
        if entry.section == "name":
            self.name = self.name or entry.name
        elif entry.section == "aside":
            self._aside.append(entry)
        elif entry.section == "conjurations" and not kind and (card is None or card.limit):
            pass  # the pile is worked out from the deck
        elif kind in dice.KINDS:
            self.dice[kind] += copies
        elif card is None:
            self._unknown.append(entry)
        elif card.kind == "phoenixborn":
            self.phoenixborn += [card] if card not in self.phoenixborn else []
        elif entry.section == "first five" and len(self.first_five) < HAND_SIZE:
            self.first_five.append(card)
        else:
            (self._strays if card.limit else self.cards)[card] += copies

    def deck(self) -> Deck:
        """The deck, where there is no problem."""
        cards, kinds = [*self.cards.elements()], [*self.dice.elements()]
        return deck_of(self.card_set, self.phoenixborn[0], cards, kinds, name=self.name, first_five=self.first_five)

    def problems(self) -> tuple[Ruling, ...]:
        """What could not be read, then each rule that the rest breaks."""
        found = [_not_known(self.card_set, entry) for entry in self._unknown]
        if len(self.phoenixborn) > 1:
            found.append(ruling(DECK, "A deck has one Phoenixborn, and this has {0}.", tuple(self.phoenixborn)))
        if not self.phoenixborn and all(entry.section != "phoenixborn" for entry in self._unknown):
            found.append(ruling(DECK, "The list names no Phoenixborn. Add a line such as 'Phoenixborn: Aradel'."))
        found += self._broken_rules()
        chosen = self.first_five
        if chosen and (len(set(chosen)) < HAND_SIZE or not all(self.cards[card] for card in chosen)):
            template = "A First Five is five different cards of the deck, and this is {0}."
            found.append(ruling(opening.FIRSTFIVE, template, tuple(chosen)))
        return tuple(found)

    def _broken_rules(self) -> Iterator[Ruling]:
        """The deck's own checks. An unknown name still counts toward the totals, so that it is reported once."""
        unknown_dice = _copies(entry for entry in self._unknown if _is_dice(self.card_set, entry))
        unknown_cards = _copies(
            entry for entry in self._unknown if not _is_dice(self.card_set, entry) and entry.section == "deck"
        )
        held = self.cards if self.cards.total() + unknown_cards >= DECK_SIZE else self.cards + self._strays
        if (most := max(held.total(), self.dice.total())) > lists.LONGEST_LIST:
            template = "A deck has {0} cards and {1} dice, and this list has {2} of one or the other."
            yield ruling(DECK, template, DECK_SIZE, dice.POOL_SIZE, most)
            return
        phoenixborn = (*self.phoenixborn, self.card_set.decks["aradel"].phoenixborn)[0]
        totals = {DECK.id: (DECK_SIZE, held.total(), unknown_cards)}
        totals[DICEPOOL.id] = (dice.POOL_SIZE, self.dice.total(), unknown_dice)
        for problem in deck_of(self.card_set, phoenixborn, [*held.elements()], [*self.dice.elements()]).problems():
            need, known, unknown = totals.get(problem.rule, (0, 0, 0))
            if problem.values == (need, known):
                yield from [problem._replace(values=(need, known + unknown))] if known + unknown != need else []
            elif len(self.phoenixborn) == 1 or phoenixborn not in problem.values:
                yield problem

    def written(self) -> str:
        """The list in a tidy form, which still has whatever was not understood."""
        held = [f"{copies}x {card}" for card, copies in sorted((+self.cards).items())]
        kept = [entry for entry in self._unknown if _reads_back(entry)]
        notes = [entry for entry in self._unknown if entry not in kept] + self._aside
        parts = [
            [f"Name: {self.name}"] if self.name else [],
            [f"Phoenixborn: {card}" for card in self.phoenixborn],
            [f"Dice: {', '.join(f'{n} {kind}' for kind, n in sorted((+self.dice).items()))}"] if +self.dice else [],
            [f"First Five: {', '.join(self.first_five)}"] if len(self.first_five) == HAND_SIZE else [],
            ["", *held] if held else [],
            [_line(entry) for entry in kept],
            [f"Note: {_line(entry)}" for entry in notes],
        ]
        return "".join(f"{line}\n" for part in parts for line in part)


def _line(entry: Entry) -> str:
    return f"{entry.copies}x {entry.name}" if entry.copies else entry.name


def _reads_back(entry: Entry) -> bool:
    """Whether, on a line of its own, it is the same words and does not turn into a card or a heading."""
    return [(again.section, again.name) for again in entries(_line(entry))] == [("deck", entry.name)]


def _with_title(card_set: CardSet, found: list[Entry]) -> list[Entry]:
    """The lines before the first thing that belongs in a deck are its title.

    So is whatever stands alone above "Phoenixborn:", where ashes.live puts a title, even if it is a card's name.
    """
    lines = list(dict.fromkeys(entry.line for entry in found))
    is_export = len(lines) > 1 and next(entry for entry in found if entry.line == lines[1]).section == "phoenixborn"
    title: list[Entry] = []
    for line in lines:
        row = [entry for entry in found if entry.line == line]
        is_known = any(
            card_set.find(entry.name) or _is_dice(card_set, entry) or _near(card_set, entry.name) for entry in row
        )
        is_counted = any(entry.copies is not None for entry in row)
        is_title = not (is_known and is_counted) if is_export else not (is_known or is_counted)
        if not is_title or any(entry.section != "deck" for entry in row):
            break
        title += row
    named = [Entry(1, "name", title[0].whole_line)] if title else []
    return named + found[len(title) :]


def _kind_of_dice(name: str) -> str | None:
    kind = name.lower().removesuffix(" dice").removesuffix(" die")
    kind = "natural" if kind == "nature" else kind
    return kind if kind in (*dice.KINDS, *_LATER_DICE) else None


def _is_dice(card_set: CardSet, entry: Entry) -> bool:
    return bool(_kind_of_dice(entry.name)) or _near(card_set, entry.name) in dice.KINDS


def _near(card_set: CardSet, name: str) -> str | None:
    from difflib import get_close_matches  # slow to import, and wanted only after a mistake

    first_names = {deck.phoenixborn.split()[0]: deck.phoenixborn for deck in card_set.decks.values()}
    names = (*card_set.by_name, *first_names, *dice.KINDS)
    spelling = {known.lower(): str(first_names.get(known, known)) for known in names}
    near = get_close_matches(name.lower()[:40], spelling, n=1, cutoff=_NEARNESS)
    return spelling[near[0]] if near else None


def _copies(found: Iterable[Entry]) -> int:
    return sum(1 if entry.copies is None else entry.copies for entry in found)


def _not_known(card_set: CardSet, entry: Entry) -> Ruling:
    rule, what = (DICEPOOL, "kind of dice") if _is_dice(card_set, entry) else (DECK, "card")
    near = None if _kind_of_dice(entry.name) else _near(card_set, entry.name)
    template = "Line {0}: {1} is not a {2} of the first-edition core set." + (" Did you mean {3}?" if near else "")
    return ruling(rule, template, entry.line, quoted(entry.name), what, near)
