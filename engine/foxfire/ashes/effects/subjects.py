"""What cards refer to: the sorts that they target, whom they affect, and the numbers that they count."""

from dataclasses import dataclass

from foxfire.ashes.model import values
from foxfire.ashes.model.abilities import Sort
from foxfire.ashes.model.events import Act
from foxfire.ashes.model.position import Layout, Piece


@dataclass(frozen=True)
class _Is:
    """A test for pieces of some kinds, on the acting player's side (True), the other (False) or either (None)."""

    kinds: tuple[str, ...]
    mine: bool | None = None

    def __call__(self, at: Layout, act: Act, piece: Piece) -> bool:
        kind = "unit" if piece.card.is_unit else piece.card.kind
        return kind in self.kinds and self.mine in (None, piece.seat == act.seat)


def can_carry(at: Layout, act: Act, piece: Piece) -> bool:
    """Whether alterations can attach to it. They cannot to a spell that has become a unit."""
    return piece.card.is_unit and not piece.card.is_spell


A_UNIT = Sort("a unit", _Is(("unit",)))
MY_UNIT = Sort("a friendly unit", _Is(("unit",), mine=True))
ENEMY_UNIT = Sort("an enemy unit", _Is(("unit",), mine=False))
A_PHOENIXBORN = Sort("a Phoenixborn", _Is(("phoenixborn",)))
UNIT_OR_PHOENIXBORN = Sort("a unit or a Phoenixborn", _Is(("unit", "phoenixborn")))
A_PLAYER = Sort("a player", _Is(("phoenixborn",)), is_player=True)
AN_ALTERATION = Sort("an alteration", _Is(("alteration",)))
ENEMY_READY_SPELL = Sort("an enemy ready spell", _Is(("ready spell",), mine=False))
ANY_HOST = Sort("a unit", can_carry)


def target(at: Layout, act: Act) -> list[Piece]:
    """The first target, if it has one that is still in play."""
    return at.present(act.targets[:1])


def second_target(at: Layout, act: Act) -> list[Piece]:
    """The second target."""
    return at.present(act.targets[1:])


def both_targets(at: Layout, act: Act) -> list[Piece]:
    """Every target."""
    return at.present(act.targets)


def chosen(at: Layout, act: Act) -> list[Piece]:
    """What `Choose` chose."""
    return at.present([act.chosen])


def itself(at: Layout, act: Act) -> list[Piece]:
    """The card that acts."""
    return at.present([act.source.id] if act.source else [])


def its_unit(at: Layout, act: Act) -> list[Piece]:
    """The unit that this alteration is attached to."""
    return at.present(alteration.host for alteration in itself(at, act))


def that_unit(at: Layout, act: Act) -> list[Piece]:
    """The unit that the event happened to."""
    return at.present([act.trigger.piece.id])


def those_that_hit(at: Layout, act: Act) -> list[Piece]:
    """The attacking or countering units that dealt the event's damage."""
    return at.present(act.trigger.cause.units)


def me(at: Layout, act: Act) -> list[Piece]:
    """The acting player, or their Phoenixborn."""
    return [at.phoenixborn(act.seat)]


def opponent(at: Layout, act: Act) -> list[Piece]:
    """The other player, or their Phoenixborn."""
    return [at.phoenixborn(1 - act.seat)]


def enemy_units(at: Layout, act: Act) -> list[Piece]:
    """Every unit of the other player's."""
    return at.units(1 - act.seat)


def that_many(at: Layout, act: Act) -> int:
    """The number that was just chosen or counted."""
    return act.amount


def focus(at: Layout, act: Act) -> int:
    """The spell's level of focus."""
    return sum(values.focus(at, spell) for spell in itself(at, act))


def its_status(at: Layout, act: Act) -> int:
    """The status tokens on the card that acts."""
    return sum(piece.status for piece in itself(at, act))


def one_or_two_if_paid(at: Layout, act: Act) -> int:
    """Two if the extra cost was paid, and one if not."""
    return 2 if act.way == "extra" else 1


def status_tokens(at: Layout, unit: Piece) -> int:
    """An X that counts the unit's status tokens."""
    return unit.status
