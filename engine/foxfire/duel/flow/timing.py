"""Who may answer an event, with an ability or a reaction spell, and how each answer comes to resolve."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from typing import Any

from foxfire.core.rules import Rule
from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES
from foxfire.duel import book
from foxfire.duel.flow import activating, casting, paying, tasks
from foxfire.duel.flow.ordering import Order
from foxfire.duel.flow.tasks import Ask, Options, Simultaneous, Task
from foxfire.duel.flow.windows import Window
from foxfire.duel.model import piles, values
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.model.events import Act, Event
from foxfire.duel.model.position import Position, minus
from foxfire.duel.notation.moves import DECLINE, move

DECLAREORDER = Rule(
    "ASH-DECLAREORDER",
    book.ON_TIMING,
    "When both players may answer one event, the active player says what they will use, then the opponent does, and "
    "then the active player puts it all in order.",
    "community",
    "one source",
    source="ARR 5.4.1, which calls it provisional",
)


def open_window(position: Position, window: Window) -> None:
    """Find what must answer an event and who may, and begin to ask them."""
    acts = [act for act in window.acts if not _is_lost(position, act) and _fits(position, act)]
    must = tuple(act for act in acts if not act.ability.optional)
    offers = tuple(act for act in acts if act.ability.optional and paying.affordable(position, act))
    seats = tuple(
        seat
        for seat in position.seats
        if _is_open(position, seat, window.event) or any(act.seat == seat for act in offers)
    )
    if len(seats) == 2:
        position.log(DECLAREORDER, "Both players may respond. {0} is active, and says so first.", NAMES[seats[0]])
    if seats or must:
        position.push(Declare(window.event, seats, offers, must))


def _is_open(position: Position, seat: int, event: Event) -> bool:
    """Whether a seat may play a reaction spell. If only a rule stops it, that is logged, once in a move."""
    if _may_react(position, seat, event):
        return True
    if _reactions(position, seat, event):
        closed = _why_closed(position, seat)
        if closed not in position.step.rulings:
            position.step.rulings.append(closed)
    return False


def _reactions(position: Position, seat: int, event: Event) -> list[Act]:
    """The card set's reactions that fit an event and that a seat could pay for, whether or not it holds them."""
    if not position.players[seat].hand:
        return []
    acts = [Act(seat, card._play, card, None, event) for card in position.card_set.reactions(event.moment)]
    return [act for act in acts if _fits(position, act) and paying.affordable(position, act)]


def _may_react(position: Position, seat: int, event: Event) -> bool:
    """This rests on public facts alone, so being asked gives nothing away."""
    return position.phase == "turns" and not position.players[seat].reacted and bool(_reactions(position, seat, event))


def _fits(position: Position, act: Act) -> bool:
    when = act.ability.when
    return when is not None and when.moment == act.trigger.moment and when.holds(position, act)


FIZZLE = Rule(
    "ASH-FIZZLE",
    book.ON_TIMING,
    "A triggered effect is lost if its card leaves play before it resolves. A destroyed unit is still in play for "
    "its own last ability.",
    "faq",
    source="pp. 3, 14, 17",
)


def _is_lost(position: Position, act: Act) -> bool:
    """Whether a trigger's card has gone or lost the ability since, which is then logged."""
    if act.source is None:
        return False
    now = position.pieces.get(act.source.id)
    if now is None:
        position.log(FIZZLE, "{0} is lost, because the card left play before it could resolve.", act.name)
    elif not values.works(position, now, act.ability):
        position.log(book.EXHAUST, "{0} does not resolve, because the card no longer has that text.", act.name)
    else:
        return False
    return True


def _why_closed(position: Position, seat: int) -> Ruling:
    if position.phase != "turns":
        return ruling(book.REACTION, "{0} cannot play a reaction spell outside the Player Turns phase.", NAMES[seat])
    return ruling(book.REACTLIMIT, "{0} has played a reaction spell in this turn, and gets no second.", NAMES[seat])


MANDATORY = Rule(
    "ASH-MANDATORY",
    book.ON_TIMING,
    'A triggered effect with no "may" and no cost has to happen. Each copy of a card triggers by itself, every time, '
    "as long as you can pay. But numbered abilities of one name on one unit add up to one ability: two Spiked Armors "
    "give one hit of 4.",
    "faq",
    source="pp. 2, 8, 17",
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

    def ask(self, position: Position) -> Ask | None:
        if not self.seats:
            return None
        seat = self.seats[0]
        options: Options = {move("use", act.label): act for act in self.offers if act.seat == seat}
        if _may_react(position, seat, self.event):
            hand = position.players[seat].hand
            options |= {
                move("play", act.card): act for act in _reactions(position, seat, self.event) if act.card in hand
            }
        elif not options:
            return None
        why = f"{self.event}. You may respond."
        return tasks.ask(seat, "respond", why, book.WINDOWS, options | {DECLINE: False}, self.event.piece.card)

    def run(self, position: Position, answer: Any) -> None:
        if not self.seats:
            position.push(Order(tuple(map(Triggered, self.declared)), SIMULTANEOUS))
        elif not answer:
            position.push(replace(self, seats=self.seats[1:]))
        else:
            self._announce(position, answer)
            offers = tuple(act for act in self.offers if act != answer)
            position.push(replace(self, offers=offers, declared=(*self.declared, answer)))

    def _announce(self, position: Position, act: Act) -> None:
        player = position.players[act.seat]
        if act.source is None and act.card:
            piles.from_hand(player, act.card)
            player.playing += (act.card,)
            player.reacted = True
            position.log(
                book.REACTION, "{0} plays {1}, their one reaction spell of this turn.", NAMES[act.seat], act.card
            )
        elif any(other.seat == act.seat and other.source for other in self.declared if other.ability.optional):
            position.log(MANDATORY, "{0} also uses {1}: each card triggers by itself.", NAMES[act.seat], act.title)
        else:
            position.log(act.rule, "{0} uses {1}.", NAMES[act.seat], act.title)

    def refuse(self, position: Position, form: str, names: tuple[str, ...]) -> Ruling | None:
        seat = self.seats[0]
        if form == "play {}":
            return self._refuse_reaction(position, seat, position.card_set.card(names[0]))
        piece = position.labelled(names[0])
        if piece is None or piece.seat != seat:
            return activating.not_yours(position, seat, names[0])
        if any(act.source and act.source.id == piece.id for act in self.declared):
            return ruling(MANDATORY, "{0} has already answered this event.", piece.label)
        for ability in piece.card._triggers:
            act = Act(seat, ability, piece.card, piece, self.event)
            if _fits(position, act):
                return activating.why_text_is_lost(position, piece, ability) or paying.why_unpayable(
                    position, act, ability.cost
                )
        if piece.card._use:
            return ruling(book.ACTIVATED, "{0} cannot be used while something else is going on.", piece.label)
        return ruling(piece.card.rule, "{0} does not answer this. {1}.", piece.label, str(self.event))

    def _refuse_reaction(self, position: Position, seat: int, played: DuelCard) -> Ruling | None:
        act = Act(seat, played._play, played, None, self.event)
        if played not in position.players[seat].hand:
            return tasks.not_held(seat, played)
        if played.kind != "reaction spell":
            return ruling(book.REACTION, "Only a reaction spell can be played now, and {0} is not one.", played)
        if position.phase != "turns" or position.players[seat].reacted:
            return _why_closed(position, seat)
        if not _fits(position, act):
            return ruling(book.REACTION, "{0} does not answer this. {1}.", played, str(self.event))
        return paying.why_unpayable(position, act, played.cost)

    def words(self, position: Position) -> list[str]:
        return [f"{act.name}: {act.event}" for act in self.declared]


GAP_PAY = Rule(
    "ASH-GAP-PAY",
    book.ON_GAPS,
    "You pay for a triggered effect when it resolves, and skip it if you no longer can. An effect that exhausts its "
    "own card as its cost still resolves.",
    "house",
)


@dataclass(frozen=True)
class Triggered(Simultaneous):
    """A triggered ability or a reaction, whose moment to be paid for and resolved has come."""

    act: Act

    @property
    def name(self) -> str:
        return self.act.label

    @property
    def likeness(self) -> Hashable:
        return self.act.seat, self.act.card, self.act.source and self.act.source.host

    def run(self, position: Position, answer: Any) -> None:
        act = self.act
        if _is_lost(position, act):
            return
        if not paying.affordable(position, act):
            position.log(GAP_PAY, "{0} can no longer pay for {1}, so it is skipped.", NAMES[act.seat], act.title)
            if act.source is None and act.card:
                player = position.players[act.seat]
                player.playing, player.reacted = minus(player.playing, act.card), False
                piles.to_hand(player, act.card)
            return
        if act.ability.is_sum:
            position.log(MANDATORY, "{0}'s abilities of one name add up to one: {1}.", act.label, act.ability.name)
        if not act.ability.optional and act.source:
            position.log(MANDATORY, "{0} has to happen now.", act.name)
        if act.source and position.pieces[act.source.id].exhaustion:
            position.log(book.INEXHAUSTIBLE, "{0} works although the card is exhausted.", act.name)
        position.push(casting.Use(act))

    def words(self, position: Position) -> list[str]:
        return [f"{self.act.name}: {self.act.event}"]
