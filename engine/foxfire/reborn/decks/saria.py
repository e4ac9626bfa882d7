"""The Cloudsea Siren: Saria Guideman's deck."""

from foxfire.duel.cards import saria as shared
from foxfire.duel.effects import triggers as when
from foxfire.duel.effects.base import Choose, If, May
from foxfire.duel.effects.harm import Damage, Destroy
from foxfire.duel.effects.pools import TurnDice
from foxfire.duel.effects.subjects import A_PLAYER, ENEMY_UNIT, MY_UNIT, chosen, focus, opponent, target
from foxfire.duel.effects.zones import DiscardFromHand, Draw, Mill
from foxfire.duel.model import values
from foxfire.duel.model.abilities import Selector, activated, on_play, triggered
from foxfire.duel.model.card_set import ReadyMade
from foxfire.duel.model.events import Act
from foxfire.duel.model.position import Piece, Position
from foxfire.reborn.cards import RebornCard, retimed, unchanged
from foxfire.reborn.effects.hands import BothDrawOrSuffer, Peer
from foxfire.reborn.effects.steering import MayPay
from foxfire.reborn.effects.subjects import UNIT_BUT_THE_CHOSEN
from foxfire.reborn.effects.units import Copy
from foxfire.reborn.keywords import QUICK_STRIKE

SARIA = unchanged(retimed(shared.SARIA, May("draw a card", Draw(then=Mill(target)))))


def _has_little_life(position: Position, act: Act, piece: Piece) -> bool:
    return piece.card.is_unit and values.life(position, piece) <= 2


SEASIDE_RAVEN = RebornCard(
    "Seaside Raven",
    "conjuration",
    triggered(
        when.IT_ENTERS,
        "When it comes into play, you may destroy a target unit with a life of 2 or less.",
        Destroy(target),
        targets=(Selector("a unit with a life of 2 or less", _has_little_life),),
        name="Prey 2",
        optional=True,
    ),
    QUICK_STRIKE,
    attack=3,
    life=2,
    limit=1,
    unique_to=SARIA,
    rulings="Wounds do not lower a unit's life. Prey may take a unit on either side, even the Raven.",
)

THREE_EYED_OWL = RebornCard(
    "Three-Eyed Owl",
    "conjuration",
    triggered(
        when.IT_ENTERS,
        "When it comes into play, look at a random card of your opponent's hand.",
        Peer(opponent),
        name="Peer 1",
    ),
    triggered(
        when.THE_PREPARE_PHASE_ENDS,
        "When the Prepare phase ends, your opponent discards a card of their choice from hand.",
        DiscardFromHand(opponent),
        name="Memory Drain 1",
    ),
    attack=0,
    life=2,
    limit=2,
    errata=True,
    rulings="Each unexhausted Owl drains. As printed in 2021, there were three Owls, they had no Peer, and Memory "
    "Drain took a main action.",
)
THREE_EYED_OWL_2021 = RebornCard(
    "Three-Eyed Owl",
    "conjuration",
    activated(
        "main, exhaust",
        "A target player discards a card of their choice from hand.",
        DiscardFromHand(target),
        targets=(A_PLAYER,),
        name="Memory Drain 1",
    ),
    attack=0,
    life=2,
    limit=3,
)

ABUNDANCE = unchanged(
    retimed(shared.ABUNDANCE, BothDrawOrSuffer(shield=focus)),
    rulings="Both players choose before either draws. Each missing card is a hit of 1 by itself, so Redirect moves "
    "only one. It is damage, not fatigue.",
    house_note="You put the hits in order.",
)


def _target_is_gone(position: Position, act: Act) -> bool:
    return not target(position, act)


ENCHANTED_VIOLINIST = RebornCard(
    "Enchanted Violinist",
    "ally",
    activated(
        "side, exhaust",
        "1 damage to a target enemy unit. If that destroys it, your opponent discards the top card of their draw pile.",
        Damage(target, 1, then=If(_target_is_gone, Mill(opponent))),
        targets=(ENEMY_UNIT,),
        name="Song of Sorrow",
    ),
    price="main, charm class",
    attack=1,
    life=1,
    recover=1,
)

HIDDEN_POWER = RebornCard(
    "Hidden Power",
    "action spell",
    on_play("Draw a card. Turn five of your active dice to any faces.", Draw(), TurnDice(5)),
    price="main, illusion class",
)

PURGE = unchanged(
    retimed(
        shared.PURGE,
        Mill(target),
        If(focus, MayPay("basic", "make them discard one more", Mill(target))),
        other_cost=None,
    ),
    rulings="You decide on the extra die once you have seen the first card.",
)

ROSE_FIRE_DANCER = unchanged(shared.ROSE_FIRE_DANCER)

SEAL = unchanged(
    retimed(shared.SEAL, If(target, shared.SEAL.abilities[0].effects[0])),  # the player is named before the spell
    rulings="An exhausted spell gets a further token. It does nothing to an enemy spell with Spell Guard.",
)

STRANGE_COPY = RebornCard(
    "Strange Copy",
    "reaction spell",
    on_play(
        "Play it after your opponent declares attackers: for this turn, one of your units has the name, printed "
        "abilities and printed values of another target unit.",
        Choose(MY_UNIT, Copy(chosen, target)),
        targets=(UNIT_BUT_THE_CHOSEN,),
        when=when.THE_ENEMY_HAS_DECLARED_ATTACKERS,
    ),
    price="illusion power",
    parallel=("illusion power", "sympathy power"),
    rulings="An X is copied as it is then. The other unit may be on either side, and may be exhausted.",
)

SUMMON_SEASIDE_RAVEN = unchanged(shared.summon_seaside_raven(SEASIDE_RAVEN), unique_to=SARIA)

SUMMON_THREE_EYED_OWL = unchanged(shared.summon_three_eyed_owl(THREE_EYED_OWL))


def _is_an_enemy(position: Position, act: Act, piece: Piece) -> bool:
    return piece.seat != act.seat and not piece.card.is_spell


SYMPATHY_PAIN = RebornCard(
    "Sympathy Pain",
    "reaction spell",
    on_play(
        "Play it after your opponent's attack, spell, ability or dice power wounds your Phoenixborn: 2 damage to a "
        "target enemy unit or Phoenixborn.",
        Damage(target, 2),
        targets=(Selector("an enemy unit or Phoenixborn", _is_an_enemy),),
        when=when.THE_ENEMY_HAS_WOUNDED_ME,
    ),
    price="charm power",
    parallel=("charm power", "sympathy power"),
    rulings="It is too late if those wounds are lethal. It does not answer fatigue or your own effects.",
)

DECK = ReadyMade(
    "The Cloudsea Siren",
    SARIA,
    dice={"charm": 5, "illusion": 5},
    first_five=(ABUNDANCE, PURGE, ROSE_FIRE_DANCER, SUMMON_SEASIDE_RAVEN, SUMMON_THREE_EYED_OWL),
    others=(ENCHANTED_VIOLINIST, HIDDEN_POWER, SEAL, STRANGE_COPY, SYMPATHY_PAIN),
)
