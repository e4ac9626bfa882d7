"""What a computer player thinks of each kind of effect. No card is named: a card is the sum of its effects.

To teach the bots a new kind, register a function for its class, in any module that its edition imports:

    @advise.register
    def _(effect: Weaken, ability: Ability) -> Advice:
        return done_to(effect.who, aims.at_rival(6 * effect.amount))
"""

from collections.abc import Callable, Iterable
from functools import singledispatch
from typing import NamedTuple

from foxfire.duel.bots import aims, texts, worth
from foxfire.duel.bots.aims import Aim, for_owner
from foxfire.duel.bots.texts import typical
from foxfire.duel.bots.worth import CARD, DIE, life_left
from foxfire.duel.effects import base, harm, pools, subjects, tokens, zones
from foxfire.duel.effects.base import Effect, Who
from foxfire.duel.effects.parts import every_part, fields_of
from foxfire.duel.flow import casting
from foxfire.duel.model import values
from foxfire.duel.model.abilities import Ability
from foxfire.duel.model.events import Act
from foxfire.duel.model.position import Piece, Position

Gain = Callable[[Position, Act], int]


class Advice(NamedTuple):
    """An effect gains the sum of `gains`, and what `aims` make of its targets. An aim comes with its target's place."""

    gains: tuple[Gain, ...] = ()
    aims: tuple[tuple[int, Aim], ...] = ()

    def gain(self, position: Position, act: Act) -> int:
        """What it gains, whatever its targets."""
        return sum([gain(position, act) for gain in self.gains])

    def aim(self, position: Position, act: Act, place: int, piece: Piece) -> int:
        """What it gains with this piece as its first target (0) or its second (1)."""
        return sum([aim(position, act, piece) for target, aim in self.aims if target == place])


def together(parts: Iterable[Advice]) -> Advice:
    """The advice on several effects, one after the other."""
    gains, targeted = zip(Advice(), *parts, strict=True)
    return Advice(sum(gains, ()), sum(targeted, ()))


def gains(gain: Gain) -> Advice:
    """The advice on an effect that has no target."""
    return Advice((gain,))


def always(amount: int) -> Advice:
    """The advice on an effect that is worth the same on any board."""
    return gains(lambda position, act: amount)


def done_to(who: Who, aim: Aim, if_chosen: int = 0) -> Advice:
    """The advice on an effect that does `aim` to a target, or to all of `who`. A card chosen later is `if_chosen`."""
    if who in (subjects.target, subjects.second_target):
        return Advice(aims=((int(who is subjects.second_target), aim),))
    if who is subjects.chosen:
        return always(if_chosen)
    return gains(
        lambda position, act: sum(
            aim(position, act, piece)
            for piece in who(position, act)
            if not values.is_immune(position, piece, act.cause)
        )
    )


def advise_all(effects: Iterable[Effect], ability: Ability) -> Advice:
    """The advice on some of an ability's effects, and on what follows each."""
    return together(advise(effect, ability) for effect in effects)


def _inner(effect: Effect, ability: Ability) -> Advice:
    return advise_all([part for part in fields_of(effect).values() if isinstance(part, Effect)], ability)


@singledispatch
def advise(effect: Effect, ability: Ability) -> Advice:
    """The advice on one effect of an ability. A kind that is not registered is taken to be worth a cheap card."""
    inner = _inner(effect, ability)
    return inner if inner != Advice() else always(CARD + 2 * DIE)


# Effects that steer others.


@advise.register
def _steps(effect: base.Both | base.ChooseNumber | tokens.SpendStatus, ability: Ability) -> Advice:
    return _inner(effect, ability)


@advise.register
def _may(effect: base.May, ability: Ability) -> Advice:
    return advise(effect.then, ability)


@advise.register
def _if(effect: base.If, ability: Ability) -> Advice:
    """The condition is not counted on, but a target is picked in case it holds."""
    return advise(effect.otherwise, ability) if effect.otherwise else Advice(aims=advise(effect.then, ability).aims)


@advise.register
def _choose(effect: base.Choose, ability: Ability) -> Advice:
    if isinstance(effect.then, tokens.Exhaust) and ability.targets and ability.targets[0].is_player:
        exhausts = aims.exhausts(typical(effect.then))
        return done_to(
            subjects.target,
            lambda position, act, player: max(
                (exhausts(position, act, spell) for spell in position.spells(player.seat)), default=0
            ),
        )
    inner = advise(effect.then, ability)
    if not any(callable(getattr(part, "amount", 0)) for part in every_part([effect.then])):
        return inner

    def each_choice(position: Position, act: Act) -> list[Act]:
        return [act._replace(chosen=piece.id) for piece in casting.candidates(position, act, effect.selector)]

    def at_best(aim: Aim) -> Aim:
        return lambda position, act, piece: max(
            (aim(position, choice, piece) for choice in ([act] if act.chosen else each_choice(position, act))),
            default=0,
        )

    return Advice(
        (lambda position, act: max((inner.gain(position, each) for each in each_choice(position, act)), default=0),),
        tuple((place, at_best(aim)) for place, aim in inner.aims),
    )


# Damage, and what undoes it.


def _amount(effect: harm.Damage | harm.Wound) -> Gain:
    """A varying amount in answer to damage is taken to be as much again."""
    if isinstance(fixed := effect.amount, int):
        return lambda position, act: fixed
    return lambda position, act: (act.event and act.event.amount) or base.number(position, act, effect.amount)


@advise.register
def _harm(effect: harm.Damage | harm.Wound, ability: Ability) -> Advice:
    if effect.who is subjects.me:
        own = always(-5 * typical(effect))
    elif effect.who is subjects.itself:
        own = Advice() if tokens.Boost in map(type, ability.effects) else gains(_harms_itself(typical(effect)))
    else:
        aim = aims.hurts if isinstance(effect, harm.Wound) else aims.damages
        own = done_to(effect.who, aim(_amount(effect)), if_chosen=-10 * typical(effect))
    return together([own, _inner(effect, ability)])


def _harms_itself(amount: int) -> Gain:
    """A unit that is a burden is better gone."""
    return lambda position, act: sum(
        12 if worth.of_card(unit.card) < 0 else -worth.harm(position, unit, amount)
        for unit in subjects.itself(position, act)
    )


@advise.register
def _damage_foes(effect: harm.DamageFoes, ability: Ability) -> Advice:
    return always(4 * effect.amount)


@advise.register
def _destroy(effect: harm.Destroy, ability: Ability) -> Advice:
    return together([done_to(effect.who, aims.removes(1, 1), if_chosen=-20), _inner(effect, ability)])


@advise.register
def _heal(effect: harm.Heal, ability: Ability) -> Advice:
    return done_to(effect.who, aims.heals(typical(effect)), if_chosen=9)


@advise.register
def _redirect(effect: harm.RedirectTo, ability: Ability) -> Advice:
    spared = gains(lambda position, act: worth.harm(position, position.phoenixborn(act.seat), act.trigger.amount))
    return together([spared, done_to(effect.who, aims.hurts(lambda position, act: act.trigger.amount), if_chosen=-15)])


@advise.register
def _prevent(effect: harm.Prevent, ability: Ability) -> Advice:
    return gains(lambda position, act: worth.harm(position, act.trigger.piece, act.trigger.amount) - 5)


@advise.register
def _cancel(effect: harm.Cancel, ability: Ability) -> Advice:
    return gains(lambda position, act: worth.of_unit(position, act.trigger.piece) * 2 // 3)


@advise.register
def _nothing(effect: harm.BanishAlly | pools.TurnDice, ability: Ability) -> Advice:
    """`turns.py` decides when dice are worth turning."""
    return Advice()


# Tokens.


@advise.register
def _exhaust(effect: tokens.Exhaust, ability: Ability) -> Advice:
    return done_to(effect.who, aims.exhausts(effect.amount))


@advise.register
def _unexhaust(effect: tokens.Unexhaust, ability: Ability) -> Advice:
    return done_to(effect.who, aims.refreshes)


@advise.register
def _status(effect: tokens.AddStatus, ability: Ability) -> Advice:
    if effect.who is subjects.itself:
        return gains(lambda position, act: 6 * base.number(position, act, effect.amount))
    return done_to(effect.who, aims.feeds(typical(effect)))


@advise.register
def _boost(effect: tokens.Boost, ability: Ability) -> Advice:
    if effect.who is not subjects.itself:
        return done_to(effect.who, aims.boosts(typical(effect)))
    wounds = sum(typical(other) for other in ability.effects if isinstance(other, harm.Wound))

    def gain(position: Position, act: Act) -> int:
        attackers = position.present(position.attack.attackers if position.attack else ())
        lives_to_hit = any(unit.label == act.label and life_left(position, unit) > wounds for unit in attackers)
        return 6 * typical(effect) if lives_to_hit else -CARD

    return gains(gain)


@advise.register
def _bypass(effect: tokens.GiveBypass, ability: Ability) -> Advice:
    return done_to(effect.who, aims.bypasses)


@advise.register
def _move_token(effect: tokens.MoveToken, ability: Ability) -> Advice:
    return done_to(effect.whose, aims.at_rival(1))


@advise.register
def _side_actions(effect: tokens.ExtraSideActions, ability: Ability) -> Advice:
    """Another side action is wanted when one point of damage would destroy a unit."""

    def gain(position: Position, act: Act) -> int:
        if position.sides_left or all(life_left(position, unit) != 1 for unit in position.units(1 - act.seat)):
            return 0
        player, own = position.players[act.seat], position.phoenixborn(act.seat).card._use
        ways = [position.card_set.powers[die.kind] for die in player.dice if die.face == "power"]
        if own and not (own.cost.exhaust or own.cost.dice) and len(player.hand) >= own.cost.discard:
            ways.append(own)
        return 10 * any(isinstance(way.effects[0], harm.Damage) for way in ways)

    return gains(gain)


# Cards.


@advise.register
def _summon(effect: zones.Summon, ability: Ability) -> Advice:
    def worth_of(position: Position, act: Act, seat: int) -> int | None:
        unit = position.card_set.by_name[effect.card.name]
        can_arrive = values.has_room(position, seat) and unit in position.players[act.seat].conjurations
        return worth.of_card(unit) if can_arrive else None

    def onto(position: Position, act: Act, player: Piece) -> int:
        unit = worth_of(position, act, player.seat)
        return 0 if unit is None else for_owner(act, player, unit + DIE)

    def gain(position: Position, act: Act) -> int:
        unit = worth_of(position, act, act.seat)
        return unit if unit is not None else -CARD if len(ability.effects) == 1 else 0

    return gains(gain) if effect.onto is subjects.me else done_to(effect.onto, onto)


def _draws(cards: int) -> Advice:
    def gain(position: Position, act: Act) -> int:
        player = position.players[act.seat]
        return 6 * cards if len(player.pile) > 7 + max(1, cards - 2) and len(player.dice) > 3 else 0

    return gains(gain)


@advise.register
def _draw(effect: zones.Draw, ability: Ability) -> Advice:
    """A draw that is the point of a card waits for dice to play with, and for a pile that can spare it."""
    is_the_point = next(texts.deeds(ability.effects), None) is effect
    own = _draws(typical(effect)) if is_the_point else always(CARD * typical(effect))
    return together([own, _inner(effect, ability)])


@advise.register
def _search(effect: zones.SearchPile, ability: Ability) -> Advice:
    return _draws(2)


@advise.register
def _draw_or_suffer(effect: zones.DrawOrSuffer, ability: Ability) -> Advice:
    """Both players do it, and it favours the one with the larger pile."""

    def gain(position: Position, act: Act) -> int:
        mine, theirs = (len(position.players[seat].pile) for seat in (act.seat, 1 - act.seat))
        return 10 * ((mine >= 2) - (theirs >= 2)) + 5 * (mine > theirs) + 8 * base.number(position, act, effect.shield)

    return gains(gain) if effect.who is subjects.me else Advice()


@advise.register
def _mill(effect: zones.Mill, ability: Ability) -> Advice:
    cards = effect.amount if isinstance(effect.amount, int) else 1
    if effect not in ability.effects:  # it is thrown in with something else
        return done_to(effect.who, aims.at_rival(3 * cards))
    return done_to(
        effect.who,
        lambda position, act, player: for_owner(act, player, -6 * min(cards, len(position.players[player.seat].pile))),
    )


@advise.register
def _discard_from_hand(effect: zones.DiscardFromHand, ability: Ability) -> Advice:
    if effect.who is subjects.me:
        return always(-CARD)
    return done_to(
        effect.who, lambda position, act, player: for_owner(act, player, -3 * bool(position.players[player.seat].hand))
    )


@advise.register
def _discard(effect: zones.Discard, ability: Ability) -> Advice:
    of_unit, of_other = aims.removes(1, 1), aims.at_rival(20)
    return done_to(
        effect.who, lambda position, act, piece: (of_unit if piece.card.is_unit else of_other)(position, act, piece)
    )


@advise.register
def _send_back(effect: zones.SendBack, ability: Ability) -> Advice:
    return done_to(effect.who, aims.removes(2, 3))


@advise.register
def _recall(effect: zones.RecallAlly, ability: Ability) -> Advice:
    def gain(position: Position, act: Act) -> int:
        player = position.players[act.seat]
        return 14 * (len(player.dice) > 3 and any(card.kind == "ally" for card in player.discard))

    return together([gains(gain), _inner(effect, ability)])


# Dice.


@advise.register
def _more_dice(effect: pools.RollDie | pools.ReadyDie, ability: Ability) -> Advice:
    """Each of a card's effects needs an exhausted die of its own."""
    earlier = next((place for place, other in enumerate(ability.effects) if other is effect), 0)
    taken = ability.effects[:earlier].count(effect)
    return gains(lambda position, act: 6 * (len(position.players[act.seat].exhausted) > taken))


@advise.register
def _drain(effect: pools.DrainDie, ability: Ability) -> Advice:
    if effect.whose is subjects.opponent:
        return gains(lambda position, act: 5 * bool(position.players[1 - act.seat].dice))
    return done_to(effect.whose, aims.at_rival(2 * DIE))


@advise.register
def _charm(effect: pools.PlaceCharm, ability: Ability) -> Advice:
    sturdier = aims.sturdier(2)
    return done_to(effect.who, lambda position, act, unit: 0 if unit.exhaustion else sturdier(position, act, unit))
