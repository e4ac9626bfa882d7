"""What a computer player thinks of each card: how much using it gains now, and whom to aim it at."""

from collections.abc import Callable
from typing import NamedTuple

from foxfire.ashes.bots import worth
from foxfire.ashes.bots.worth import CARD, DIE, harm, life_left
from foxfire.ashes.flow import casting
from foxfire.ashes.model import values
from foxfire.ashes.model.abilities import Sort
from foxfire.ashes.model.events import Act
from foxfire.ashes.model.position import Layout, Piece

Gain = Callable[[Layout, Act], int]
Aim = Callable[[Layout, Act, Piece], int]


class Advice(NamedTuple):
    """An ability gains `gain`, plus what `aim` makes of each target, or of an alteration's unit."""

    gain: Gain = lambda at, act: 0
    aim: Aim = lambda at, act, piece: 0
    for_attack: bool = False
    """It lasts only for this turn, so it is wasted unless an attack follows."""


def _for(act: Act, piece: Piece, good: int) -> int:
    """What is good for a piece's controller, as the acting seat sees it."""
    return good if piece.seat == act.seat else -good


def always(amount: int) -> Gain:
    return lambda at, act: amount


def hurts(amount: int) -> Aim:
    return lambda at, act, piece: _for(act, piece, -harm(at, piece, amount))


def tires(tokens: int) -> Aim:
    def aim(at: Layout, act: Act, piece: Piece) -> int:
        rounds = tokens if not piece.exhaustion else tokens - 1 if tokens > 1 else 0
        return _for(act, piece, -rounds * (2 + 6 * values.attack(at, piece)))

    return aim


def sturdier(points: int) -> Aim:
    """A lasting gain, which is best on the best unit."""

    def aim(at: Layout, act: Act, piece: Piece) -> int:
        unit = worth.of_unit(at, piece)
        return _for(act, piece, points + unit // 6) if unit > 0 else -points

    return aim


def boosts(amount: int) -> Aim:
    def aim(at: Layout, act: Act, piece: Piece) -> int:
        fights = piece.id in at.attack.attackers if at.attack else piece.seat == at.turn and not piece.exhaustion
        if fights:
            return _for(act, piece, 7 * amount + min(life_left(at, piece), 5))
        return 3 * amount if at.attack and piece.seat == act.seat != at.turn and not piece.exhaustion else -DIE

    return aim


def _heals(at: Layout, act: Act, piece: Piece) -> int:
    return _for(act, piece, (4 if piece.card.is_unit else 9) * bool(piece.wounds))


def _at_rival(amount: int) -> Aim:
    return lambda at, act, piece: _for(act, piece, -amount)


def _summons(at: Layout, act: Act) -> int:
    assert act.card
    unit = at.card_set.by_name[act.card.summons[0].name]
    if not (values.has_room(at, act.seat) and unit in at.players[act.seat].conjurations):
        return -CARD
    return worth.of_card(unit)


def _sweeps(at: Layout, act: Act) -> int:
    units = (unit for unit in at.units(1 - act.seat) if not values.is_immune(at, unit, act.cause))
    return CARD + sum(harm(at, unit, 1) for unit in units)


def _draws(cards: int) -> Gain:
    return lambda at, act: 6 * cards if len(at.players[act.seat].pile) > 8 and len(at.players[act.seat].dice) > 3 else 0


def _more_dice(dice: int) -> Gain:
    return lambda at, act: 6 * min(dice, len(at.players[act.seat].exhausted))


def _recalls_ally(at: Layout, act: Act) -> int:
    player = at.players[act.seat]
    return 14 * (len(player.dice) > 3 and any(card.kind == "ally" for card in player.discard))


def _puppet(at: Layout, act: Act, player: Piece) -> int:
    has_one = any(card == "Blood Puppet" for card in at.players[act.seat].conjurations)
    return _for(act, player, -24 * (has_one and values.has_room(at, player.seat)))


def _abundance(at: Layout, act: Act) -> int:
    mine, theirs = (len(at.players[seat].pile) for seat in (act.seat, 1 - act.seat))
    return (
        10 * ((mine >= 2) - (theirs >= 2))
        + 5 * (mine > theirs)
        + 8 * (values.focus(at, act.source) if act.source else 0)
    )


def _copies(at: Layout, act: Act) -> int:
    return 6 * max((values.attack(at, unit) for unit in at.units(1 - act.seat)), default=0)


def _refreshes(at: Layout, act: Act, unit: Piece) -> int:
    return _for(act, unit, 7 * values.attack(at, unit) * bool(unit.exhaustion))


def _bypasses(at: Layout, act: Act, unit: Piece) -> int:
    is_blockable = not (unit.exhaustion or unit.bypass) and any(
        not enemy.exhaustion for enemy in at.units(1 - act.seat)
    )
    return harm(at, at.phoenixborn(1 - act.seat), values.attack(at, unit)) * 2 // 3 * is_blockable


def _redirects(at: Layout, act: Act) -> int:
    return harm(at, at.phoenixborn(act.seat), act.trigger.amount)


def _as_much(at: Layout, act: Act, piece: Piece) -> int:
    """The damage of the event goes to this piece."""
    return _for(act, piece, -harm(at, piece, act.trigger.amount))


def _shadows(at: Layout, act: Act, spell: Piece) -> int:
    return _for(act, spell, -worth.of_card(spell.card) // 2 * (spell.card._use is not None and not spell.exhaustion))


def _blood_oath(at: Layout, act: Act) -> int:
    attackers = at.present(at.attack.attackers if at.attack else ())
    return 12 if any(attacker.label == act.label and life_left(at, attacker) > 2 for attacker in attackers) else -CARD


def _overtime(at: Layout, act: Act) -> int:
    """Another side action is wanted when one point of damage would destroy a unit."""
    can_hit = "natural power" in at.players[act.seat].dice or (
        at.phoenixborn(act.seat).card == "Coal Roarkwin" and bool(at.players[act.seat].hand)
    )
    return 10 * (can_hit and not at.sides_left and any(life_left(at, unit) == 1 for unit in at.units(1 - act.seat)))


def _snakes(at: Layout, act: Act, unit: Piece) -> int:
    return _for(act, unit, 9 if unit.card == "Silver Snake" else 0)


_SUMMON = Advice(_summons)
ADVICE = {
    # The dice powers
    "ceremonial power": Advice(lambda at, act: _recalls_ally(at, act) - 10),
    "charm power": Advice(aim=lambda at, act, unit: 0 if unit.exhaustion else sturdier(2)(at, act, unit)),
    "illusion power": Advice(lambda at, act: 5 * bool(at.players[1 - act.seat].dice)),
    "natural power": Advice(aim=hurts(1)),
    # Aradel
    "Aradel Summergaard": Advice(aim=hurts(2)),
    "Blue Jaguar": Advice(lambda at, act: tires(1)(at, act, at.pieces.get(act.trigger.piece.id, act.trigger.piece))),
    "Butterfly Monk": Advice(aim=_heals),
    "Massive Growth": Advice(aim=lambda at, act, unit: _for(act, unit, 0 if unit.exhaustion else 32)),
    "Mist Typhoon": Advice(_sweeps),
    "Out of the Mist": Advice(always(CARD), lambda at, act, unit: hurts(len(at.units(act.seat)))(at, act, unit)),
    "Reflections in the Water": Advice(
        aim=lambda at, act, unit: _for(
            act, unit, -6 * sum(not ability.inexhaustible for ability in values.abilities(at, unit))
        )
    ),
    "Root Armor": Advice(aim=sturdier(8)),
    "Steady Gaze": Advice(aim=tires(2)),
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
    "Protect": Advice(lambda at, act: harm(at, act.trigger.piece, act.trigger.amount) - 5),
    "Spiked Armor": Advice(aim=sturdier(16)),
    "Strengthen": Advice(aim=boosts(2), for_attack=True),
    "Summon Iron Rhino": _SUMMON,
    # Jessa
    "Blood Archer": Advice(_blood_oath),
    "Blood Puppet": Advice(always(12)),
    "Blood Transfer": Advice(always(9), hurts(2)),
    "Cut the Strings": Advice(always(-20), _at_rival(20)),
    "Fear": Advice(aim=lambda at, act, unit: _for(act, unit, -worth.of_unit(at, unit) * 2 // 3)),
    "Final Cry": Advice(aim=hurts(2)),
    "Jessa Na Ni": Advice(lambda at, act: harm(at, at.phoenixborn(1 - act.seat), 1)),
    "Leech Warrior": Advice(aim=_at_rival(2 * DIE)),
    "Living Doll": Advice(aim=_as_much),
    "Redirect": Advice(_redirects, _as_much),
    "Summon Blood Puppet": Advice(aim=_puppet),
    "Undying Heart": Advice(aim=sturdier(10)),
    # Maeoni
    "Empower": Advice(aim=boosts(1)),
    "Gilder": Advice(aim=_snakes),
    "Golden Veil": Advice(lambda at, act: worth.of_unit(at, act.trigger.piece) * 2 // 3),
    "Hypnotize": Advice(aim=_bypasses, for_attack=True),
    "Maeoni Viper": Advice(aim=boosts(2)),
    "Molten Gold": Advice(aim=hurts(3)),
    "Open Memories": Advice(_draws(2)),
    "Refresh": Advice(aim=_refreshes),
    "Summon Gilder": Advice(lambda at, act: max(0, _summons(at, act)), hurts(1)),
    "Summon Silver Snake": _SUMMON,
    # Noah
    "Bound Soul": Advice(_recalls_ally),
    "Bring Forth": Advice(aim=sturdier(28)),
    "Fade Away": Advice(aim=lambda at, act, unit: _for(act, unit, -worth.of_unit(at, unit) * 3 // 4)),
    "Noah Redmoon": Advice(aim=_shadows),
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
    "Purge": Advice(aim=lambda at, act, player: _for(act, player, -6 * bool(at.players[player.seat].pile))),
    "Rose Fire Dancer": Advice(always(-18), tires(1)),
    "Saria Guideman": Advice(_draws(1), _at_rival(3)),
    "Seal": Advice(
        aim=lambda at, act, player: max((_shadows(at, act, spell) for spell in at.spells(player.seat)), default=0)
    ),
    "Strange Copy": Advice(_copies),
    "Summon Seaside Raven": _SUMMON,
    "Summon Three-Eyed Owl": _SUMMON,
    "Sympathy Pain": Advice(aim=hurts(3)),
    "Three-Eyed Owl": Advice(aim=lambda at, act, player: _for(act, player, -3 * bool(at.players[player.seat].hand))),
    "Transfer": Advice(aim=_at_rival(1)),
}
"""By card. One that is left out is never worth using for itself."""

_NO_ADVICE = Advice()


def advice_for(act: Act) -> Advice:
    """The advice on a card's one ability that needs any."""
    return ADVICE.get(act.card or act.ability.name, _NO_ADVICE)


def gain(at: Layout, act: Act) -> int:
    """What playing a card or using an ability gains now, at its best targets, before its cost."""
    card, advice = act.card, advice_for(act)
    if act.ability.timing == "respark":
        return 3 * CARD
    if card and act.source is None:
        if card.kind == "ally":
            return worth.of_card(card)
        if card.kind == "ready spell":
            return worth.of_spell(card, sum(spell.card == card for spell in at.spells(act.seat)))
        if card._hosts:
            return _best_aim(at, act, card._hosts)
    return advice.gain(at, act) + sum(_best_aim(at, act, sort) for sort in act.ability.targets)


def _best_aim(at: Layout, act: Act, sort: Sort) -> int:
    aim, cause = advice_for(act).aim, act.cause
    pieces = (piece for piece in casting.candidates(at, act, sort) if not values.is_immune(at, piece, cause))
    best = max((aim(at, act, piece) for piece in pieces), default=0 if sort.optional else -DIE * 2)
    return max(best, 0) if sort.optional else best
