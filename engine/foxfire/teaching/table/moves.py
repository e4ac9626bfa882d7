"""What a table adds to a game's moves: shortcuts, and the moves that it makes for a player unasked."""

from foxfire.core.state import AnyState


def unasked_move(state: AnyState) -> str | None:
    """The move that a table would now make for the player, if any: the only one, or a routine choice."""
    if state.is_over:
        return None
    view = state.view(state.to_act)
    move = state.rule_set.automatic(view) or state.rule_set.suggested(view)
    return move and str(move)


def forced_move(state: AnyState) -> str | None:
    """The move, if any, that anybody can see is the only one. Making it for an absent player gives nothing away."""
    game, view = state.rule_set, state.view(state.to_act)
    move = None if game.is_secret(state.public_view()) else game.automatic(view) or game.forced(view)
    return move and str(move)


def shortcut_moves(state: AnyState, name: object) -> tuple[str, ...]:
    """The moves of the shortcut of this name, or none if there is no such shortcut now."""
    offered = () if state.is_over else state.rule_set.shortcuts(state.view(state.to_act))
    return next((shortcut.moves for shortcut in offered if shortcut.name == name), ())


def play_move_or_shortcut(state: AnyState, move: str) -> AnyState:
    return state.play(*(shortcut_moves(state, move) or [move]))
