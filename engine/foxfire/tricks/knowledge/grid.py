"""The whole deck, with what a viewer knows of each card and why."""

from itertools import groupby
from typing import Any, cast

from foxfire.core.display import escape
from foxfire.core.hooks.deck_grid import DeckGrid, GridCard, GridSuit, GridTrick, Place
from foxfire.core.seats import NAMES
from foxfire.core.words import counted
from foxfire.tricks.cards import SuitedCard
from foxfire.tricks.knowledge.clues import PILE, Lacked, Moved, card_mover, first_trick, plays_in
from foxfire.tricks.knowledge.deals import Deals

Finding = tuple[Place, str, str]
"""Where a card is, the reason, and the id of the rule that the reason rests on."""


def grid_of(view: Any, deals: Deals) -> DeckGrid:
    """The grid of a view."""
    reader = _Reader(view, deals)
    suits = [
        GridSuit(suit=suit, name=name, cards=[reader.entry(card) for card in cards])
        for (suit, name), cards in groupby(view.rule_set.cards, lambda card: (card.suit, card.suit_name))
    ]
    used = {card["place"] for suit in suits for card in suit["cards"]}
    notes = [event.why for event in deals.clues.events if reader.is_news(event)]
    if mover := card_mover(view):
        notes.insert(
            0, f"The {mover.card.character} moved cards in trick {mover.trick}, so earlier clues are left out."
        )
    names = {suit["suit"]: suit["name"] for suit in suits}
    tricks = [_trick(number, trick, names[trick.trump]) for number, trick in enumerate(view.taken, first_trick(view))]
    places = {place: words for place, words in reader.legend.items() if place in used}
    return cast(DeckGrid, ShownGrid(DeckGrid(suits=suits, places=places, notes=notes, tricks=tricks)))


def _trick(number: int, trick: Any, trump: str) -> GridTrick:
    led, answer = trick.cards
    text = (
        f"Trick {number}: {NAMES[trick.leader]} led the {led.name}, and {NAMES[1 - trick.leader]} answered with the "
        f"{answer.name}. {trump} were trump, and {NAMES[trick.winner]} took it."
    )
    return GridTrick(cards=[str(led), str(answer)], leader=trick.leader, winner=trick.winner, trump=trump, text=text)


class _Reader:
    """Says where each card is, for one viewer."""

    def __init__(self, view: Any, deals: Deals) -> None:
        self.view, self.clues, self.shares = view, deals.clues, deals.shares
        self.me = view.seat or 0
        self.other = 1 - self.me
        self.plays = {play.card: play for play in plays_in(view)}
        self.legend: dict[Place, str] = {
            "mine": "In South's hand" if view.seat is None else "In your hand",
            "theirs": f"In {NAMES[self.other]}'s hand",
            "decree": "The decree",
            "table": "On the table",
            "played": "Played",
            "pile": "Face down in the pile",
            "not theirs": f"Not in {NAMES[self.other]}'s hand",
            "unknown": "Not seen",
        }

    def entry(self, card: SuitedCard) -> GridCard:
        place, reason, rule = self.hidden(card) if card in self.clues.hidden else self.in_sight(card)
        chance = self.shares[self.other].get(card, float(place == "theirs"))
        return GridCard(
            card=str(card), name=card.name, rank=card.rank, place=place, reason=reason, rule=rule, chance=chance
        )

    def is_news(self, event: Lacked | Moved) -> bool:
        """Whether a clue says something that the viewer cannot simply see."""
        places = [event.seat] if isinstance(event, Lacked) else [event.target]
        return bool(event.why) and any(place is not None and place not in self.clues.open_hands for place in places)

    def in_sight(self, card: SuitedCard) -> Finding:
        view = self.view
        place: Place
        for place, seat in (("mine", self.me), ("theirs", self.other)):
            if card in (view.hands[seat] or ()):
                return place, "You hold it." if seat == view.seat else f"{NAMES[seat]} holds it.", ""
        if card is view.decree:
            return "decree", f"It is the decree, so {card.suit_name} are trump.", ""
        play = self.plays[card]
        if card in view.trick:
            return "table", f"{NAMES[play.seat]} has played it to this trick.", ""
        return "played", f"{NAMES[play.seat]} played it in trick {play.trick}.", ""

    def hidden(self, card: SuitedCard) -> Finding:
        last_seen, lacked, has_gained = self.story(card)
        sure: dict[int, Place] = {self.me: "mine", self.other: "theirs", PILE: "pile"}
        where = next((place for place in sure if self.shares[place][card] == 1), None)
        name, share = NAMES[self.other], self.shares[self.other][card]
        if where is not None and last_seen and last_seen.target == where:
            return sure[where], last_seen.why, last_seen.rule
        if where is not None and where != PILE:
            why = f"{NAMES[where]} has {counted(self.clues.sizes[where], 'card')}, and the other clues leave no way"
            return sure[where], f"{why} to make up that hand without this one.", ""
        clue = lacked or last_seen
        why, rule = (f"{clue.why} ", clue.rule) if clue else ("", "")
        if share:
            since = "But a card that you did not see has gone into that hand since. " if lacked and has_gained else ""
            odds = f"{name} holds it in {_percent(share)} of the deals that agree with what you have seen."
            return "unknown", why + since + odds, rule
        if not lacked:
            why, rule = self.why_no_room(card), ""
        elif has_gained:
            why += "No card that has gone into that hand since can be this one. "
        if where == PILE:
            return "pile", f"{why}So it is in the pile.", rule
        return "not theirs", f"{why}So {name} does not hold it.", rule

    def story(self, card: SuitedCard) -> tuple[Moved | None, Lacked | None, bool]:
        """The card's last move in sight, the last time since that the other hand lacked it, and any gain after that."""
        last_seen, lacked, has_gained = None, None, False
        for event in self.clues.events:
            if isinstance(event, Lacked):
                if event.seat == self.other and event.cards >> card.order & 1:
                    lacked, has_gained = event, False
            elif event.card is card:
                last_seen, lacked = event, None
            elif event.card is None and event.target == self.other:
                has_gained = True
        return last_seen, lacked, has_gained

    def why_no_room(self, card: SuitedCard) -> str:
        name = NAMES[self.other]
        if not self.clues.sizes[self.other]:
            return f"{name} has no cards left. "
        if self.other in self.clues.open_hands:
            return "Both hands are open, and it is in neither. "
        if self.clues.gone[1] and self.clues.gone[0] >> card.order & 1:
            return "The scores show that it was won before this position began. "
        return f"The other clues leave no room for it in {name}'s hand. "


def _percent(share: float) -> str:
    return "less than 1%" if share < 0.01 else "more than 99%" if share > 0.99 else f"{share:.0%}"


class ShownGrid(dict[str, Any]):
    """A `DeckGrid` that shows itself in a notebook or a terminal."""

    def _rows(self) -> list[tuple[str, list[GridCard]]]:
        return [(suit["name"], suit["cards"]) for suit in self["suits"]]

    def __repr__(self) -> str:
        cards = [card for _, row in self._rows() for card in row]
        lines = [
            f"{words}: {' '.join(card['card'] for card in cards if card['place'] == place)}"
            for place, words in self["places"].items()
        ]
        return "\n".join([*lines, *self["notes"]])

    def _repr_html_(self) -> str:
        def cell(card: GridCard) -> str:
            words = f"{card['chance']:.0%}" if card["place"] == "unknown" else card["place"]
            return f'<td title="{escape(card["reason"])}"><b>{card["rank"]}</b><br>{words}</td>'

        rows = "".join(f"<tr><th>{name}</th>{''.join(map(cell, cards))}</tr>" for name, cards in self._rows())
        notes = ["A percentage is the chance that the card is in the other hand.", *self["notes"]]
        return f"<table>{rows}</table>" + "".join(f"<p>{escape(note)}</p>" for note in notes)
