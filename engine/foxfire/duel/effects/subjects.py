"""What cards refer to: what they may target, whom they affect, and the numbers that they count."""

from dataclasses import dataclass

from foxfire.duel.model import values
from foxfire.duel.model.abilities import Selector
from foxfire.duel.model.events import Act
from foxfire.duel.model.position import Piece, Position


@dataclass(frozen=True)
class _Is:
    """A test for pieces of some kinds, on the acting player's side (True), the other (False) or either (None)."""

    kinds: tuple[str, ...]
    mine: bool | None = None

    def __call__(self, position: Position, act: Act, piece: Piece) -> bool:
        kind = "unit" if piece.card.is_unit else piece.card.kind
        return kind in self.kinds and self.mine in (None, piece.seat == act.seat)


def can_carry(position: Position, act: Act, piece: Piece) -> bool:
    """Whether alterations can attach to it. They cannot to a spell that has become a unit."""
    return piece.card.is_unit and not piece.card.is_spell


A_UNIT = Selector("a unit", _Is(("unit",)))
MY_UNIT = Selector("a friendly unit", _Is(("unit",), mine=True))
ENEMY_UNIT = Selector("an enemy unit", _Is(("unit",), mine=False))
A_PHOENIXBORN = Selector("a Phoenixborn", _Is(("phoenixborn",)))
UNIT_OR_PHOENIXBORN = Selector("a unit or a Phoenixborn", _Is(("unit", "phoenixborn")))
A_PLAYER = Selector("a player", _Is(("phoenixborn",)), is_player=True)
AN_ALTERATION = Selector("an alteration", _Is(("alteration",)))
ENEMY_READY_SPELL = Selector("an enemy ready spell", _Is(("ready spell",), mine=False))
ANY_HOST = Selector("a unit", can_carry)


def target(position: Position, act: Act) -> list[Piece]:
    """The first target, if it has one that is still in play."""
    return position.present(act.targets[:1])


def second_target(position: Position, act: Act) -> list[Piece]:
    """The second target."""
    return position.present(act.targets[1:])


def both_targets(position: Position, act: Act) -> list[Piece]:
    """Every target."""
    return position.present(act.targets)


def chosen(position: Position, act: Act) -> list[Piece]:
    """What `Choose` chose."""
    return position.present([act.chosen])


def itself(position: Position, act: Act) -> list[Piece]:
    """The card that acts."""
    return position.present([act.source.id] if act.source else [])


def its_unit(position: Position, act: Act) -> list[Piece]:
    """The unit that this alteration is attached to."""
    return position.present(alteration.host for alteration in itself(position, act))


def that_unit(position: Position, act: Act) -> list[Piece]:
    """The unit that the event happened to."""
    return position.present([act.trigger.piece.id])


def its_foes(position: Position, act: Act) -> list[Piece]:
    """The units that are attacking or countering the unit that the event happened to."""
    if position.card_set.is_first_release:
        return position.present(act.trigger.cause.units)
    fighters = (*position.present(position.current_attack.attackers), *position.units(1 - position.turn))
    return [unit for unit in fighters if act.trigger.piece.id in unit.foes]


def me(position: Position, act: Act) -> list[Piece]:
    """The acting player, or their Phoenixborn."""
    return [position.phoenixborn(act.seat)]


def opponent(position: Position, act: Act) -> list[Piece]:
    """The other player, or their Phoenixborn."""
    return [position.phoenixborn(1 - act.seat)]


def enemy_units(position: Position, act: Act) -> list[Piece]:
    """Every unit of the other player's."""
    return position.units(1 - act.seat)


def that_many(position: Position, act: Act) -> int:
    """The number that was just chosen or counted."""
    return act.amount


def focus(position: Position, act: Act) -> int:
    """The spell's level of focus."""
    return sum(values.focus(position, spell) for spell in itself(position, act))


def its_status(position: Position, act: Act) -> int:
    """The status tokens on the card that acts."""
    return sum(piece.status for piece in itself(position, act))


def one_or_two_if_paid(position: Position, act: Act) -> int:
    """Two if the extra cost was paid, and one if not."""
    return 2 if act.way == "extra" else 1


def status_tokens(position: Position, unit: Piece) -> int:
    """An X that counts the unit's status tokens."""
    return unit.status
