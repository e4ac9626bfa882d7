"""The events that cards wait for."""

from foxfire.duel.model.abilities import When
from foxfire.duel.model.events import Act
from foxfire.duel.model.position import Position


def _always(position: Position, act: Act) -> bool:
    return True


def _is_itself(position: Position, act: Act) -> bool:
    return act.source is not None and act.source.id == act.trigger.piece.id


def _is_mine(position: Position, act: Act) -> bool:
    return act.trigger.piece.seat == act.seat


def _is_theirs(position: Position, act: Act) -> bool:
    return not _is_mine(position, act)


def _is_my_unit(position: Position, act: Act) -> bool:
    return _is_mine(position, act) and act.trigger.piece.card.is_unit


def _is_my_phoenixborn(position: Position, act: Act) -> bool:
    return _is_mine(position, act) and not act.trigger.piece.card.is_unit


def _is_theirs_and_still_there(position: Position, act: Act) -> bool:
    return _is_theirs(position, act) and act.trigger.piece.id in position.pieces


def _is_theirs_by_my_doing(position: Position, act: Act) -> bool:
    return _is_theirs(position, act) and act.trigger.cause.seat == act.seat


def _is_itself_by_a_unit(position: Position, act: Act) -> bool:
    return _is_itself(position, act) and bool(act.trigger.cause.units)


def _is_by_itself(position: Position, act: Act) -> bool:
    return act.source is not None and act.source.id in act.trigger.cause.units


def _is_my_phoenixborn_by_an_attack(position: Position, act: Act) -> bool:
    return _is_my_phoenixborn(position, act) and act.trigger.cause.kind == "attack"


def _is_my_phoenixborn_with_units(position: Position, act: Act) -> bool:
    return _is_my_phoenixborn(position, act) and any(not unit.destroyed for unit in position.units(act.seat))


MY_UNIT_IS_TARGETED_BY_THE_ENEMY = When("targeted", _is_my_unit)
IT_ENTERS = When("enters", _is_itself)
AN_ENEMY_UNIT_HAS_ENTERED = When("entered", _is_theirs_and_still_there)
I_DECLARE_ATTACKERS = When("declaring", _is_mine)
ATTACKERS_ARE_DECLARED = When("declared", _always)
I_WOULD_BE_DEALT_DAMAGE_WITH_A_UNIT = When("would be dealt", _is_my_phoenixborn_with_units)
IT_HITS = When("dealt", _is_by_itself)
IT_IS_HIT_BY_A_UNIT = When("dealt", _is_itself_by_a_unit)
MY_UNIT_WOULD_RECEIVE_DAMAGE = When("would receive", _is_my_unit)
IT_RECEIVES_DAMAGE = When("received", _is_itself)
IT_RECEIVES_DAMAGE_FROM_A_UNIT = When("received", _is_itself_by_a_unit)
I_RECEIVE_DAMAGE = When("received", _is_my_phoenixborn)
I_RECEIVE_ATTACK_DAMAGE = When("received", _is_my_phoenixborn_by_an_attack)
IT_IS_DESTROYED = When("destroyed", _is_itself)
MY_UNIT_IS_DESTROYED = When("destroyed", _is_my_unit)
I_DESTROY_AN_ENEMY_UNIT = When("destroyed", _is_theirs_by_my_doing)
AN_ENEMY_UNIT_HAS_LEFT = When("left", _is_theirs)
THE_ENEMY_DISCARDS_FROM_THE_PILE = When("milled", _is_theirs)
THE_TURNS_BEGIN = When("turns begin", _always)
THE_ROUND_ENDS = When("round ends", _always)
