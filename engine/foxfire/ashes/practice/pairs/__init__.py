"""How two cards meet. Every verdict here is found by playing the cards, and none is written out."""

from foxfire.ashes.practice.pairs import fights, names, together
from foxfire.ashes.practice.pairs.reactions import Reactions
from foxfire.core.game import AnyGame
from foxfire.core.hooks.pairs import Opening, Pairs, Subject, Verdict
from foxfire.duel.model.card_set import card_set_of


def pairs(game: AnyGame) -> Pairs:
    """The hook, for one rule set."""
    card_set = card_set_of(game)
    uses = names.subjects(card_set)
    reactions = Reactions(game)

    def verdict(first: Subject, second: Subject) -> Verdict | None:
        if first.role == "reaction":
            return reactions.verdict(card_set.card(first.name), second.name, uses[second])
        if first.role == second.role == "unit":
            return fights.verdict(game, card_set.card(first.name), card_set.card(second.name))
        return None

    def opening(first: Subject, second: Subject) -> Opening:
        if first.role == "reaction":
            return reactions.opening(card_set.card(first.name), uses[second])
        if first.role == second.role == "unit":
            return fights.opening(game, card_set.card(first.name), card_set.card(second.name))
        return together.opening(game, uses[first][0], uses[second][0])

    return Pairs(tuple(uses), verdict, opening, names.AIMS, names.EVERYDAY)
