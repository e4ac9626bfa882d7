"""The Cloudsea Siren: Saria Guideman's deck."""

from foxfire.ashes.cards import AshesCard, unchanged
from foxfire.duel.cards import saria as shared
from foxfire.duel.effects import triggers as when
from foxfire.duel.effects.base import Choose
from foxfire.duel.effects.harm import Damage, Wound
from foxfire.duel.effects.pools import ReadyDie
from foxfire.duel.effects.subjects import (
    A_PLAYER,
    A_UNIT,
    ENEMY_UNIT,
    UNIT_OR_PHOENIXBORN,
    itself,
    status_tokens,
    target,
)
from foxfire.duel.effects.tokens import AddStatus
from foxfire.duel.effects.zones import Discard, DiscardFromHand
from foxfire.duel.model import values
from foxfire.duel.model.abilities import (
    BATTLE_ADVANTAGE,
    MAGIC_GUARD,
    activated,
    on_play,
    static,
    triggered,
)
from foxfire.duel.model.card_set import ReadyMade
from foxfire.duel.model.events import Act
from foxfire.duel.model.position import Position

SARIA = unchanged(shared.SARIA)

SEASIDE_RAVEN = AshesCard(
    "Seaside Raven",
    "conjuration",
    BATTLE_ADVANTAGE,
    MAGIC_GUARD,
    attack=3,
    life=2,
    limit=2,
    unique_to=SARIA,
    reborn="changed",
    rulings="An opponent's alteration cannot be attached to it.",
)

THREE_EYED_OWL = AshesCard(
    "Three-Eyed Owl",
    "conjuration",
    activated(
        "main, exhaust",
        "A target player discards a card of their choice from hand.",
        DiscardFromHand(target),
        targets=(A_PLAYER,),
        name="Memory Drain 1",
    ),
    attack=1,
    life=2,
    limit=5,
    reborn="changed",
)

ABUNDANCE = unchanged(
    shared.ABUNDANCE, house_note="You choose first. Each player's damage is one hit, and you put the hits in order."
)

ENCHANTED_VIOLINIST = AshesCard(
    "Enchanted Violinist",
    "ally",
    triggered(
        when.THE_ENEMY_DISCARDS_FROM_THE_PILE,
        "After your opponent discards from their draw pile, you may pay to put 1 wound on a target unit.",
        Wound(target, 1),
        targets=(A_UNIT,),
        name="Song of Sorrow",
        price="basic",
    ),
    price="main, basic",
    attack=1,
    life=2,
    reborn="changed",
    errata=True,
    house_note="Meditating from the draw pile sets it off, once for each meditation.",
)

HIDDEN_POWER = AshesCard(
    "Hidden Power",
    "action spell",
    on_play("Two of your exhausted dice become active, on any faces.", ReadyDie(), ReadyDie()),
    price="main, illusion class",
    reborn="changed",
    rulings="The die that paid for it may be one of the two.",
)

PURGE = unchanged(shared.PURGE)

ROSE_FIRE_DANCER = unchanged(shared.ROSE_FIRE_DANCER)


SEAL = unchanged(shared.SEAL)


def _its_attack(position: Position, act: Act) -> int:
    return values.attack(position, position.pieces[act.chosen])


STRANGE_COPY = AshesCard(
    "Strange Copy",
    "action spell",
    on_play(
        "It goes to your battlefield. Choose an enemy unit: this gets a status token for each point of that unit's "
        "attack.",
        Choose(ENEMY_UNIT, AddStatus(itself, _its_attack)),
        inexhaustible=True,
    ),
    static(
        "In play it is an ally, X is the number of its status tokens, and nothing can attach to it.", inexhaustible=True
    ),
    triggered(
        when.THE_ROUND_ENDS, "Discard it when the round ends.", Discard(itself), name="Fleeting", inexhaustible=True
    ),
    price="main, 2 illusion class",
    attack=status_tokens,
    life=status_tokens,
    becomes_ally=True,
    reborn="changed",
    rulings="It arrives as a spell, so Gaze does not see it.",
    house_note="With no token it is destroyed at once. Out of play it is an action spell again.",
)

SUMMON_SEASIDE_RAVEN = unchanged(shared.summon_seaside_raven(SEASIDE_RAVEN), unique_to=SARIA)

SUMMON_THREE_EYED_OWL = unchanged(shared.summon_three_eyed_owl(THREE_EYED_OWL))

SYMPATHY_PAIN = AshesCard(
    "Sympathy Pain",
    "reaction spell",
    on_play(
        "Play it when your Phoenixborn receives damage: 3 damage to a target unit or Phoenixborn.",
        Damage(target, 3),
        targets=(UNIT_OR_PHOENIXBORN,),
        when=when.I_RECEIVE_DAMAGE,
    ),
    price="2 charm class",
    reborn="changed",
    errata=True,
    rulings="It resolves before your own damage becomes wounds. Being dealt 0 damage does not allow it.",
)

DECK = ReadyMade(
    "The Cloudsea Siren",
    SARIA,
    dice={"charm": 5, "illusion": 5},
    first_five=(ABUNDANCE, PURGE, ROSE_FIRE_DANCER, SUMMON_SEASIDE_RAVEN, SUMMON_THREE_EYED_OWL),
    others=(ENCHANTED_VIOLINIST, HIDDEN_POWER, SEAL, STRANGE_COPY, SYMPATHY_PAIN),
)
