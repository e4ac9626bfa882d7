"""The Snakes in Silver: Maeoni Viper's deck."""

from foxfire.duel.cards import maeoni as shared
from foxfire.duel.effects import triggers as when
from foxfire.duel.effects.base import Both, Choose, ChooseNumber, If
from foxfire.duel.effects.harm import Cancel, Damage, Wound
from foxfire.duel.effects.subjects import (
    A_UNIT,
    ENEMY_UNIT,
    MY_UNIT,
    chosen,
    focus,
    itself,
    second_target,
    status_tokens,
    target,
    that_many,
)
from foxfire.duel.effects.tokens import AddStatus
from foxfire.duel.model.abilities import UNIT_GUARD, Need, activated, on_play, static, triggered
from foxfire.duel.model.card_set import ReadyMade
from foxfire.duel.model.events import Act
from foxfire.duel.model.position import Position
from foxfire.reborn import book
from foxfire.reborn.cards import RebornCard, unchanged
from foxfire.reborn.effects.subjects import MY_UNEXHAUSTED_UNIT, chosen_attack
from foxfire.reborn.effects.units import RemoveStatus


def _has_an_unexhausted_unit(position: Position, act: Act) -> bool:
    return any(not unit.exhaustion for unit in position.units(act.seat))


MAEONI = RebornCard(
    "Maeoni Viper",
    "phoenixborn",
    activated(
        "side, exhaust, 2 basic",
        "Choose one of your unexhausted units, and deal its attack as damage to a target unit.",
        Choose(MY_UNEXHAUSTED_UNIT, Damage(target, chosen_attack)),
        targets=(A_UNIT,),
        name="Command Strike",
        needs=Need(_has_an_unexhausted_unit, book.IDLE.id, "{0} has no unexhausted unit to command."),
    ),
    life=20,
    battlefield=4,
    spellboard=5,
    rulings="It is not an attack: your unit is not exhausted, and there is no guard or counter.",
)

GILDER = RebornCard(
    "Gilder",
    "conjuration",
    UNIT_GUARD,
    triggered(
        when.IT_IS_DESTROYED,
        "When it is destroyed, you may put a status token on a target unit.",
        AddStatus(target),
        targets=(A_UNIT,),
        name="Inheritance 1",
        optional=True,
        inexhaustible=True,
    ),
    attack=0,
    life=2,
    limit=2,
    rulings="The unit may be on either side, but cannot be this Gilder.",
)

SILVER_SNAKE = RebornCard(
    "Silver Snake",
    "conjuration",
    triggered(
        when.AN_ENEMY_UNIT_WAS_DESTROYED,
        "After an enemy unit is destroyed, it gets a status token.",
        AddStatus(itself),
        name="Consume",
        inexhaustible=True,
    ),
    static("X is the number of status tokens on it.", inexhaustible=True),
    attack=status_tokens,
    life=4,
    recover=3,
    limit=1,
    unique_to=MAEONI,
    rulings="Any cause will do. X is not an ability, so it outlasts Reflections in the Water.",
)

CALL_UPON_THE_REALMS = unchanged(shared.CALL_UPON_THE_REALMS)


def _its_tokens(position: Position, act: Act) -> int:
    return sum(unit.status for unit in chosen(position, act))


_UNLEASH = ChooseNumber(
    "status tokens to remove",
    0,
    _its_tokens,
    If(that_many, Both(RemoveStatus(chosen, that_many), Damage(second_target, that_many))),
)

EMPOWER = RebornCard(
    "Empower",
    "ready spell",
    activated(
        "main, exhaust, natural class",
        "Put a status token on a target unit of yours. Focus 1: you may then take any number of status tokens off "
        "one of your units, and deal that much damage to a target unit.",
        AddStatus(target),
        If(focus, Choose(MY_UNIT.or_none, _UNLEASH)),
        targets=(MY_UNIT, A_UNIT),
    ),
    price="side, basic",
    parallel=("natural class", "sympathy class"),
    rulings="The tokens stay off if Golden Veil stops the damage.",
)

GOLDEN_VEIL = RebornCard(
    "Golden Veil",
    "reaction spell",
    on_play(
        "Play it when an opponent's spell, ability or dice power targets one of your units: cancel that effect, and "
        "all that follows it.",
        Cancel(),
        when=when.MY_UNIT_IS_TARGETED_BY_THE_ENEMY,
    ),
    price="charm power",
    rulings="It stops an alteration, but not an attack.",
)

HYPNOTIZE = unchanged(shared.HYPNOTIZE, rulings="Bypass is an ability, so Reflections in the Water takes it away.")

MOLTEN_GOLD = RebornCard(
    "Molten Gold",
    "action spell",
    on_play("Put 3 wounds on a target enemy unit.", Wound(target, 3), targets=(ENEMY_UNIT,)),
    price="main, 2 natural class",
    errata=True,
    rulings="This is not damage, so Armored does not soften it. As printed in 2021, it cost 2 natural power, and could "
    "target any unit or Phoenixborn.",
)
MOLTEN_GOLD_2021 = unchanged(
    shared.MOLTEN_GOLD,
    rulings="This is not damage, so Redirect cannot answer it. Sympathy Pain can. It was rewritten in 2025.",
)

OPEN_MEMORIES = unchanged(shared.OPEN_MEMORIES, house_note="As in the first edition, you do not show the card.")

REFRESH = unchanged(shared.REFRESH)

SUMMON_GILDER = unchanged(
    shared.summon_gilder(GILDER),
    rulings="The damage is dealt even if no Gilder can arrive. Golden Veil stops only the damage.",
)

SUMMON_SILVER_SNAKE = unchanged(
    shared.summon_silver_snake(SILVER_SNAKE),
    unique_to=MAEONI,
    rulings="The tokens go only on a Snake that it has just summoned.",
)

TRANSFER = unchanged(
    shared.TRANSFER,
    rulings="It targets only the player, so Golden Veil and Concealed do not stop it. A moved wound can destroy a "
    "unit.",
)

DECK = ReadyMade(
    "The Snakes in Silver",
    MAEONI,
    dice={"charm": 5, "natural": 5},
    first_five=(CALL_UPON_THE_REALMS, EMPOWER, OPEN_MEMORIES, SUMMON_GILDER, SUMMON_SILVER_SNAKE),
    others=(GOLDEN_VEIL, HYPNOTIZE, MOLTEN_GOLD, REFRESH, TRANSFER),
)
