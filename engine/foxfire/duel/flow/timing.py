"""Who may answer an event, with an ability or a reaction spell. Each edition orders the answers in its own way."""

from collections.abc import Hashable
from dataclasses import dataclass

from foxfire.core.rules import Rule
from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES
from foxfire.duel import book
from foxfire.duel.flow import activating, paying, tasks
from foxfire.duel.flow.tasks import Simultaneous
from foxfire.duel.model import piles, values
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.model.events import Act, Event
from foxfire.duel.model.position import Piece, Position


def is_open(position: Position, seat: int, event: Event) -> bool:
    """Whether a seat may play a reaction spell. If only a rule stops it, that is logged, once in a move."""
    if may_react(position, seat, event):
        return True
    if reactions(position, seat, event):
        closed = _why_closed(position, seat)
        if closed not in position.step.rulings:
            position.step.rulings.append(closed)
    return False


def reactions(position: Position, seat: int, event: Event) -> list[Act]:
    """The card set's reactions that fit an event and that a seat could pay for, whether or not it holds them."""
    if not position.players[seat].hand:
        return []
    acts = [Act(seat, card._play, card, None, event) for card in position.card_set.reactions(event.moment)]
    return [act for act in acts if fits(position, act) and paying.affordable(position, act)]


def may_react(position: Position, seat: int, event: Event) -> bool:
    """This rests on public facts alone, so being asked gives nothing away."""
    return position.phase == "turns" and not position.players[seat].reacted and bool(reactions(position, seat, event))


def fits(position: Position, act: Act) -> bool:
    """Whether an ability or a reaction answers its act's event."""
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


def is_lost(position: Position, act: Act) -> bool:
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


GAP_PAY = Rule(
    "ASH-GAP-PAY",
    book.ON_GAPS,
    "You pay for a triggered effect when it resolves, and skip it if you no longer can. An effect that exhausts its "
    "own card as its cost still resolves.",
    "house",
)


def announce_reaction(position: Position, act: Act) -> None:
    """Take a reaction spell from the hand, as its player's one of this turn."""
    assert act.card
    player = position.players[act.seat]
    piles.from_hand(player, act.card)
    player.playing += (act.card,)
    player.reacted = True
    position.log(book.REACTION, "{0} plays {1}, their one reaction spell of this turn.", NAMES[act.seat], act.card)


def explain_trigger(position: Position, act: Act) -> None:
    """Log why an ability that is about to resolve does so as it does."""
    if not act.ability.optional and act.source:
        position.log(MANDATORY, "{0} has to happen now.", act.name)
    if act.source and position.pieces.get(act.source.id, act.source).exhaustion:
        position.log(book.INEXHAUSTIBLE, "{0} works although the card is exhausted.", act.name)


def refuse_ability(position: Position, piece: Piece, event: Event) -> Ruling | None:
    """Why a card in play cannot answer an event."""
    for ability in piece.face._triggers:
        act = Act(piece.seat, ability, piece.face, piece, event)
        if fits(position, act):
            return (
                activating.why_text_is_lost(position, piece, ability)
                or activating.why_need_is_unmet(position, act)
                or paying.why_unpayable(position, act, ability.cost)
            )
    if piece.card._use:
        return ruling(book.ACTIVATED, "{0} cannot be used while something else is going on.", piece.label)
    return ruling(piece.card.rule, "{0} does not answer this. {1}.", piece.label, str(event))


def refuse_reaction(position: Position, seat: int, played: DuelCard, event: Event) -> Ruling | None:
    """Why a card cannot be played in answer to an event."""
    act = Act(seat, played._play, played, None, event)
    if played not in position.players[seat].hand:
        return tasks.not_held(seat, played)
    if played.kind != "reaction spell":
        return ruling(book.REACTION, "Only a reaction spell can be played now, and {0} is not one.", played)
    if position.phase != "turns" or position.players[seat].reacted:
        return _why_closed(position, seat)
    if not fits(position, act):
        return ruling(book.REACTION, "{0} does not answer this. {1}.", played, str(event))
    return paying.why_unpayable(position, act, played.cost)


@dataclass(frozen=True)
class Waiting(Simultaneous):
    """An answer to an event, among others that are put in order."""

    act: Act

    @property
    def name(self) -> str:
        return self.act.label

    @property
    def likeness(self) -> Hashable:
        return self.act.seat, self.act.card, self.act.source and self.act.source.host

    def words(self, position: Position) -> list[str]:
        return [f"{self.act.name}: {self.act.event}"]
