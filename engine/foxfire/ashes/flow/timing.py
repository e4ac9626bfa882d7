"""Who may answer an event, with an ability or a reaction spell, and how each answer comes to resolve."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from typing import Any

from foxfire.ashes import book
from foxfire.ashes.flow import activating, casting, paying, tasks
from foxfire.ashes.flow.ordering import Order
from foxfire.ashes.flow.tasks import Ask, Item, Options, Task
from foxfire.ashes.flow.windows import Window
from foxfire.ashes.model import piles, values
from foxfire.ashes.model.cards import AshesCard
from foxfire.ashes.model.events import Act, Event
from foxfire.ashes.model.position import Layout, minus
from foxfire.ashes.notation.moves import DECLINE, move
from foxfire.core.rules import Rule
from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES

DECLAREORDER = Rule(
    "ASH-DECLAREORDER",
    book.ON_TIMING,
    "When both players may answer one event, the active player says what they will use, then the opponent does, and "
    "then the active player puts it all in order.",
    "community",
    "one source",
    source="ARR 5.4.1, which calls it provisional",
)


def open_window(at: Layout, window: Window) -> None:
    """Find what must answer an event and who may, and begin to ask them."""
    acts = [act for act in window.acts if not _is_lost(at, act) and _fits(at, act)]
    must = tuple(act for act in acts if not act.ability.optional)
    offers = tuple(act for act in acts if act.ability.optional and paying.ways(at, act))
    seats = tuple(
        seat for seat in at.seats if _is_open(at, seat, window.event) or any(act.seat == seat for act in offers)
    )
    if len(seats) == 2:
        at.log(DECLAREORDER, "Both players may respond. {0} is active, and says so first.", NAMES[seats[0]])
    if seats or must:
        at.push(Declare(window.event, seats, offers, must))


def _is_open(at: Layout, seat: int, event: Event) -> bool:
    """Whether a seat may play a reaction spell. If only a rule stops it, that is logged, once in a move."""
    if _may_react(at, seat, event):
        return True
    if _reactions(at, seat, event):
        closed = _why_closed(at, seat)
        if closed not in at.step.rulings:
            at.step.rulings.append(closed)
    return False


def _reactions(at: Layout, seat: int, event: Event) -> list[Act]:
    """The card set's reactions that fit an event and that a seat could pay for, whether or not it holds them."""
    if not at.players[seat].hand:
        return []
    acts = [Act(seat, card._play, card, None, event) for card in at.card_set.reactions(event.moment)]
    return [act for act in acts if _fits(at, act) and paying.ways(at, act)]


def _may_react(at: Layout, seat: int, event: Event) -> bool:
    """This rests on public facts alone, so being asked gives nothing away."""
    return at.phase == "turns" and not at.players[seat].reacted and bool(_reactions(at, seat, event))


def _fits(at: Layout, act: Act) -> bool:
    when = act.ability.when
    return when is not None and when.moment == act.trigger.moment and when.holds(at, act)


FIZZLE = Rule(
    "ASH-FIZZLE",
    book.ON_TIMING,
    "A triggered effect is lost if its card leaves play before it resolves. A destroyed unit is still in play for "
    "its own last ability.",
    "faq",
    source="pp. 3, 14, 17",
)


def _is_lost(at: Layout, act: Act) -> bool:
    """Whether a trigger's card has gone or lost the ability since, which is then logged."""
    if act.source is None:
        return False
    now = at.pieces.get(act.source.id)
    if now is None:
        at.log(FIZZLE, "{0} is lost, because the card left play before it could resolve.", act.name)
    elif not values.works(at, now, act.ability):
        at.log(book.EXHAUST, "{0} does not resolve, because the card no longer has that text.", act.name)
    else:
        return False
    return True


def _why_closed(at: Layout, seat: int) -> Ruling:
    if at.phase != "turns":
        return ruling(book.REACTION, "{0} cannot play a reaction spell outside the Player Turns phase.", NAMES[seat])
    return ruling(book.REACTLIMIT, "{0} has played a reaction spell in this turn, and gets no second.", NAMES[seat])


MANDATORY = Rule(
    "ASH-MANDATORY",
    book.ON_TIMING,
    'A triggered effect with no "may" and no cost has to happen. Each copy of a card triggers by itself, every time, '
    "as long as you can pay.",
    "faq",
    source="pp. 2, 8",
)
SIMULTANEOUS = Rule(
    "ASH-SIMULTANEOUS",
    book.ON_TIMING,
    "The active player puts simultaneous effects in order, the opponent's too. That is the player whose turn it is "
    "or, between turns phases, the first player.",
    "community",
    "two sources",
    source="ARR 5.7.1; FAQ pp. 7, 11",
)


@dataclass(frozen=True)
class Declare(Task):
    """Each of `seats` in turn says which of its `offers`, and which reaction, it will use."""

    event: Event
    seats: tuple[int, ...]
    offers: tuple[Act, ...]
    declared: tuple[Act, ...]

    def ask(self, at: Layout) -> Ask | None:
        if not self.seats:
            return None
        seat = self.seats[0]
        options: Options = {move("use", act.label): act for act in self.offers if act.seat == seat}
        if _may_react(at, seat, self.event):
            hand = at.players[seat].hand
            options |= {move("play", act.card): act for act in _reactions(at, seat, self.event) if act.card in hand}
        elif not options:
            return None
        why = f"{self.event}. You may respond."
        return tasks.ask(seat, "respond", why, book.WINDOWS, options | {DECLINE: False}, self.event.piece.card)

    def run(self, at: Layout, answer: Any) -> None:
        if not self.seats:
            at.push(Order(tuple(map(Triggered, self.declared)), SIMULTANEOUS))
        elif not answer:
            at.push(replace(self, seats=self.seats[1:]))
        else:
            self._announce(at, answer)
            offers = tuple(act for act in self.offers if act != answer)
            at.push(replace(self, offers=offers, declared=(*self.declared, answer)))

    def _announce(self, at: Layout, act: Act) -> None:
        player = at.players[act.seat]
        if act.source is None and act.card:
            piles.from_hand(player, act.card)
            player.playing += (act.card,)
            player.reacted = True
            at.log(book.REACTION, "{0} plays {1}, their one reaction spell of this turn.", NAMES[act.seat], act.card)
        elif any(other.seat == act.seat and other.source for other in self.declared if other.ability.optional):
            at.log(MANDATORY, "{0} also uses {1}: each card triggers by itself.", NAMES[act.seat], act.title)
        else:
            at.log(act.rule, "{0} uses {1}.", NAMES[act.seat], act.title)

    def refuse(self, at: Layout, form: str, names: tuple[str, ...]) -> Ruling | None:
        seat = self.seats[0]
        if form == "play {}":
            return self._refuse_reaction(at, seat, at.card_set.card(names[0]))
        piece = at.labelled(names[0])
        if piece is None or piece.seat != seat:
            return activating.not_yours(at, seat, names[0])
        if any(act.source and act.source.id == piece.id for act in self.declared):
            return ruling(MANDATORY, "{0} has already answered this event.", piece.label)
        for ability in piece.card._triggers:
            act = Act(seat, ability, piece.card, piece, self.event)
            if _fits(at, act):
                return activating.silenced(at, piece, ability) or paying.obstacle(at, act, ability.cost)
        if piece.card._use:
            return ruling(book.ACTIVATED, "{0} cannot be used while something else is going on.", piece.label)
        return ruling(piece.card.rule, "{0} does not answer this. {1}.", piece.label, str(self.event))

    def _refuse_reaction(self, at: Layout, seat: int, played: AshesCard) -> Ruling | None:
        act = Act(seat, played._play, played, None, self.event)
        if played not in at.players[seat].hand:
            return tasks.not_held(seat, played)
        if played.kind != "reaction spell":
            return ruling(book.REACTION, "Only a reaction spell can be played now, and {0} is not one.", played)
        if at.phase != "turns" or at.players[seat].reacted:
            return _why_closed(at, seat)
        if not _fits(at, act):
            return ruling(book.REACTION, "{0} does not answer this. {1}.", played, str(self.event))
        return paying.obstacle(at, act, played.cost)

    def words(self, at: Layout) -> list[str]:
        return [f"{act.name}: {act.event}" for act in self.declared]


GAP_PAY = Rule(
    "ASH-GAP-PAY",
    book.ON_GAPS,
    "You pay for a triggered effect when it resolves, and skip it if you no longer can. An effect that exhausts its "
    "own card as its cost still resolves.",
    "house",
)


@dataclass(frozen=True)
class Triggered(Item):
    """A triggered ability or a reaction, whose moment to be paid for and resolved has come."""

    act: Act

    @property
    def name(self) -> str:
        return self.act.label

    @property
    def likeness(self) -> Hashable:
        return self.act.seat, self.act.card, self.act.source and self.act.source.host

    def run(self, at: Layout, answer: Any) -> None:
        act = self.act
        if _is_lost(at, act):
            return
        if not paying.ways(at, act):
            at.log(GAP_PAY, "{0} can no longer pay for {1}, so it is skipped.", NAMES[act.seat], act.title)
            if act.source is None and act.card:
                player = at.players[act.seat]
                player.playing, player.reacted = minus(player.playing, act.card), False
                piles.to_hand(player, act.card)
            return
        if not act.ability.optional and act.source:
            at.log(MANDATORY, "{0} has to happen now.", act.name)
        if act.source and at.pieces[act.source.id].exhaustion:
            at.log(book.INEXHAUSTIBLE, "{0} works although the card is exhausted.", act.name)
        at.push(casting.Use(act))

    def words(self, at: Layout) -> list[str]:
        return [f"{self.act.name}: {self.act.event}"]
