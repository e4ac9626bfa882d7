"""What a computer player thinks of the effects that only Reborn has. `duel/bots/effect_advice.py` has the others."""

from functools import cache

from foxfire.duel.bots import aims, combat, texts, turns, worth
from foxfire.duel.bots.effect_advice import Advice, advise, always, done_to, gains, together
from foxfire.duel.bots.worth import DIE, WIN
from foxfire.duel.effects import base, subjects, triggers, zones
from foxfire.duel.effects.base import Effect
from foxfire.duel.effects.parts import rewritten
from foxfire.duel.model import values
from foxfire.duel.model.abilities import UNIT_GUARD, Ability
from foxfire.duel.model.events import Act
from foxfire.duel.model.position import Copied, Piece, Position
from foxfire.reborn.effects import hands, pools, steering, units
from foxfire.reborn.keywords import ALERT, CONCEALED, GIGANTIC, QUICK_STRIKE

texts.KEYWORDS.update({ALERT.name: 6, CONCEALED.name: 6, GIGANTIC.name: 4, QUICK_STRIKE.name: 6})
texts.ON_A_SPELL.update({units.RemoveStatus: -7, units.Resummon: 10, hands.BothDrawOrSuffer: 10})
texts.ON_A_UNIT.update({units.Gaze: 4, units.PassWounds: 8})
texts.TO_THE_ENEMY[hands.BothDrawOrSuffer] = 2
texts.SPEND_WOUNDS.add(units.PassWounds)


@advise.register
def _nothing(effect: steering.UseUp | units.RemoveStatus | hands.Peer, ability: Ability) -> Advice:
    return Advice()


@advise.register
def _steps(effect: steering.MayPay | steering.WithTargets, ability: Ability) -> Advice:
    return advise(effect.then, ability)


@advise.register
def _count(effect: steering.Count, ability: Ability) -> Advice:
    """What follows is judged with the number filled in."""

    @cache
    def given(number: int) -> Advice:
        def filled_in(part: Effect) -> dict[str, int]:
            return {"amount": number} if getattr(part, "amount", None) is subjects.that_many else {}

        return advise(rewritten(effect.then, filled_in), ability)

    def gain(position: Position, act: Act) -> int:
        return given(base.number(position, act, effect.what)).gain(position, act)

    return Advice((gain,), advise(effect.then, ability).aims)


# Units.


@advise.register
def _token(effect: units.WoundOrExhaust, ability: Ability) -> Advice:
    wounds, exhausts = aims.hurts(lambda position, act: 1), aims.exhausts(1)
    return done_to(
        effect.who, lambda position, act, unit: max(wounds(position, act, unit), exhausts(position, act, unit)), -6
    )


@advise.register
def _gaze(effect: units.Gaze, ability: Ability) -> Advice:
    """Any unit might block an attack on the Phoenixborn, but only one with Unit Guard matters in one on a unit."""

    def aim(position: Position, act: Act, unit: Piece) -> int:
        target = position.current_attack.target
        could_step_in = not target or (unit.id != target and values.has(position, unit, UNIT_GUARD))
        if unit.exhaustion or unit.gazed or not could_step_in:
            return 0
        return 3 * values.attack(position, unit) + worth.life_left(position, unit)

    return done_to(effect.who, aim)


@advise.register
def _copy(effect: units.Copy, ability: Ability) -> Advice:
    """It is worth what the attack then gains less."""

    def aim(position: Position, act: Act, model: Piece) -> int:
        trial = position.copy(position.step)
        for unit in effect.who(position, act):
            copy = trial.change(unit, copied=Copied(model.face, *values.printed(position, model)))
            if worth.life_left(trial, copy) <= 0:
                return -worth.of_unit(position, unit)
        return combat.under_way(position) - combat.under_way(trial)

    return done_to(effect.model, aim)


@advise.register
def _resummon(effect: units.Resummon, ability: Ability) -> Advice:
    """The unit comes back with nothing on it, and arrives again."""

    def aim(position: Position, act: Act, unit: Piece) -> int:
        refreshed = 7 * (unit.card.attack or 0) * bool(unit.exhaustion)
        arrives = 3 * any(text.when is triggers.IT_ENTERS for text in unit.card.abilities)
        return worth.of_card(unit.card) - worth.of_unit(position, unit) + refreshed + arrives

    return done_to(effect.who, aim)


@advise.register
def _return(effect: units.ReturnToHand, ability: Ability) -> Advice:
    return gains(lambda position, act: worth.of_card(act.trigger.piece.card) // 2)


# Dice.


def _needed_elsewhere(position: Position, act: Act) -> int:
    """A small dice power waits for a die that no card has a use for. After a pass, only reactions have one."""
    acts = [other for other in turns.in_prospect(position, act.seat) if other.ability.when or not position.passed]
    dice, costs = position.players[act.seat].dice, [other.ability.cost.dice for other in acts]
    kinds = {"", *(die.kind for die in dice)}
    wanted = sum(len(cost) for cost in costs if all(symbol.kind in kinds for symbol in cost))
    return 0 if len(dice) > wanted else -2 * DIE


@advise.register
def _weaken(effect: pools.Weaken, ability: Ability) -> Advice:
    def aim(position: Position, act: Act, unit: Piece) -> int:
        attack = 0 if unit.exhaustion else values.attack(position, unit)
        return aims.for_owner(act, unit, -(5 + min(attack, 4)) if attack else 0)

    return together([gains(_needed_elsewhere), done_to(effect.who, aim)])


@advise.register
def _lower(effect: pools.LowerDice, ability: Ability) -> Advice:
    def gain(position: Position, act: Act) -> int:
        raised = sum(die.face != "basic" for die in position.players[1 - act.seat].dice)
        return 3 * min(effect.most, raised)

    return Advice((gain, _needed_elsewhere))


@advise.register
def _raise(effect: pools.RaiseDie, ability: Ability) -> Advice:
    return always(2)


# Cards.


@advise.register
def _abundance(effect: hands.BothDrawOrSuffer, ability: Ability) -> Advice:
    """It favours the player with the larger pile, and ends the game for one who cannot draw enough."""

    def ends_the_game(position: Position, act: Act) -> int:
        for seat, shield in ((act.seat, base.number(position, act, effect.shield)), (1 - act.seat, 0)):
            if 2 - len(position.players[seat].pile) - shield >= worth.life_left(position, position.phoenixborn(seat)):
                return -WIN if seat == act.seat else WIN
        return 0

    return together([advise(zones.DrawOrSuffer(subjects.me, effect.shield), ability), gains(ends_the_game)])
