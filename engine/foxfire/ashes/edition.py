"""The first edition's own steps."""

from foxfire.duel.model.edition import Edition


class FirstEdition(Edition):
    """Ashes as the rulebook of 2015 and its FAQ have it."""

    title = "Ashes, first edition (2015)"
    box = "first-edition core set"
    a_deck = "an ashes.Deck"
