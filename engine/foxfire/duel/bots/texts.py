"""What a card's text is worth for as long as the card is in play, judged by its effects. See `worth.py` for the scale.

A new kind of effect may have a line in `ON_A_SPELL` and `ON_A_UNIT`. Without one it gets a middling value.
"""

from collections.abc import Iterable, Iterator

from foxfire.duel.bots.remembering import remembered
from foxfire.duel.effects import harm, pools, subjects, tokens, zones
from foxfire.duel.effects.base import Effect, If
from foxfire.duel.effects.parts import every_part, fields_of
from foxfire.duel.model.abilities import Ability, Selector
from foxfire.duel.model.cards import DuelCard

ON_A_SPELL: dict[type[Effect], int] = {
    harm.Damage: 18,
    harm.Wound: 18,
    harm.Heal: 10,
    harm.Prevent: 0,  # the tokens that it spends are counted
    tokens.AddStatus: 7,
    tokens.Boost: 12,
    tokens.GiveBypass: 12,
    pools.RollDie: 12,
    pools.TurnDice: 5,
    zones.Discard: 18,
    zones.DiscardFromHand: -2,
    zones.Draw: 4,
    zones.DrawOrSuffer: 4,
    zones.Mill: 6,
}
"""For each point of its amount, on a ready spell."""
ON_A_UNIT: dict[type[Effect], int] = {
    harm.Damage: 5,
    harm.DamageFoes: 4,
    harm.Wound: 5,
    harm.BanishAlly: 0,
    tokens.Boost: 1,
    tokens.Exhaust: 4,
    tokens.ExtraSideActions: 0,
    pools.DrainDie: 0,
    zones.DiscardFromHand: 6,
}
"""The same, in an ability that a unit can use again and again."""
KEYWORDS = {"Battle Advantage": 8, "Magic Guard": 4, "Bypass": 8, "Unit Guard": 0, "Spell Guard": 0}
TO_THE_ENEMY: dict[type[Effect], int] = {}
"""The most that an edition's own kind of effect can deal to the enemy Phoenixborn."""
SPEND_WOUNDS: set[type[Effect]] = set()
"""The kinds of effect by which a unit makes use of its own wounds."""

_SUMMONS = 30
_UNKNOWN_ON_A_SPELL = 10
_UNKNOWN_ON_A_UNIT = 4
_SELDOM = ("enters", "destroyed", "milled")
"""A unit that is already in play gets little more from an ability that waits for one of these."""


def typical(effect: Effect) -> int:
    """An effect's amount. It is 1 if it has none, and 2 if that depends on the board."""
    amount = getattr(effect, "amount", getattr(effect, "most", 1))
    return amount if isinstance(amount, int) else 2


def deeds(effects: Iterable[Effect]) -> Iterator[Effect]:
    """The effects that usually do something: not those that only steer others, nor those with a condition."""
    for effect in effects:
        inner = [part for part in fields_of(effect).values() if isinstance(part, Effect)]
        if isinstance(effect, If):
            inner = [effect.otherwise] if effect.otherwise else []
        elif not inner or hasattr(effect, "who") or hasattr(effect, "amount"):
            yield effect
        yield from deeds(inner)


def who_of(effect: Effect) -> object:
    """Whom an effect is done to, such as `subjects.target`, if it says."""
    return getattr(effect, "who", None)


def selector_of(ability: Ability, effect: Effect) -> Selector | None:
    """What may be picked for an effect, if it is done to a target or to a chosen card."""
    choices = [part.selector for part in every_part(ability.effects) if hasattr(part, "selector")]
    by_who = {subjects.target: ability.targets, subjects.second_target: ability.targets[1:], subjects.chosen: choices}
    return next((selectors[0] for who, selectors in by_who.items() if who is who_of(effect) and selectors), None)


def grows(card: DuelCard) -> bool:
    """Whether status tokens add to a unit's attack."""
    return card._attack_x is subjects.status_tokens


@remembered
def spends_wounds(card: DuelCard) -> bool:
    """Whether a unit has a use for its wounds."""
    return any(type(effect) in SPEND_WOUNDS for ability in card.abilities for effect in ability.effects)


@remembered
def dooms(alteration: DuelCard) -> bool:
    """Whether an alteration will destroy its unit."""
    return any(harm.Destroy(subjects.its_unit) in ability.effects for ability in alteration.abilities)


@remembered
def of_spell(card: DuelCard) -> int:
    """A ready spell, as it enters play. A dear summon is used less often."""
    if card.summons:
        return _SUMMONS - 2 * max(0, len(card._use.cost.dice) - 3 if card._use else 0)
    return max(1, sum(_on_a_spell(ability, deed) for ability in card.abilities for deed in deeds(ability.effects)))


def _on_a_spell(ability: Ability, deed: Effect) -> int:
    if isinstance(deed, harm.Damage | harm.Wound) and selector_of(ability, deed) is subjects.MY_UNIT:
        return -1 - 7 * typical(deed)
    return ON_A_SPELL.get(type(deed), _UNKNOWN_ON_A_SPELL) * typical(deed)


@remembered
def of_unit(card: DuelCard) -> int:
    """What a unit's text adds to its numbers."""
    return sum(_of_ability(card, ability) for ability in card.abilities if not card.is_spell)


def _of_ability(card: DuelCard, ability: Ability) -> int:
    if ability.timing == "static":
        return KEYWORDS.get(ability.name, _UNKNOWN_ON_A_UNIT if ability.name else 0)
    total = sum(_on_a_unit(card, ability, deed) for deed in deeds(ability.effects))
    return max(0, total - 4 * (card.attack or 0)) if ability.cost.exhaust else total  # it cannot also attack


def _on_a_unit(card: DuelCard, ability: Ability, deed: Effect) -> int:
    who, must = who_of(deed), ability.timing == "triggered" and not ability.optional
    if isinstance(deed, tokens.AddStatus):
        return 10 * typical(deed) * grows(card)
    if ability.when and ability.when.moment in _SELDOM:
        return 0
    if isinstance(deed, harm.Damage | harm.Wound) and who in (subjects.me, subjects.itself):
        return -42 * typical(deed) * (must and who is subjects.me)
    if isinstance(deed, harm.Destroy | zones.Discard) and who is subjects.itself:
        return -8
    if isinstance(deed, harm.Damage) and ability.timing == "free":
        return 12 * typical(deed)
    return ON_A_UNIT.get(type(deed), _UNKNOWN_ON_A_UNIT) * typical(deed)
