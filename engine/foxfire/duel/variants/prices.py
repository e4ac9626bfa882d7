"""The costs that a variant may change: that of playing a card, and that of using its ability.

Only the dice and the kind of action can change. The rest of a cost is what stops a card from being used for ever.
"""

import re
from collections import Counter
from dataclasses import replace

from foxfire.core.errors import FoxfireError, quoted
from foxfire.duel.dice import BASIC, POOL_SIZE, Dice
from foxfire.duel.model.abilities import Ability
from foxfire.duel.model.cards import DuelCard, changed
from foxfire.duel.model.costs import Cost, cost, tallied, with_count

COST, ABILITY_COST = "cost", "ability_cost"
_LONGEST = 200


def costs_of(card: DuelCard) -> dict[str, Cost]:
    """The costs that a card has, by their keys in a variant."""
    found = {} if card.kind in ("phoenixborn", "conjuration") else {COST: card.cost}
    ability = priced_ability(card)
    return found | ({ABILITY_COST: ability.cost} if ability else {})


def priced_ability(card: DuelCard) -> Ability | None:
    """The first of a card's abilities that has a cost of its own."""
    return next((text for text in card.abilities if text.timing != "played" and text.cost != Cost()), None)


def fewest_dice(key: str, usual: Cost) -> int:
    """An ability whose only cost is dice keeps one, or two cards could answer each other without end."""
    return int(key == ABILITY_COST and usual._replace(dice=()) == Cost())


def read_cost(key: str, given: object, usual: Cost) -> Cost:
    """A cost from its words, or from a number of dice. Whatever is not dice stays as usual unless it is named."""
    if isinstance(given, str) and (number := re.fullmatch(r" *(\d{1,2})( dice| die)? *", given.lower())):
        given = int(number[1])
    if type(given) is int and 0 <= given <= POOL_SIZE:
        new = with_dice(usual, given)
    elif isinstance(given, str) and len(given) <= _LONGEST:
        new = _from_words(key, given, usual)
    else:
        raise FoxfireError(
            f"{key} is a text such as 'main, natural class, 2 basic', or a number of dice from 0 to {POOL_SIZE}, "
            f"not {quoted(given)}."
        )
    if len(new.dice) < fewest_dice(key, usual):
        raise FoxfireError(f"{key} needs at least one die, or the ability could be used without end.")
    return usual if _in_order(usual.dice) == _in_order(new.dice) and new.main == usual.main else new


def with_dice(usual: Cost, count: int) -> Cost:
    """A cost of so many dice: basic symbols are added, or the lowest symbols taken away."""
    return usual._replace(dice=_in_order((*usual.dice, *[BASIC] * count)[:count]))


def _from_words(key: str, text: str, usual: Cost) -> Cost:
    tidy = re.sub(r" action\b|(?<=discard) 1\b|^nothing$", "", " ".join(text.lower().split()))
    items = [item.strip() for item in tidy.split(",")]
    if sum(with_count(item)[0] for item in items) > 2 * POOL_SIZE or len(cost(", ".join(items)).dice) > POOL_SIZE:
        raise FoxfireError(f"{key} can have at most {POOL_SIZE} dice, which is all that a player has.")
    named = cost(", ".join(items))
    if named.main + named.side > usual.main + usual.side:
        takes = "one action, main or side" if usual.main or usual.side else "no action"
        raise FoxfireError(f"{key} takes {takes}.")
    if named.exhaust > usual.exhaust or named.discard not in (0, usual.discard):
        raise FoxfireError(f"{key} is usually '{written(usual)}'. Only its dice and its kind of action can change.")
    new = usual._replace(dice=_in_order(named.dice))
    return new._replace(main=named.main, side=named.side) if named.main or named.side else new


def _in_order(dice: Dice) -> Dice:
    return tuple(sorted(dice, key=lambda symbol: (-symbol.rank, symbol)))


def written(price: Cost) -> str:
    """A cost as a card declares it."""
    words = [word for word in ("main", "side", "exhaust", "discard") for _ in range(getattr(price, word))]
    return ", ".join([*words, *tallied(price.dice)])


def with_cost(card: DuelCard, key: str, price: Cost) -> DuelCard:
    """A card with one of its costs changed, and its text true of that."""
    if key == COST:
        return changed(card, price=written(price))
    old = priced_ability(card)
    return changed(card, abilities=[_repriced(text, price) if text is old else text for text in card.abilities])


def _repriced(ability: Ability, price: Cost) -> Ability:
    text, other = ability.text, ability.other_cost
    if ability.focus_discount:
        text = f"{text.partition(' Focus ')[0]} Each level of Focus takes one die off the cost, the highest first."
    if other:
        usual, dice = Counter(ability.cost.dice), Counter(other.cost.dice)
        is_surcharge = usual <= dice
        paid = (*price.dice, *(dice - usual).elements()) if is_surcharge else other.cost.dice
        other = other._replace(cost=price._replace(dice=_in_order(paid)))
    return replace(ability, cost=price, text=text, other_cost=other)
