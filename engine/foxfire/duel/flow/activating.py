"""The abilities of cards in play and the dice powers: which can be used now, and why the others cannot."""

from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES
from foxfire.duel import book, dice
from foxfire.duel.flow import paying, tasks
from foxfire.duel.flow.tasks import Options
from foxfire.duel.model import values
from foxfire.duel.model.abilities import Ability
from foxfire.duel.model.events import Act
from foxfire.duel.model.position import Piece, Position
from foxfire.duel.notation.moves import move


def usable(position: Position, only_free: bool = False) -> Options:
    """The moves that use an ability of a card that the active player has in play."""
    options: Options = {}
    for piece in position.pieces.values():
        ability = piece.card._use
        if ability is None or piece.seat != position.turn or (only_free and ability.timing != "free"):
            continue
        if values.works(position, piece, ability) and (piece.status or not ability.needs_status):
            act = Act(position.turn, ability, piece.card, piece)
            if paying.affordable(position, act) and not why_need_is_unmet(position, act):
                options[move("use", piece.label)] = act
    return options


def refuse_use(position: Position, name: str, only_free: bool = False) -> Ruling | None:
    """Why the active player cannot use a card or a die."""
    seat, die, piece = position.turn, dice.find(name), position.labelled(name)
    if not die and (piece is None or piece.seat != seat):
        return not_yours(position, seat, name)
    ability = position.card_set.powers[die.kind] if die else piece and piece.card._use
    if not ability:
        assert piece
        return ruling(piece.card.rule, "{0} has nothing to activate.", piece.label)
    if only_free and ability.timing != "free":
        return ruling(book.ACTIVATED, "That takes an action, so it cannot be used in the middle of an attack.")
    if piece is None:
        not_a_power = ruling(book.DICEPOWER, "Only a die that shows its power face has a power.")
        return (
            paying.why_unpayable(position, Act(seat, ability, None), ability.cost)
            if die and die.face == "power"
            else not_a_power
        )
    if ability.needs_status and not piece.status:
        return ruling(piece.card.rule, "{0} has no status token to spend.", piece.label)
    act = Act(seat, ability, piece.card, piece)
    return (
        why_text_is_lost(position, piece, ability)
        or why_need_is_unmet(position, act)
        or paying.why_unpayable(position, act, paying.costs(position, act)["normal"])
    )


def why_need_is_unmet(position: Position, act: Act) -> Ruling | None:
    """Why an ability's own condition keeps it from being used now."""
    need = act.ability.needs
    return ruling(need.rule, need.refusal, act.label) if need and not need.holds(position, act) else None


def not_yours(position: Position, seat: int, name: str) -> Ruling:
    """Why a seat cannot act with something that it does not have in play."""
    if dice.find(name):
        return ruling(book.DICEPOWER, "A dice power is a side action, for when nothing else is going on.")
    if other := position.labelled(name):
        own = tuple(
            piece.label for piece in position.pieces.values() if piece.card == other.card and piece.seat == seat
        )
        template = "{0} is on {1}'s side, so {1} controls it." + (" {2} has {3}." if own else "")
        return ruling(book.CONTROL, template, name, NAMES[other.seat], NAMES[seat], own)
    if name in position.players[seat].hand:
        return ruling(book.ZONES, "{0} is in {1}'s hand, and its text works only in play.", name, NAMES[seat])
    return tasks.not_held(seat, name, "in play")


def why_text_is_lost(position: Position, piece: Piece, ability: Ability) -> Ruling | None:
    """Why a piece has lost one of its abilities for now."""
    if piece.exhaustion and not ability.inexhaustible:
        return ruling(book.EXHAUST, "{0} is exhausted, and has lost its text.", piece.label)
    if alteration := values.remover(position, piece, ability):
        return ruling(alteration.card.rule, "{0} has taken that ability from {1}.", alteration.label, piece.label)
    return None
