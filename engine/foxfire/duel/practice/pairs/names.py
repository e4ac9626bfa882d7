"""All that a question can name, what players call it, and the ways in which it can be used."""

from collections import Counter
from typing import NamedTuple

from foxfire.core.hooks.pairs import Role, Subject
from foxfire.duel import dice
from foxfire.duel.effects.subjects import MY_UNIT
from foxfire.duel.model.abilities import Ability
from foxfire.duel.model.card_set import CardSet
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.model.events import Event

AIMS = {
    "unit": ("unit", "creature", "minion", "ally", "conjuration", "guy"),
    "phoenixborn": ("phoenixborn", "pheonixborn", "pb", "hero", "face"),
}
EVERYDAY = (
    *("Abundance", "Consume", "Cursed", "Distract", "Empower", "Fear", "Gaze", "Overtime", "Protect", "Purge"),
    *("Refresh", "Seal", "Strengthen", "Strike", "Throw", "Transfer"),
    *("Armored", "Cover", "Mend", "Nightmare", "Peer", "Prey", "Resummon", "Undying"),
)
_NICKNAMES = {
    "Call Upon the Realms": ("Realms",),
    "Chant of Revenge": ("Chant",),
    "Golden Veil": ("Veil",),
    "Mist Typhoon": ("Typhoon",),
    "Molten Gold": ("Molten",),
    "One Hundred Blades": ("Hundred Blades", "100 Blades", "Blades"),
    "Redirect": ("Redirected",),
    "Reflections in the Water": ("Reflections",),
    "Screams of the Departed": ("Screams",),
    "Sleight of Hand": ("Sleight",),
    "Summon Sleeping Widows": ("Sleeping Widows", "Widows", "Summon Widows"),
    "Three-Eyed Owl": ("3 Eyed Owl",),
}
_ROLES: dict[str, Role] = {"reaction spell": "reaction", "phoenixborn": "player"}


class Use(NamedTuple):
    """One thing that a card or a die does. With no `ability`, it is a unit's attack."""

    name: str
    card: DuelCard | None
    ability: Ability | None

    def is_behind(self, event: Event) -> bool:
        """Whether something came from this use, in a position where only South has the card."""
        cause = event.cause
        if self.ability is None:
            return cause.kind == "attack" or event.moment == "declared"
        return cause.kind not in ("attack", "counter") and (self.ability.name or self.name) in cause.name


def subjects(card_set: CardSet) -> dict[Subject, tuple[Use, ...]]:
    """Each card with all its uses, and each dice power, attack and named ability with its one."""
    found: dict[Subject, tuple[Use, ...]] = {}
    uses = {card: _uses(card) for card in card_set}
    holders = Counter(use.name for card in card_set for use in uses[card])
    for card in card_set:
        role = "unit" if card.is_unit else _ROLES.get(card.kind, "other")
        is_aimed = role == "reaction" and any(target is not MY_UNIT for target in card._play.targets)
        found[Subject(card.name, role, card.rule, "", _spellings(card), is_aimed)] = uses[card]
        for use in uses[card]:
            if use.ability is None:
                found[Subject(use.name, "attack", card.rule, card.name)] = (use,)
            elif use.ability.name and holders[use.name] == 1 and use.name.lower() not in dice.KINDS:
                numbered = (use.ability.name,) if use.ability.name != use.name else ()
                spellings = (*numbered, *_NICKNAMES.get(use.name, ()))
                found[Subject(use.name, "other", card.rule, card.name, spellings)] = (use,)
    for kind, power in card_set.powers.items():
        use = Use(power.name, None, power)
        found[Subject(power.name, "other", power.rule, spellings=_power_spellings(kind))] = (use,)
    return found


def _uses(card: DuelCard) -> tuple[Use, ...]:
    abilities = [ability for ability in card.abilities if ability.timing in ("activated", "free", "triggered")]
    if card.is_spell and card.kind != "ready spell":
        abilities.insert(0, card._play)
    by_name = {ability._numbered[0]: ability for ability in reversed(abilities) if ability.name}
    uses = [
        Use(ability._numbered[0] or card.name, card, ability)
        for ability in abilities
        if not ability.name or by_name[ability._numbered[0]] is ability
    ]
    return (*uses, *([Use(f"{card}'s attack", card, None)] if card.is_unit else []))


def _spellings(card: DuelCard) -> tuple[str, ...]:
    words = card.split()
    short = []
    if card.kind == "phoenixborn":
        short.append(words[0])
    elif not card.is_spell and len(words) > 1:
        short.append(words[-1])
    elif card.kind == "ready spell" and words[0] == "Summon" and len(words) > 2:
        short.append(f"Summon {words[-1]}")
    return (*short, *_NICKNAMES.get(card.name, ()))


def _power_spellings(kind: str) -> tuple[str, ...]:
    """A picture alone will do for a power, unless a card is called that too."""
    picture = dice.symbol_of(dice.showing(kind, "power"))
    kinds = (kind, picture, dice.COLOURS[kind], *(["nature"] if kind == "natural" else []))
    endings = ("die", "dice", "power", "die power", "dice power")
    alone = [picture] if picture in ("frog", "goat") else []
    spellings = (f"{word} {ending}" for word in kinds for ending in endings)
    return (*(spelling for spelling in spellings if spelling != f"{kind} power"), *alone)
