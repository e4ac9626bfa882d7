"""Where Reborn's players judge a card more closely than the first edition's, whose seeded moves must not change."""

from functools import singledispatch

from foxfire.core.words import Move
from foxfire.duel.bots import advice, aims, texts, worth
from foxfire.duel.bots.effect_advice import Advice, advise, done_to, gains, together
from foxfire.duel.bots.remembering import remembered
from foxfire.duel.bots.worth import CARD
from foxfire.duel.effects import base, harm, subjects, tokens, triggers, zones
from foxfire.duel.effects.base import Effect
from foxfire.duel.effects.parts import every_part, rewritten
from foxfire.duel.flow import casting
from foxfire.duel.flow.tasks import Options
from foxfire.duel.model.abilities import Ability
from foxfire.duel.model.events import Act
from foxfire.duel.model.position import HAND_SIZE, Piece, Position, minus
from foxfire.reborn.bots import effect_advice as effect_advice
from foxfire.reborn.edition import Reborn
from foxfire.reborn.effects.pools import LowerDice
from foxfire.reborn.flow.resolving import Attach, NextEffect


@advice.on_ability.register
def _on_ability(edition: Reborn, ability: Ability) -> Advice:
    return _on_effects(ability)


@remembered
def _on_effects(ability: Ability) -> Advice:
    return together(_closely(effect, ability) for effect in ability.effects)


@singledispatch
def _closely(effect: Effect, ability: Ability) -> Advice:
    """The advice on one of an ability's own effects. For most kinds it is the shared advice."""
    return advise(effect, ability)


# A card that chooses.


def _the_choice(position: Position, act: Act) -> list[Piece]:
    """The same as `subjects.chosen`, for which the shared advice only makes a guess."""
    return subjects.chosen(position, act)


def _after_choosing(effect: base.Choose, ability: Ability) -> Advice:
    exact = rewritten(effect.then, lambda part: {"who": _the_choice} if texts.who_of(part) is subjects.chosen else {})
    return advise(exact, ability)


def _with_best_targets(position: Position, act: Act, then: Advice) -> int:
    """What the rest of an act gains, once its choice is made."""
    unnamed = list(enumerate(act.ability.targets))[len(act.targets) :]
    return then.gain(position, act) + sum(advice.best_aim(position, act, then, *target) for target in unnamed)


@_closely.register
def _choose(effect: base.Choose, ability: Ability) -> Advice:
    """It gains what the best choice does, targets and all. They count by themselves only after the choice."""
    then = _after_choosing(effect, ability)

    def gain(position: Position, act: Act) -> int:
        choices = (act._replace(chosen=piece.id) for piece in casting.candidates(position, act, effect.selector))
        return max((_with_best_targets(position, choice, then) for choice in choices), default=0)

    def once_chosen(aim: aims.Aim) -> aims.Aim:
        return lambda position, act, piece: aim(position, act, piece) if act.chosen else 0

    return Advice((gain,), tuple((place, once_chosen(aim)) for place, aim in then.aims))


@_closely.register
def _if(effect: base.If, ability: Ability) -> Advice:
    """A choice among a target player's cards makes that player worth the best of them."""
    if effect.holds is not subjects.target or not isinstance(effect.then, base.Choose):
        return advise(effect, ability)
    choice = _choose(effect.then, ability)
    return done_to(subjects.target, lambda position, act, who: choice.gain(position, act._replace(targets=(who.id,))))


@advice.on_choice.register
def _on_choice(edition: Reborn, position: Position, options: Options) -> dict[Move, int] | None:
    task = position.stack[0]
    if not isinstance(task, NextEffect):
        return None
    if isinstance(task.effect, LowerDice):
        return {move: (die.rank or -1) if die else 0 for move, die in options.items()}
    if not isinstance(task.effect, base.Choose) or isinstance(task.effect.then, base.ChooseNumber):
        return None
    then = _after_choosing(task.effect, task.act.ability)
    return {
        move: _with_best_targets(position, task.act._replace(chosen=id), then) if id else 0
        for move, id in options.items()
    }


# Other effects.


@_closely.register
def _cancel(effect: harm.Cancel, ability: Ability) -> Advice:
    """It is worth what the opponent would gain by their target."""

    def gain(position: Position, act: Act) -> int:
        theirs = next(task.act for task in position.stack if isinstance(task, NextEffect | Attach))
        place = max(0, len(theirs.targets) - 1)
        return advice.advice_for(position, theirs).aim(position, theirs, place, act.trigger.piece)

    return gains(gain)


@_closely.register
def _draw(effect: zones.Draw, ability: Ability) -> Advice:
    """A draw that fills a hand is counted once the card itself has left that hand."""
    if isinstance(effect.amount, int):
        return advise(effect, ability)

    def gain(position: Position, act: Act) -> int:
        trial = position.copy(position.step)
        player = trial.players[act.seat]
        if act.card in player.hand:
            player.hand = minus(player.hand, act.card)
        can_use_them = len(player.pile) > HAND_SIZE and len(player.dice) > len(ability.cost.dice) + 1
        return 9 * base.number(trial, act, effect.amount) * can_use_them

    return gains(gain)


@_closely.register
def _search(effect: zones.SearchPile, ability: Ability) -> Advice:
    """Half the best ally or ready spell in the pile, if there are dice left to play with."""

    def gain(position: Position, act: Act) -> int:
        player, spells = position.players[act.seat], [spell.card for spell in position.spells(act.seat)]
        if len(player.pile) <= HAND_SIZE or len(player.dice) < len(ability.cost.dice) + 3:
            return 0
        lasting = (card for card in set(player.pile) if card.kind in ("ally", "ready spell"))
        return CARD + max((worth.of_spell(card, spells.count(card)) for card in lasting), default=0) // 2

    return gains(gain)


@_closely.register
def _recall(effect: zones.RecallAlly, ability: Ability) -> Advice:
    """Half the best ally, if there are dice left to play it with, less any damage that comes with it."""
    damage = texts.typical(effect.then) if isinstance(effect.then, harm.Damage) else 0

    def gain(position: Position, act: Act) -> int:
        player = position.players[act.seat]
        spare = len(player.dice) - len(ability.cost.dice)
        allies = [card for card in player.discard if card.kind == "ally" and len(card.cost.dice) <= spare]
        best = max(map(worth.of_card, allies), default=0)
        return best // 2 - worth.harm(position, position.phoenixborn(act.seat), damage)

    return gains(gain)


@_closely.register
def _move_token(effect: tokens.MoveToken, ability: Ability) -> Advice:
    """A wound can finish off an enemy unit, and an exhaustion token can go from a unit to a spell."""

    def aim(position: Position, act: Act, player: Piece) -> int:
        units = position.units(player.seat)
        if player.seat == act.seat:
            tired = [unit for unit in units if unit.exhaustion == 1 and position.spells(act.seat)]
            return min((aims.refreshes(position, act, unit) for unit in tired), default=0)
        frail = [
            unit
            for unit in units
            if worth.life_left(position, unit) == 1 and any(other.wounds for other in units if other is not unit)
        ]
        return max((worth.of_unit(position, unit) for unit in frail), default=0)

    return done_to(effect.whose, aim)


# Playing an ally or a ready spell.

_IN_DEMAND = 10
"""What it adds to a ready spell that there is a card in play for it to work on."""


@advice.on_arrival.register
def _on_arrival(edition: Reborn, position: Position, act: Act) -> int:
    assert act.card
    if act.card.kind == "ready spell":
        is_first = all(spell.card != act.card for spell in position.spells(act.seat))
        return _IN_DEMAND * (is_first and _has_work(position, act))
    return sum(
        max(0, _with_best_targets(position, act._replace(ability=ability), _on_effects(ability)))
        for ability in act.card.abilities
        if ability.when is triggers.IT_ENTERS
    )


def _has_work(position: Position, act: Act) -> bool:
    """Whether a spell that needs a certain kind of card has one: to give status to, to wound, or to discard."""
    assert act.card
    mine = [unit.card for unit in position.units(act.seat)]
    for part in _parts(act.card._use) if act.card._use else ():
        if isinstance(part, tokens.AddStatus) and part.who is subjects.target and any(map(texts.grows, mine)):
            return True
        if isinstance(part, harm.Damage) and part.then and any(map(texts.spends_wounds, mine)):
            return True
        if isinstance(part, zones.Discard) and any(unit.alterations for unit in position.units(1 - act.seat)):
            return True
    return False


@remembered
def _parts(ability: Ability) -> list[Effect]:
    return list(every_part(ability.effects))
