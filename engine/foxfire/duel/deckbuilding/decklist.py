"""From a deck list to a `Deck`, with every problem at once."""

import re
from collections import Counter
from collections.abc import Iterator

from foxfire.core.errors import FoxfireError, NotationError, quoted
from foxfire.core.rulings import Ruling, ruling
from foxfire.duel import dice
from foxfire.duel.deckbuilding.deck import DECK, DECK_SIZE, DICEPOOL, DuelDeck, deck_of
from foxfire.duel.deckbuilding.entries import LARGEST_COUNT, Entry, Section, copies_in, entries
from foxfire.duel.deckbuilding.spelling import in_other_edition, is_dice, is_phoenixborn, kind_of_dice, nearest
from foxfire.duel.deckbuilding.titles import with_title
from foxfire.duel.flow import opening
from foxfire.duel.model.card_set import CardSet
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.model.position import HAND_SIZE
from foxfire.duel.notation import lists

_COVERED = (
    "Foxfire has the 78 cards and the four kinds of dice in that box, and none from an expansion or from Ascendancy."
)


class DeckError(FoxfireError):
    """A deck list that does not make a legal deck. `problems` has every reason, each with its rule."""

    def __init__(self, problems: tuple[Ruling, ...]) -> None:
        super().__init__(problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(repr, self.problems))


def legal_deck(card_set: CardSet, text: str) -> DuelDeck:
    """The deck of a typed or pasted list. It raises `DeckError` unless that is legal."""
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
        self.phoenixborn: list[DuelCard] = []
        self.cards: Counter[DuelCard] = Counter()
        self.dice: Counter[str] = Counter()
        self.first_five: list[DuelCard] = []
        self.conjurations: dict[DuelCard, int] = {}
        """The counts that the list gives for its conjuration pile, which is worked out all the same."""
        self._strays: Counter[DuelCard] = Counter()
        """Conjurations that are not under a heading of their own."""
        self._unknown: list[Entry] = []
        self._aside: list[Entry] = []
        for entry in with_title(card_set, entries(text)):
            self._add(entry)
        for name, copies in (*self.cards.items(), *self.dice.items()):
            if copies > LARGEST_COUNT:
                raise NotationError(f"A count is at most {LARGEST_COUNT:,}, and those of {name} add up to {copies:,}.")

    def _add(self, entry: Entry) -> None:
        card, kind = self.card_set.find(entry.name), kind_of_dice(entry.name)
        copies = 1 if entry.copies is None else entry.copies
        if entry.section == "name":
            self.name = self.name or entry.name
        elif entry.section == "aside":
            self._aside.append(entry)
        elif entry.section == "conjurations" and not kind and (card is None or card.limit):
            self.conjurations |= {card: entry.copies} if card and entry.copies else {}
        elif kind in dice.KINDS:
            self.dice[kind] += copies
        elif card is None:
            self._unknown.append(entry._replace(section=self._place_of(entry)))
        elif card.kind == "phoenixborn":
            self.phoenixborn += [card] if card not in self.phoenixborn else []
        elif self._is_pick(entry):
            self.first_five.append(card)
        else:
            (self._strays if card.limit else self.cards)[card] += copies

    def _place_of(self, unknown: Entry) -> Section:
        """Which part of the deck a name that is not known was meant for."""
        if is_dice(self.card_set, unknown):
            return "dice"
        if is_phoenixborn(self.card_set, unknown):
            return "phoenixborn"
        return "first five" if self._is_pick(unknown) else "deck"

    def _is_pick(self, entry: Entry) -> bool:
        """The cards may follow a First Five with no heading of their own, so only five names belong to it."""
        return entry.section == "first five" and len(self.first_five) + self._unread("first five") < HAND_SIZE

    def _unread(self, section: Section) -> int:
        return copies_in(entry for entry in self._unknown if entry.section == section)

    @property
    def of_other_edition(self) -> list[str]:
        """The cards that it names and that only the other edition has."""
        return list(
            dict.fromkeys(filter(None, (in_other_edition(self.card_set, entry.name) for entry in self._unknown)))
        )

    def deck(self) -> DuelDeck:
        """The deck, where there is no problem."""
        cards, kinds = [*self.cards.elements()], [*self.dice.elements()]
        return deck_of(self.card_set, self.phoenixborn[0], cards, kinds, name=self.name, first_five=self.first_five)

    def problems(self) -> tuple[Ruling, ...]:
        """What could not be read, then each rule that the rest breaks."""
        first_beyond = next((entry for entry in self._unknown if _is_beyond_the_box(self.card_set, entry)), None)
        found = [_not_known(self.card_set, entry, entry is first_beyond) for entry in self._unknown]
        if len(self.phoenixborn) > 1:
            found.append(ruling(DECK, "A deck has one Phoenixborn, and this has {0}.", tuple(self.phoenixborn)))
        if not self.phoenixborn and all(entry.section != "phoenixborn" for entry in self._unknown):
            found.append(ruling(DECK, "The list names no Phoenixborn. Add a line such as 'Phoenixborn: Aradel'."))
        found += self._broken_rules()
        chosen = self.first_five
        is_five = len(set(chosen)) + self._unread("first five") >= HAND_SIZE
        if chosen and not (is_five and all(self.cards[card] or self._is_misspelt(card) for card in chosen)):
            template = "A First Five is five different cards of the deck, and this is {0}."
            found.append(ruling(opening.FIRSTFIVE, template, tuple(chosen)))
        return tuple(found)

    def _is_misspelt(self, card: DuelCard) -> bool:
        return any(nearest(self.card_set, entry.name) == card for entry in self._unknown)

    def _broken_rules(self) -> Iterator[Ruling]:
        """The deck's own checks. An unknown name still counts toward the totals, so that it is reported once."""
        unknown_dice, unknown_cards = self._unread("dice"), self._unread("deck")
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

    def choose(self, phoenixborn: DuelCard) -> None:
        """Make this the Phoenixborn, in place of any other, and of one that was misspelt."""
        self.phoenixborn = [phoenixborn]
        self._unknown = [entry for entry in self._unknown if entry.section != "phoenixborn"]

    def written(self) -> str:
        """The list in a tidy form, which still has whatever was not understood, each under its own heading."""
        held = [f"{copies}x {card}" for card, copies in sorted((+self.cards).items())]
        kept = [entry for entry in self._unknown if _reads_back(entry)]
        notes = [entry for entry in self._unknown if entry not in kept] + self._aside

        def unread(section: Section) -> list[str]:
            return [_line(entry) for entry in kept if entry.section == section]

        pool = [f"{count} {kind}" for kind, count in sorted((+self.dice).items())] + unread("dice")
        five = [*self.first_five, *unread("first five")]
        cards = held + unread("deck")
        parts = [
            [f"Name: {self.name}"] if self.name else [],
            [f"Phoenixborn: {name}" for name in (*self.phoenixborn, *unread("phoenixborn"))],
            [f"Dice: {', '.join(pool)}"] if pool else [],
            [f"First Five: {', '.join(five)}"] if five else [],
            ["", *cards] if cards else [],
            [f"Note: {_line(entry)}" for entry in notes],
        ]
        return "".join(f"{line}\n" for part in parts for line in part)


def _line(entry: Entry) -> str:
    return f"{entry.copies}x {entry.name}" if entry.copies else entry.name


def _reads_back(entry: Entry) -> bool:
    """Whether, on a line of its own, it is the same words and does not turn into a card or a heading."""
    return [(again.section, again.name) for again in entries(_line(entry))] == [("deck", entry.name)]


def _is_beyond_the_box(card_set: CardSet, entry: Entry) -> bool:
    """Whether an unknown name is neither the other edition's nor a slip of the pen."""
    is_ours = in_other_edition(card_set, entry.name) or nearest(card_set, entry.name)
    return bool(kind_of_dice(entry.name)) or not is_ours


def _not_known(card_set: CardSet, entry: Entry, says_what_is_covered: bool) -> Ruling:
    rule, what = (DICEPOOL, "kind of dice") if entry.section == "dice" else (DECK, "card")
    what = "Phoenixborn" if entry.section == "phoenixborn" else what
    near = None if kind_of_dice(entry.name) else nearest(card_set, entry.name)
    template = "Line {0}: {1} is not a {2} of the " + f"{card_set.edition.box}."
    if in_other_edition(card_set, entry.name):
        template += f" It is in the {card_set.edition.other_box}."
    elif near:
        template += " Did you mean {3}?"
    elif says_what_is_covered:
        template += f" {_COVERED}"
    return ruling(rule, template, entry.line, quoted(entry.name), what, near)
