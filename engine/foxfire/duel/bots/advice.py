"""What a computer player thinks of each card: how much using it gains now, and whom to aim it at."""

from collections.abc import Callable
from typing import NamedTuple

from foxfire.duel.bots import worth
from foxfire.duel.bots.worth import CARD, DIE, harm, life_left
from foxfire.duel.flow import casting
from foxfire.duel.model import values
from foxfire.duel.model.abilities import Selector
from foxfire.duel.model.events import Act
from foxfire.duel.model.position import Piece, Position

Gain = Callable[[Position, Act], int]
Aim = Callable[[Position, Act, Piece], int]


class Advice(NamedTuple):
    """An ability gains `gain`, plus what `aim` makes of each target, or of an alteration's unit."""

    gain: Gain = lambda position, act: 0
    aim: Aim = lambda position, act, piece: 0
    for_attack: bool = False
    """It lasts only for this turn, so it is wasted unless an attack follows."""


def _for(act: Act, piece: Piece, good: int) -> int:
    """What is good for a piece's controller, as the acting seat sees it."""
    return good if piece.seat == act.seat else -good


def always(amount: int) -> Gain:
    return lambda position, act: amount


def hurts(amount: int) -> Aim:
    return lambda position, act, piece: _for(act, piece, -harm(position, piece, amount))


def exhausts(tokens: int) -> Aim:
    def aim(position: Position, act: Act, piece: Piece) -> int:
        rounds = tokens if not piece.exhaustion else tokens - 1 if tokens > 1 else 0
        return _for(act, piece, -rounds * (2 + 6 * values.attack(position, piece)))

    return aim


def sturdier(points: int) -> Aim:
    """A lasting gain, which is best on the best unit."""

    def aim(position: Position, act: Act, piece: Piece) -> int:
        unit = worth.of_unit(position, piece)
        return _for(act, piece, points + unit // 6) if unit > 0 else -points

    return aim


def boosts(amount: int) -> Aim:
    def aim(position: Position, act: Act, piece: Piece) -> int:
        fights = (
            piece.id in position.attack.attackers
            if position.attack
            else piece.seat == position.turn and not piece.exhaustion
        )
        if fights:
            return _for(act, piece, 7 * amount + min(life_left(position, piece), 5))
        return (
            3 * amount if position.attack and piece.seat == act.seat != position.turn and not piece.exhaustion else -DIE
        )

    return aim


def _heals(position: Position, act: Act, piece: Piece) -> int:
    return _for(act, piece, (4 if piece.card.is_unit else 9) * bool(piece.wounds))


def _at_rival(amount: int) -> Aim:
    return lambda position, act, piece: _for(act, piece, -amount)


def _summons(position: Position, act: Act) -> int:
    assert act.card
    unit = position.card_set.by_name[act.card.summons[0].name]
    if not (values.has_room(position, act.seat) and unit in position.players[act.seat].conjurations):
        return -CARD
    return worth.of_card(unit)


def _sweeps(position: Position, act: Act) -> int:
    units = (unit for unit in position.units(1 - act.seat) if not values.is_immune(position, unit, act.cause))
    return CARD + sum(harm(position, unit, 1) for unit in units)


def _draws(cards: int) -> Gain:
    return lambda position, act: (
        6 * cards if len(position.players[act.seat].pile) > 8 and len(position.players[act.seat].dice) > 3 else 0
    )


def _more_dice(dice: int) -> Gain:
    return lambda position, act: 6 * min(dice, len(position.players[act.seat].exhausted))


def _recalls_ally(position: Position, act: Act) -> int:
    player = position.players[act.seat]
    return 14 * (len(player.dice) > 3 and any(card.kind == "ally" for card in player.discard))


def _puppet(position: Position, act: Act, player: Piece) -> int:
    has_one = any(card == "Blood Puppet" for card in position.players[act.seat].conjurations)
    return _for(act, player, -24 * (has_one and values.has_room(position, player.seat)))


def _abundance(position: Position, act: Act) -> int:
    mine, theirs = (len(position.players[seat].pile) for seat in (act.seat, 1 - act.seat))
    return (
        10 * ((mine >= 2) - (theirs >= 2))
        + 5 * (mine > theirs)
        + 8 * (values.focus(position, act.source) if act.source else 0)
    )


def _copies(position: Position, act: Act) -> int:
    return 6 * max((values.attack(position, unit) for unit in position.units(1 - act.seat)), default=0)


def _refreshes(position: Position, act: Act, unit: Piece) -> int:
    return _for(act, unit, 7 * values.attack(position, unit) * bool(unit.exhaustion))


def _bypasses(position: Position, act: Act, unit: Piece) -> int:
    is_blockable = not (unit.exhaustion or unit.bypass) and any(
        not enemy.exhaustion for enemy in position.units(1 - act.seat)
    )
    return harm(position, position.phoenixborn(1 - act.seat), values.attack(position, unit)) * 2 // 3 * is_blockable


def _redirects(position: Position, act: Act) -> int:
    return harm(position, position.phoenixborn(act.seat), act.trigger.amount)


def _as_much(position: Position, act: Act, piece: Piece) -> int:
    """The damage of the event goes to this piece."""
    return _for(act, piece, -harm(position, piece, act.trigger.amount))


def _exhausts_spell(position: Position, act: Act, spell: Piece) -> int:
    return _for(act, spell, -worth.of_card(spell.card) // 2 * (spell.card._use is not None and not spell.exhaustion))


def _blood_oath(position: Position, act: Act) -> int:
    attackers = position.present(position.attack.attackers if position.attack else ())
    return (
        12
        if any(attacker.label == act.label and life_left(position, attacker) > 2 for attacker in attackers)
        else -CARD
    )


def _overtime(position: Position, act: Act) -> int:
    """Another side action is wanted when one point of damage would destroy a unit."""
    can_hit = "natural power" in position.players[act.seat].dice or (
        position.phoenixborn(act.seat).card == "Coal Roarkwin" and bool(position.players[act.seat].hand)
    )
    return 10 * (
        can_hit
        and not position.sides_left
        and any(life_left(position, unit) == 1 for unit in position.units(1 - act.seat))
    )


def _feeds_snake(position: Position, act: Act, unit: Piece) -> int:
    return _for(act, unit, 9 if unit.card == "Silver Snake" else 0)


_SUMMON = Advice(_summons)
ADVICE = {
    # The dice powers
    "ceremonial power": Advice(lambda position, act: _recalls_ally(position, act) - 10),
    "charm power": Advice(aim=lambda position, act, unit: 0 if unit.exhaustion else sturdier(2)(position, act, unit)),
    "illusion power": Advice(lambda position, act: 5 * bool(position.players[1 - act.seat].dice)),
    "natural power": Advice(aim=hurts(1)),
    # Aradel
    "Aradel Summergaard": Advice(aim=hurts(2)),
    "Blue Jaguar": Advice(
        lambda position, act: exhausts(1)(position, act, position.pieces.get(act.trigger.piece.id, act.trigger.piece))
    ),
    "Butterfly Monk": Advice(aim=_heals),
    "Massive Growth": Advice(aim=lambda position, act, unit: _for(act, unit, 0 if unit.exhaustion else 32)),
    "Mist Typhoon": Advice(_sweeps),
    "Out of the Mist": Advice(
        always(CARD), lambda position, act, unit: hurts(len(position.units(act.seat)))(position, act, unit)
    ),
    "Reflections in the Water": Advice(
        aim=lambda position, act, unit: _for(
            act, unit, -6 * sum(not ability.inexhaustible for ability in values.abilities(position, unit))
        )
    ),
    "Root Armor": Advice(aim=sturdier(8)),
    "Steady Gaze": Advice(aim=exhausts(2)),
    "Summon Blue Jaguar": _SUMMON,
    "Summon Butterfly Monk": _SUMMON,
    "Summon Mist Spirit": _SUMMON,
    # Coal
    "Anchornaut": Advice(aim=hurts(1)),
    "Chant of Revenge": Advice(aim=hurts(1)),
    "Coal Roarkwin": Advice(always(-CARD), hurts(1)),
    "Expand Energy": Advice(_more_dice(1)),
    "Hammer Knight": Advice(aim=hurts(1)),
    "Iron Worker": Advice(_overtime),
    "One Hundred Blades": Advice(_sweeps, hurts(1)),
    "Protect": Advice(lambda position, act: harm(position, act.trigger.piece, act.trigger.amount) - 5),
    "Spiked Armor": Advice(aim=sturdier(16)),
    "Strengthen": Advice(aim=boosts(2), for_attack=True),
    "Summon Iron Rhino": _SUMMON,
    # Jessa
    "Blood Archer": Advice(_blood_oath),
    "Blood Puppet": Advice(always(12)),
    "Blood Transfer": Advice(always(9), hurts(2)),
    "Cut the Strings": Advice(always(-20), _at_rival(20)),
    "Fear": Advice(aim=lambda position, act, unit: _for(act, unit, -worth.of_unit(position, unit) * 2 // 3)),
    "Final Cry": Advice(aim=hurts(2)),
    "Jessa Na Ni": Advice(lambda position, act: harm(position, position.phoenixborn(1 - act.seat), 1)),
    "Leech Warrior": Advice(aim=_at_rival(2 * DIE)),
    "Living Doll": Advice(aim=_as_much),
    "Redirect": Advice(_redirects, _as_much),
    "Summon Blood Puppet": Advice(aim=_puppet),
    "Undying Heart": Advice(aim=sturdier(10)),
    # Maeoni
    "Empower": Advice(aim=boosts(1)),
    "Gilder": Advice(aim=_feeds_snake),
    "Golden Veil": Advice(lambda position, act: worth.of_unit(position, act.trigger.piece) * 2 // 3),
    "Hypnotize": Advice(aim=_bypasses, for_attack=True),
    "Maeoni Viper": Advice(aim=boosts(2)),
    "Molten Gold": Advice(aim=hurts(3)),
    "Open Memories": Advice(_draws(2)),
    "Refresh": Advice(aim=_refreshes),
    "Summon Gilder": Advice(lambda position, act: max(0, _summons(position, act)), hurts(1)),
    "Summon Silver Snake": _SUMMON,
    # Noah
    "Bound Soul": Advice(_recalls_ally),
    "Bring Forth": Advice(aim=sturdier(28)),
    "Fade Away": Advice(aim=lambda position, act, unit: _for(act, unit, -worth.of_unit(position, unit) * 3 // 4)),
    "Noah Redmoon": Advice(aim=_exhausts_spell),
    "Shadow Counter": Advice(aim=hurts(6)),
    "Sleight of Hand": Advice(_draws(3)),
    "Small Sacrifice": Advice(aim=hurts(1)),
    "Stormwind Sniper": Advice(aim=hurts(2)),
    "Summon False Demon": _SUMMON,
    "Summon Masked Wolf": _SUMMON,
    "Summon Sleeping Widows": _SUMMON,
    # Saria
    "Abundance": Advice(_abundance),
    "Enchanted Violinist": Advice(aim=hurts(1)),
    "Hidden Power": Advice(_more_dice(2)),
    "Purge": Advice(aim=lambda position, act, player: _for(act, player, -6 * bool(position.players[player.seat].pile))),
    "Rose Fire Dancer": Advice(always(-18), exhausts(1)),
    "Saria Guideman": Advice(_draws(1), _at_rival(3)),
    "Seal": Advice(
        aim=lambda position, act, player: max(
            (_exhausts_spell(position, act, spell) for spell in position.spells(player.seat)), default=0
        )
    ),
    "Strange Copy": Advice(_copies),
    "Summon Seaside Raven": _SUMMON,
    "Summon Three-Eyed Owl": _SUMMON,
    "Sympathy Pain": Advice(aim=hurts(3)),
    "Three-Eyed Owl": Advice(
        aim=lambda position, act, player: _for(act, player, -3 * bool(position.players[player.seat].hand))
    ),
    "Transfer": Advice(aim=_at_rival(1)),
}
"""By card. One that is left out is never worth using for itself."""

_NO_ADVICE = Advice()


def advice_for(act: Act) -> Advice:
    """The advice on a card's one ability that needs any."""
    return ADVICE.get(act.card or act.ability.name, _NO_ADVICE)


def gain(position: Position, act: Act) -> int:
    """What playing a card or using an ability gains now, at its best targets, before its cost."""
    card, advice = act.card, advice_for(act)
    if act.ability.timing == "respark":
        return 3 * CARD
    if card and act.source is None:
        if card.kind == "ally":
            return worth.of_card(card)
        if card.kind == "ready spell":
            return worth.of_spell(card, sum(spell.card == card for spell in position.spells(act.seat)))
        if card._hosts:
            return _best_aim(position, act, card._hosts)
    return advice.gain(position, act) + sum(_best_aim(position, act, selector) for selector in act.ability.targets)


def _best_aim(position: Position, act: Act, selector: Selector) -> int:
    aim, cause = advice_for(act).aim, act.cause
    pieces = (
        piece for piece in casting.candidates(position, act, selector) if not values.is_immune(position, piece, cause)
    )
    best = max((aim(position, act, piece) for piece in pieces), default=0 if selector.optional else -DIE * 2)
    return max(best, 0) if selector.optional else best
