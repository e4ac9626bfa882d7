"""The Snakes in Silver: Maeoni Viper's deck."""

from foxfire.ashes.cards import AshesCard, unchanged
from foxfire.duel.cards import maeoni as shared
from foxfire.duel.effects import triggers as when
from foxfire.duel.effects.base import If, May
from foxfire.duel.effects.harm import BanishAlly, Cancel
from foxfire.duel.effects.pools import RollDie
from foxfire.duel.effects.subjects import (
    A_UNIT,
    focus,
    itself,
    me,
    status_tokens,
    target,
    that_unit,
)
from foxfire.duel.effects.tokens import AddStatus, Boost
from foxfire.duel.effects.zones import DiscardFromHand, Draw
from foxfire.duel.model.abilities import UNIT_GUARD, on_play, static, triggered
from foxfire.duel.model.card_set import ReadyMade

MAEONI = AshesCard(
    "Maeoni Viper",
    "phoenixborn",
    triggered(
        when.ATTACKERS_ARE_DECLARED,
        "After either player declares attackers, you may give a target unit +2 attack for this turn.",
        Boost(target, 2),
        targets=(A_UNIT,),
        name="Strike",
        price="exhaust, basic",
    ),
    life=22,
    battlefield=3,
    spellboard=4,
    reborn="changed",
    rulings="Strike comes before blockers or a guard are named.",
)

GILDER = AshesCard(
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
    attack=1,
    life=2,
    limit=5,
    reborn="changed",
)

SILVER_SNAKE = AshesCard(
    "Silver Snake",
    "conjuration",
    triggered(
        when.I_DESTROY_AN_ENEMY_UNIT,
        "When anything that you control destroys an enemy unit, it gets a status token, and an ally so destroyed is "
        "removed from the game.",
        AddStatus(itself),
        BanishAlly(that_unit),
        name="Consume",
        inexhaustible=True,
    ),
    static("X is the number of status tokens on it.", inexhaustible=True),
    attack=status_tokens,
    life=4,
    recover=3,
    limit=3,
    unique_to=MAEONI,
    reborn="changed",
    rulings="It gains nothing from your own units, from Illusion, from Fade Away or from a life bonus that ends.",
)

CALL_UPON_THE_REALMS = unchanged(shared.CALL_UPON_THE_REALMS)

EMPOWER = AshesCard(
    "Empower",
    "ready spell",
    triggered(
        when.ATTACKERS_ARE_DECLARED,
        "After either player declares attackers, you may give a target unit +1 attack for this turn. You may then "
        "draw a card and discard one. "
        "Focus 1: you may also roll one of your exhausted dice into your active pool.",
        Boost(target, 1),
        May("draw a card and then discard one", Draw(then=DiscardFromHand(me))),
        If(focus, May("roll an exhausted die", RollDie())),
        targets=(A_UNIT,),
        price="exhaust, basic",
    ),
    price="main, 2 natural class",
    reborn="changed",
    rulings="It comes before blockers or a guard are named, and can be used together with Strike.",
    house_note="The draw and the die are parts of the one paid effect.",
)

GOLDEN_VEIL = AshesCard(
    "Golden Veil",
    "reaction spell",
    on_play(
        "Play it when an opponent's spell, ability or dice power targets one of your units: cancel it.",
        Cancel(),
        when=when.MY_UNIT_IS_TARGETED_BY_THE_ENEMY,
    ),
    price="charm class, natural class",
    reborn="changed",
    rulings='It needs the word "target", so it cannot stop an alteration. It cancels the whole card or ability.',
)

HYPNOTIZE = unchanged(shared.HYPNOTIZE)


MOLTEN_GOLD = unchanged(
    shared.MOLTEN_GOLD,
    reborn="changed",
    rulings="This is not damage, so Redirect, Protect, Pain Link and Sympathy Pain cannot answer it.",
)

OPEN_MEMORIES = unchanged(shared.OPEN_MEMORIES, rulings="You do not show the card.")

REFRESH = unchanged(shared.REFRESH)

SUMMON_GILDER = unchanged(
    shared.summon_gilder(GILDER),
    rulings="The damage is dealt even if no Gilder can arrive. Golden Veil stops the Gilder too.",
)

SUMMON_SILVER_SNAKE = unchanged(shared.summon_silver_snake(SILVER_SNAKE), unique_to=MAEONI)

TRANSFER = unchanged(shared.TRANSFER, house_note="An exhausted alteration loses its text, but keeps its bonuses.")

DECK = ReadyMade(
    "The Snakes in Silver",
    MAEONI,
    dice={"charm": 5, "natural": 5},
    first_five=(CALL_UPON_THE_REALMS, EMPOWER, OPEN_MEMORIES, SUMMON_GILDER, SUMMON_SILVER_SNAKE),
    others=(GOLDEN_VEIL, HYPNOTIZE, MOLTEN_GOLD, REFRESH, TRANSFER),
)
