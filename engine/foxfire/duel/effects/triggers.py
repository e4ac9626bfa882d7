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


def _is_attacking(position: Position, act: Act) -> bool:
    return act.source is not None and act.source.id in position.current_attack.attackers


def _is_my_guarding_phoenixborn(position: Position, act: Act) -> bool:
    return _is_my_phoenixborn_by_an_attack(position, act) and position.current_attack.guard == act.trigger.piece.id


def _is_my_phoenixborn_by_the_enemy(position: Position, act: Act) -> bool:
    return _is_my_phoenixborn(position, act) and act.trigger.cause.seat == 1 - act.seat


def _is_itself_by_my_magic(position: Position, act: Act) -> bool:
    cause = act.trigger.cause
    return _is_itself(position, act) and cause.seat == act.seat and cause.kind in ("spell", "ability", "dice power")


def _is_itself_and_an_ally(position: Position, act: Act) -> bool:
    return _is_itself(position, act) and act.trigger.piece.card.kind == "ally"


def _is_theirs_by_its_attack(position: Position, act: Act) -> bool:
    return _is_theirs(position, act) and act.trigger.cause.kind == "attack" and _is_by_itself(position, act)


def _is_my_ally_and_it_has_no_status(position: Position, act: Act) -> bool:
    now = position.present([act.source.id] if act.source else [])
    return _is_mine(position, act) and act.trigger.piece.card.kind == "ally" and not any(card.status for card in now)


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

# Reborn has no step between damage dealt and its wounds, and others answer a destruction only after it.
IT_IS_SENT_TO_ATTACK = When("declaring", _is_attacking)
THE_ENEMY_HAS_DECLARED_ATTACKERS = When("declared", _is_theirs)
IT_IS_DEALT_DAMAGE = When("dealt", _is_itself)
I_AM_DEALT_DAMAGE_WITH_A_UNIT = When("dealt", _is_my_phoenixborn_with_units)
I_AM_HIT_WHILE_GUARDING = When("dealt", _is_my_guarding_phoenixborn)
THE_ENEMY_HAS_WOUNDED_ME = When("wounded", _is_my_phoenixborn_by_the_enemy)
IT_IS_DESTROYED_BY_MY_MAGIC = When("destroyed", _is_itself_by_my_magic)
IT_IS_DESTROYED_AS_AN_ALLY = When("destroyed", _is_itself_and_an_ally)
A_UNIT_WAS_DESTROYED = When("was destroyed", _always)
MY_UNIT_WAS_DESTROYED = When("was destroyed", _is_mine)
MY_ALLY_WAS_DESTROYED_WHILE_IT_HAS_NO_STATUS = When("was destroyed", _is_my_ally_and_it_has_no_status)
AN_ENEMY_UNIT_WAS_DESTROYED = When("was destroyed", _is_theirs)
ITS_ATTACK_DESTROYED_A_UNIT = When("was destroyed", _is_theirs_by_its_attack)
THE_HANDS_ARE_REFILLED = When("drawn", _always)
THE_PREPARE_PHASE_ENDS = When("prepare ends", _always)
