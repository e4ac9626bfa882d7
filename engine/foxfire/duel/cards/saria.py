"""The cards of Saria's deck that are the same in both editions."""

from foxfire.duel.effects.base import Choose, If, May
from foxfire.duel.effects.subjects import (
    A_PLAYER,
    A_UNIT,
    focus,
    me,
    one_or_two_if_paid,
    opponent,
    target,
)
from foxfire.duel.effects.tokens import Exhaust
from foxfire.duel.effects.zones import Draw, DrawOrSuffer, Mill, Summon
from foxfire.duel.model.abilities import (
    OtherCost,
    Selector,
    activated,
    on_play,
)
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.model.costs import cost
from foxfire.duel.model.events import Act
from foxfire.duel.model.position import Piece, Position

SARIA = DuelCard(
    "Saria Guideman",
    "phoenixborn",
    activated(
        "side, exhaust, charm class",
        "You may draw a card. If you do, you may make a target player discard the top card of their draw pile.",
        May("draw a card", Draw(then=If(target, May("make the target discard their top card", Mill(target))))),
        targets=(A_PLAYER.or_none,),
        name="Heart's Pull",
    ),
    life=20,
    battlefield=5,
    spellboard=4,
)

ABUNDANCE = DuelCard(
    "Abundance",
    "ready spell",
    activated(
        "main, exhaust",
        "Each player draws up to two cards, and their Phoenixborn is dealt 1 damage for each one short. Focus 1: you "
        "receive 1 less. Focus 2: 2 less.",
        DrawOrSuffer(me, shield=focus),
        DrawOrSuffer(opponent),
    ),
    price="main, illusion class",
)

PURGE = DuelCard(
    "Purge",
    "ready spell",
    activated(
        "main, exhaust, charm class",
        "A target player discards the top card of their draw pile. Focus 1: two cards, if you pay 1 basic more.",
        Mill(target, one_or_two_if_paid),
        targets=(A_PLAYER,),
        other_cost=OtherCost("extra", cost("main, exhaust, charm class, basic"), focus=1),
    ),
    price="main",
)

ROSE_FIRE_DANCER = DuelCard(
    "Rose Fire Dancer",
    "ally",
    activated(
        "side, exhaust", "A target unit gets an exhaustion token.", Exhaust(target), targets=(A_UNIT,), name="Distract"
    ),
    price="main, illusion class, basic",
    attack=3,
    life=1,
)


def _is_the_targets_spell(position: Position, act: Act, piece: Piece) -> bool:
    return any(piece in position.spells(player.seat) for player in target(position, act))


def _every_copy(position: Position, act: Act) -> list[Piece]:
    spell = position.pieces[act.chosen]
    return [copy for copy in position.spells(spell.seat) if copy.card == spell.card]


SEAL = DuelCard(
    "Seal",
    "action spell",
    on_play(
        "Choose a ready spell on a target player's spellboard. Each copy there gets an exhaustion token.",
        Choose(Selector("a ready spell of that player's", _is_the_targets_spell), Exhaust(_every_copy)),
        targets=(A_PLAYER,),
    ),
    price="main, charm class, illusion class",
)


def summon_seaside_raven(seaside_raven: DuelCard) -> DuelCard:
    return DuelCard(
        "Summon Seaside Raven",
        "ready spell",
        activated("main, exhaust, 3 basic", "Summon a Seaside Raven.", Summon(seaside_raven)),
        price="main",
    )


def summon_three_eyed_owl(three_eyed_owl: DuelCard) -> DuelCard:
    return DuelCard(
        "Summon Three-Eyed Owl",
        "ready spell",
        activated("main, exhaust, charm class", "Summon a Three-Eyed Owl.", Summon(three_eyed_owl)),
        price="main",
    )
