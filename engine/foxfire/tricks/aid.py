"""The powers' part of a player aid, and the cards that a rule book pictures."""

from collections.abc import Mapping, Sequence

from foxfire.tricks.cards import C, Deck


def power_sections(deck: Deck[C], rules_by_name: Mapping[str, Sequence[str]]) -> dict[str, Sequence[str]]:
    """A heading for each power of the deck, with the rules that are listed under its name, or else its main rule."""
    return {
        f"{deck.rank_list(power.name)} · {power.name}": (not power.is_home_made and rules_by_name.get(power.name))
        or (power.main_rule,)
        for power in deck.kinds
    }


def cards_by_rule(deck: Deck[C]) -> dict[str, list[C]]:
    """The cards of each power, by the id of its main rule."""
    return {power.main_rule: [card for card in deck.cards if power.is_on(card)] for power in deck.kinds}
