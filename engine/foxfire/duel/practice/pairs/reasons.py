"""Why a reaction could not be played: what a use was seen to do, beside what the reaction waits for."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from foxfire.duel import book
from foxfire.duel.effects import triggers
from foxfire.duel.effects.harm import DIRECT
from foxfire.duel.flow.casting import TARGET
from foxfire.duel.flow.leaving import LEAVE
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.practice.pairs.names import Use
from foxfire.duel.practice.pairs.playing import Played


class Reason(NamedTuple):
    """A sentence, and the rule behind it."""

    text: str
    rule: str


def why_not(reaction: DuelCard, name: str, tried: Mapping[Use, Sequence[Played]], only_telling: bool) -> list[Reason]:
    """The reason for each use that comes near. If none does, the plain one for them all, unless `only_telling`."""
    telling = [reason for use, trials in tried.items() if (reason := _near_miss(reaction, use, trials))]
    if telling or only_telling:
        return list(dict.fromkeys(telling))
    who = title(next(iter(tried)), name)
    if _moment(reaction) == "targeted":
        return [Reason(f"It needs the word “target”, used of one of your units, and {who} has no target.", TARGET.id)]
    if _moment(reaction) == "declared":
        text = f"It waits for your opponent to declare attackers, and {who} is not an attack."
    elif _moment(reaction) == "wounded":
        text = f"It waits for your opponent to wound your Phoenixborn, and {who} itself does not."
    elif waits_for_damage(reaction):
        text = f"It waits for damage to your Phoenixborn, and {who} itself deals none."
    else:
        text = f"It waits for one of your units to be destroyed, and {who} itself destroys none."
    return [Reason(text, book.REACTION.id)]


def title(use: Use, name: str = "") -> str:
    """What a sentence calls a use, or the card of this `name` that has it."""
    return (name or use.name) if use.card else f"the {use.name}"


def waits_for_damage(reaction: DuelCard) -> bool:
    """Whether it answers damage to its player's Phoenixborn."""
    return _moment(reaction) in ("would be dealt", "dealt", "received", "wounded")


def _moment(reaction: DuelCard) -> str:
    return reaction._play.when.moment if reaction._play.when else ""


def _near_miss(reaction: DuelCard, use: Use, trials: Sequence[Played]) -> Reason | None:
    who = title(use)
    who = who[0].upper() + who[1:]
    if _moment(reaction) == "declared":
        return None
    if use.ability and use.ability.when and use.ability.when.moment == "round ends":
        if _moment(reaction) == "targeted":
            return None
        return Reason(f"{who} acts when the round ends, and no reaction spell can be played then.", "ASH-ROUNDEND")
    if _moment(reaction) == "targeted":
        return _not_targeting(use, who)
    if use.ability is None and trials[0].cites(book.GAP_ZERO.id):
        return Reason(f"With an attack of 0, {use.card} deals no damage unless something adds to it.", book.GAP_ZERO.id)
    if not waits_for_damage(reaction):
        if any(_is_sent_back(played) for played in trials):
            return Reason(f"{who} makes a unit leave play, which is not destroying it.", LEAVE.id)
        return None
    events = [seen.event for played in trials for seen in played.sightings if use.is_behind(seen.event)]
    damaged = [event.piece for event in events if event.moment == _taking_damage(reaction)]
    if any(not piece.card.is_unit for piece in damaged):
        if _moment(reaction) == "wounded":
            return Reason(f"{who} damages only its own player, and {reaction} answers an opponent.", reaction.rule)
        if reaction._play.when in (triggers.I_RECEIVE_ATTACK_DAMAGE, triggers.I_AM_HIT_WHILE_GUARDING):
            return Reason(f"{who} can damage a Phoenixborn, but that is not damage from an attack.", reaction.rule)
        return Reason(f"{who} reaches your Phoenixborn only when you have no unit to take the damage.", reaction.rule)
    if damaged:
        return Reason(f"{who} damages only units, and {reaction} needs damage to your Phoenixborn.", reaction.rule)
    if use.ability and any(_places_wounds(use, played) for played in trials):
        if _moment(reaction) == "wounded":
            return Reason(f"{who} wounds only units, and {reaction} needs wounds on your Phoenixborn.", reaction.rule)
        return Reason(f"{who} places wounds, and that is not damage.", DIRECT.id)
    return None


def _taking_damage(reaction: DuelCard) -> str:
    """The moment at which a card has taken damage, in the edition of this reaction."""
    return "dealt" if _moment(reaction) in ("dealt", "wounded") else "received"


def _places_wounds(use: Use, played: Played) -> bool:
    return played.cites(DIRECT.id) and bool(use.ability and "wound" in use.ability.text)


def _is_sent_back(played: Played) -> bool:
    moments = [seen.event.moment for seen in played.sightings]
    return "left" in moments and "destroyed" not in moments


def _not_targeting(use: Use, who: str) -> Reason | None:
    if use.ability is None:
        return Reason("An attack is not a spell, an ability or a dice power, and cannot be cancelled.", TARGET.id)
    if use.card and use.card._hosts and use.ability.timing == "played":
        return Reason(f"{who} attaches to a unit, and attaching is not targeting.", book.ALTERATION.id)
    if use.ability.targets:
        words = use.ability.targets[0].words.replace("a friendly unit", "its own player's unit")
        return Reason(f"{who} targets only {words}, and never one of your units.", TARGET.id)
    if use.ability.name:
        return Reason(f"{who} does not say “target”.", TARGET.id)
    return None
