"""Reading what the experiments are given. Anything wrong is refused before a game is played."""

from collections.abc import Mapping
from types import ModuleType
from typing import Any

from foxfire.core import registry
from foxfire.core.chance import pick_seed
from foxfire.core.checks import whole_number
from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.game import AnyGame, Game
from foxfire.core.hooks.forms import Sheet
from foxfire.core.players import Player, as_bot, name_of

MOST_GAMES = 1_000_000

GameName = AnyGame | ModuleType | str
TwoPlayers = Player | tuple[Player, Player] | list[Player] | Mapping[str, Player]


def read_game(game: GameName) -> AnyGame:
    """The rules that a module, a name or a `Game` stands for."""
    found = registry.game(game) if isinstance(game, str) else getattr(game, "GAME", game)
    if not isinstance(found, Game):
        raise FoxfireError(f'A game is a module such as fox, a name such as "fox", or a variant, not {quoted(game)}.')
    return found


def with_usual_decks(game: AnyGame, options: Mapping[str, Any]) -> dict[str, Any]:
    """The options of a new game. Unless they name others, a variant is played with decks that have its cards."""
    usual = game.options(Sheet({})) if game.house_rules and game.deck_questions else {}
    return {**usual, **options}


def read_games(games: int) -> int:
    """How many games to play."""
    return whole_number("games", games, 1, MOST_GAMES)


def first_deal(seed: int | None) -> int:
    """The seed of an experiment's first deal. The others follow it, and two experiments' seeds share no deal."""
    return MOST_GAMES * (pick_seed() % 10**6 if seed is None else pick_seed(seed))


def read_players(players: Any, game: AnyGame) -> dict[str, Player]:
    """Players by name, from a dict or a list. One in a list is named after its level or its function."""
    if not isinstance(players, Mapping | tuple | list):
        raise FoxfireError(
            f'Give the players by name, as in {{"mine": choose, "box": "casual"}}, not {quoted(players)}.'
        )
    given = list(players.values() if isinstance(players, Mapping) else players)
    for player in given:
        as_bot(player, game, 0)
    names = list(map(str, players)) if isinstance(players, Mapping) else [name_of(player, game) for player in given]
    if len(set(names)) < len(names):
        names = [f"{name} (player {number})" for number, name in enumerate(names)]
    return dict(zip(names, given, strict=True))


def read_two_players(players: TwoPlayers, game: AnyGame) -> dict[str, Player]:
    """Two players by name. One alone plays both seats."""
    both = players if isinstance(players, Mapping | tuple | list) else (players, players)
    if len(both) != 2:
        raise FoxfireError(f"A game has two players, not {len(both)}. For more, use foxfire.tournament.")
    return read_players(both, game)
