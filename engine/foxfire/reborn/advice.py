"""What a computer player thinks of the effects that only Reborn has. `duel/bots/effect_advice.py` has the others."""

from foxfire.duel.bots import aims, worth
from foxfire.duel.bots.effect_advice import Advice, advise, always, done_to, gains
from foxfire.duel.effects import subjects, zones
from foxfire.duel.model import values
from foxfire.duel.model.abilities import Ability
from foxfire.duel.model.events import Act
from foxfire.duel.model.position import Piece, Position
from foxfire.reborn.effects import hands, pools, steering, units


@advise.register
def _nothing(effect: steering.UseUp | units.RemoveStatus | units.Resummon, ability: Ability) -> Advice:
    return Advice()


@advise.register
def _token(effect: units.WoundOrExhaust, ability: Ability) -> Advice:
    return always(-6)


@advise.register
def _gaze(effect: units.Gaze, ability: Ability) -> Advice:
    def aim(position: Position, act: Act, unit: Piece) -> int:
        return 0 if unit.exhaustion or unit.gazed else 2 + 3 * values.attack(position, unit)

    return done_to(effect.who, aim)


@advise.register
def _copy(effect: units.Copy, ability: Ability) -> Advice:
    """It is worth what the model adds to the chosen unit, or to the weakest that could still block."""

    def aim(position: Position, act: Act, model: Piece) -> int:
        mine = effect.who(position, act) or [unit for unit in position.units(act.seat) if not unit.exhaustion]
        sizes = [sum(values.printed(position, unit)) for unit in mine]
        return 4 * (sum(values.printed(position, model)) - min(sizes)) if sizes else 0

    return done_to(effect.model, aim)


@advise.register
def _weaken(effect: pools.Weaken, ability: Ability) -> Advice:
    def aim(position: Position, act: Act, unit: Piece) -> int:
        return aims.for_owner(act, unit, -6 * bool(values.attack(position, unit) and not unit.exhaustion))

    return done_to(effect.who, aim)


@advise.register
def _lower(effect: pools.LowerDice, ability: Ability) -> Advice:
    def gain(position: Position, act: Act) -> int:
        raised = sum(die.face != "basic" for die in position.players[1 - act.seat].dice)
        return (worth.DIE + 1) * min(effect.most, raised) // 2

    return gains(gain)


@advise.register
def _abundance(effect: hands.BothDrawOrSuffer, ability: Ability) -> Advice:
    return advise(zones.DrawOrSuffer(subjects.me, effect.shield), ability)
