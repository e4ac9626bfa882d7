"""A game of Ashes in one line."""

from foxfire.duel.state import DuelState


def standing(state: DuelState) -> str:
    """The round, and each side's deck and the life that it has left."""
    view = state.public_view()
    decks = state.history.start.options.get("decks", ("", ""))
    sides = []
    for side, deck in zip(view.players, decks, strict=True):
        phoenixborn = side.phoenixborn
        own_deck = "" if isinstance(deck, str) else "own deck, "
        sides.append(f"{phoenixborn.card} ({own_deck}{max(phoenixborn.life - phoenixborn.wounds, 0)} life)")
    return f"{'Set-up' if view.phase == 'setup' else f'Round {view.round}'} · {' against '.join(sides)}"
