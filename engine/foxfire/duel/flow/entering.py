"""Cards coming into play."""

from itertools import count

from foxfire.core.rules import Rule
from foxfire.core.seats import NAMES
from foxfire.duel import book
from foxfire.duel.flow import windows
from foxfire.duel.model import values
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.model.events import Event
from foxfire.duel.model.position import Piece, Position, minus
from foxfire.duel.notation.moves import numbered_label


def put(position: Position, card: DuelCard, seat: int, owner: int, host: Piece | None = None) -> Piece:
    """Put a card on the table, with a new id and the lowest free number. This sets nothing off."""
    taken = {piece.label for piece in position.pieces.values()}
    labels = (numbered_label(card, number) for number in count(1))
    label = next(label for label in labels if label not in taken)
    position.last_id += 1
    piece = position.pieces[position.last_id] = Piece(
        position.last_id, card, label, seat, owner, host=host.id if host else 0
    )
    if host:
        position.change(host, alterations=(*position.pieces[host.id].alterations, piece.id))
    return piece


ACTION = Rule(
    "ASH-ACTION",
    book.ON_KINDS_OF_CARD,
    "An action spell works once and goes to your discard pile. Strange Copy alone goes to the battlefield: it "
    "arrives as a spell, and only then becomes a unit.",
    "community",
    "two sources",
    source="ARR 5.2.1; the cards",
)
ALLY = Rule(
    "ASH-ALLY",
    book.ON_KINDS_OF_CARD,
    "An ally is a unit that you play from your hand to your battlefield. It can attack or block at once.",
    "community",
    "two sources",
    source="ARR 5.2.3, 6.0; a review",
)


def join(position: Position, seat: int, card: DuelCard) -> Piece:
    """Put an ally on its player's battlefield."""
    ally = put(position, card, seat, seat)
    position.log(ALLY, "{0} joins {1}'s battlefield.", ally.label, NAMES[seat])
    return _arrive(position, ally)


def discard_spell(position: Position, seat: int, card: DuelCard) -> None:
    """Put an action or reaction spell that was played on the discard pile."""
    position.players[seat].discard += (card,)
    rule = ACTION if card.kind == "action spell" else book.REACTION
    position.log(rule, "{0} goes to {1}'s discard pile.", card, NAMES[seat])


BATTLEFIELD = Rule(
    "ASH-BATTLEFIELD",
    book.ON_KINDS_OF_CARD,
    "Each unit takes one of your battlefield slots. You may use a summoning effect with no slot free, but nothing "
    "arrives. Several units arrive one by one while there is room.",
    "community",
    "two sources",
    source="ARR 2.1.1; FAQ pp. 4, 14",
)


def summon(position: Position, owner: int, card: DuelCard, seat: int, status: int) -> Piece | None:
    """Bring one conjuration from its owner's pile to a seat's battlefield, if there is a slot and a copy."""
    player = position.players[owner]
    if not values.has_room(position, seat):
        position.log(BATTLEFIELD, "{0}'s battlefield is full, so no {1} arrives.", NAMES[seat], card)
        for unit in position.units(seat):
            if unit.destroyed:
                position.log(book.DAMAGE, "{0} is destroyed, but fills its slot until it leaves play.", unit.label)
        return None
    if card not in player.conjurations:
        position.log(book.CONJURATION, "{0} has no {1} left to summon.", NAMES[owner], card)
        return None
    player.conjurations = minus(player.conjurations, card)
    unit = position.change(put(position, card, seat, owner), status=status)
    position.log(book.CONJURATION, "{0} comes from the conjuration pile to {1}'s battlefield.", unit.label, NAMES[seat])
    if seat != owner:
        position.log(
            book.CONTROL, "{0} now controls {1}, though {2} still owns it.", NAMES[seat], unit.label, NAMES[owner]
        )
    return _arrive(position, unit)


def _arrive(position: Position, unit: Piece) -> Piece:
    _show_values(position, unit, unit.card.rule)
    when, after = windows.window(position, Event("enters", unit)), windows.window(position, Event("entered", unit))
    if when.acts and after.acts:
        first, then = when.acts[0].title, after.acts[0].title
        position.log(book.WINDOWS, 'The "when" effect, {0}, comes before the "after" effect, {1}.', first, then)
    position.windows += (when, after)
    return unit


def attach(position: Position, seat: int, card: DuelCard, host: Piece, template: str) -> Piece:
    """Put an alteration on a unit. `template` says so, with gaps for the two."""
    alteration = put(position, card, host.seat, seat, host)
    position.log(book.ALTERATION, template, alteration.label, host.label)
    if host.seat != seat:
        position.log(book.CONTROL, "{0} now controls {1}, as it is on their unit.", NAMES[host.seat], alteration.label)
    _show_values(position, position.pieces[host.id], card.rule)
    return alteration


READY = Rule(
    "ASH-READY",
    book.ON_KINDS_OF_CARD,
    "You pay once to put a ready spell on your spellboard, where it stays. Each use has a cost of its own.",
    "community",
    "two sources",
    source="ARR 5.2, 5.3; FAQ p. 15",
)
SPELLBOARD = Rule(
    "ASH-SPELLBOARD",
    book.ON_KINDS_OF_CARD,
    "Each different ready spell takes one spellboard slot. Copies of a spell share theirs.",
    "community",
    "two sources",
    source="ARR 2.1; a review",
)


def make_ready(position: Position, seat: int, card: DuelCard) -> Piece:
    """Put a ready spell on its player's spellboard."""
    spell = position.change(put(position, card, seat, seat), is_new=True)
    position.log(READY, "{0} goes onto {1}'s spellboard, and stays there.", spell.label, NAMES[seat])
    if focus := values.focus(position, spell):
        position.log(SPELLBOARD, "The {0} copies of {1} share one slot.", focus + 1, card)
        position.log(book.FOCUS, "{0} now has Focus {1}.", card, focus)
    return spell


def _show_values(position: Position, unit: Piece, rule: str) -> None:
    numbers = values.attack(position, unit), values.life(position, unit), values.recover(position, unit)
    named = tuple(dict.fromkeys(ability.name for ability in values.abilities(position, unit) if ability.name))
    template = "{0} has attack {1}, life {2} and recover {3}" + (", with {4}." if named else ".")
    position.log(rule, template, unit.label, *numbers, named)
