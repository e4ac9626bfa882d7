"""A player is a level's name, a bot, or a plain function from a view to a move. Whatever takes one reads it here."""

from collections.abc import Callable
from traceback import walk_tb
from typing import Any

from foxfire.core.bots import Bot
from foxfire.core.errors import FoxfireError, IllegalMove, NotationError, PowerError, quoted
from foxfire.core.game import AnyGame
from foxfire.core.state import AnyState
from foxfire.core.words import Move, listed

Player = str | Bot[Any] | Callable[[Any], str]

LONGEST_COMPLAINT = 200


class PlayerError(FoxfireError):
    """A player raised an error, or did not give a legal move."""


class FunctionBot(Bot[Any]):
    """A plain function, as a bot. It is asked even when there is only one move."""

    def __init__(self, function: Callable[[Any], Any]) -> None:
        super().__init__(0)
        self.function = function

    def choose(self, view: Any) -> Move:
        move: Move = self.function(view)
        return move


def as_bot(player: Player, game: AnyGame, seed: int) -> Bot[Any]:
    """The bot that makes a player's moves in the game with this seed, from which a level takes its own."""
    if isinstance(player, str):
        return game.bot(player, seed)
    if isinstance(player, type):
        raise FoxfireError(f"{player.__name__} is a class. A player is one of its objects: {player.__name__}().")
    if hasattr(player, "choose"):
        return player  # type: ignore[return-value]
    if callable(player):
        return FunctionBot(player)
    levels = listed(map(repr, game.bots), "or")
    raise FoxfireError(
        f"A player is a level ({levels}), a bot, or a function from a view to a move, not {quoted(player)}."
    )


def name_of(player: Player, game: AnyGame) -> str:
    """What to call a player: by its level, its function or its class."""
    if isinstance(player, str):
        return player
    if isinstance(player, FunctionBot):
        player = player.function
    level = next((level for level, kind in game.bots.items() if type(player) is kind), None)
    return level or str(getattr(player, "__name__", type(player).__name__)).strip("<>")


def checked_move(bot: Bot[Any], state: AnyState, name: str) -> Move:
    """The legal move that a bot makes for the seat to act. If it makes none, a `PlayerError` says why."""
    view = state.view(state.to_act)
    try:
        answer: object = bot.choose(view)
    except PowerError:  # The player only tried a move in its head. It is the power that failed.
        raise
    except (Exception, SystemExit) as error:
        complaint = PlayerError(f"{name} stopped with {_described(error, bot)}")
        raise complaint.with_traceback(error.__traceback__) from error
    if answer is None:
        raise PlayerError(f"{name} returned None, which is not a move. Is a `return` missing?")
    if not isinstance(answer, str):
        raise PlayerError(f"{name} returned {quoted(answer)}, which is not a move. Return one of view.legal_moves().")
    try:
        move = state.read_move(answer)
    except (NotationError, IllegalMove) as error:
        raise PlayerError(f"{name} returned {quoted(answer)}, which is not a move. {error}") from None
    if move not in state.legal_moves():
        raise PlayerError(f"{name} chose {quoted(answer)}, which is forbidden. {state.why_not(move)}")
    return move


def _described(error: BaseException, bot: Bot[Any]) -> str:
    """An error in a line, with the last place where it passed through the player's own function."""
    code = getattr(bot.function if isinstance(bot, FunctionBot) else bot.choose, "__code__", None)
    lines = [line for frame, line in walk_tb(error.__traceback__) if frame.f_code is code]
    where = f" on line {lines[-1]}" if lines and code is not Bot.choose.__code__ else ""
    return f"{type(error).__name__}{where}: {str(error)[:LONGEST_COMPLAINT]}".removesuffix(": ")
