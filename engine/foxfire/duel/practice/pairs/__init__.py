"""How two cards meet. Every verdict here is found by playing the cards, and none is written out.

Like all shared code, this cites the first edition's rules, and a verdict has the edition's own in their place.
"""

from foxfire.core.game import AnyGame
from foxfire.core.hooks.pairs import Opening, Pairs, Subject, Verdict
from foxfire.duel.model.card_set import card_set_of
from foxfire.duel.practice.pairs import fights, names, together
from foxfire.duel.practice.pairs.reactions import Reactions


def pairs(game: AnyGame) -> Pairs:
    """The hook, for one rule set."""
    card_set = card_set_of(game)
    uses = names.subjects(card_set)
    everyday = [subject.name for subject in uses if subject.name in names.EVERYDAY]
    reactions = Reactions(game)

    def verdict(first: Subject, second: Subject) -> Verdict | None:
        found = played_out(first, second)
        successors = card_set.edition.successors
        return found and found._replace(rules=tuple(dict.fromkeys(successors.get(id, id) for id in found.rules)))

    def played_out(first: Subject, second: Subject) -> Verdict | None:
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

    return Pairs(tuple(uses), verdict, opening, names.AIMS, everyday)
