"""Every player meets every other, on the same deals."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, combinations_with_replacement
from statistics import fmean
from typing import Any

from foxfire.core.errors import FoxfireError
from foxfire.core.players import Player
from foxfire.lab.arguments import MOST_GAMES, GameName, first_deal, read_game, read_games, read_players
from foxfire.lab.estimates import Estimate, Tally, by_deal, share
from foxfire.lab.playing import USUAL_MOST_MOVES, Referee
from foxfire.lab.reports import Figures, Part, Ranges, amount, interval
from foxfire.lab.series import Row, Seating, Series

MOST_PLAYERS = 60


def tournament(
    game: GameName,
    players: Mapping[str, Player] | Sequence[Player],
    games: int = 100,
    seed: int | None = 0,
    *,
    most_moves: int = USUAL_MOST_MOVES,
    **options: Any,
) -> "Tournament":
    """Play `games` games between each two of the players, as `simulate` does. Every match has the same deals.

    In a cooperative game, each player partners every other and a copy of itself, and is ranked by its teams' wins.
    """
    rules = read_game(game)
    named = read_players(players, rules)
    if not 2 <= len(named) <= MOST_PLAYERS:
        raise FoxfireError(f"A tournament has 2 to {MOST_PLAYERS} players, not {len(named):,}.")
    pairings = combinations_with_replacement if rules.is_cooperative else combinations
    matches = list(pairings(range(len(named)), 2))
    if read_games(games) * len(matches) > MOST_GAMES:
        raise FoxfireError(f"{len(matches):,} matches of {games:,} games is more than {MOST_GAMES:,} games in all.")
    results = Tournament(Referee(rules, options, most_moves), named, first_deal(seed))
    results._play(matches, games)
    return results


class Tournament(Series):
    """What `tournament` returns. It draws itself in a notebook."""

    @property
    def wins(self) -> dict[str, int]:
        """How many games each player won, by name, in the order given."""
        return dict(zip(self.names, self._count_wins(), strict=True))

    @property
    def standings(self) -> dict[str, Estimate]:
        """Each player's share of its games, with a 95% interval, the best first. One with no result yet is left out."""
        shares = {name: self._share(player) for player, name in enumerate(self.names) if any(self._results(player))}
        return dict(sorted(shares.items(), key=lambda entry: -entry[1].value))

    def share(self, name: str, other: str) -> Estimate:
        """One player's share of the games that it played with another."""
        player, opponent = self._number(name), self._number(other)
        theirs = (row for row in self._decided() if {row["first"], row["second"]} == {player, opponent})
        return share((row["seed"], self._result(row, player)) for row in theirs)

    def _number(self, name: str) -> int:
        if name not in self.names:
            raise FoxfireError(f"There is no player {name!r}. The players are: {', '.join(self.names)}.")
        return self.names.index(name)

    def _columns(self, name: str, by_seat: tuple[int, int], seating: Seating) -> Row:
        return {f"{name}_south": by_seat[0], f"{name}_north": by_seat[1]}

    def _findings(self) -> Iterator[Part]:
        standings, wins = self.standings, self.wins
        if self.game.is_cooperative:
            yield "Each player partnered every other, and a copy of itself. Its share is that of its teams' games."
        rows = [[name, f"{wins[name]:,}", amount(found.value), interval(found)] for name, found in standings.items()]
        yield Figures("Standings", [["Player", "Wins", "Share", "95% interval"], *rows])
        yield "In the long run, a player's share would very likely be inside its interval."
        if len(standings) > 1:
            yield self._lead(*list(standings)[:2])
        yield Ranges("Share of games won", standings, even=None if self.game.is_cooperative else 0.5)
        yield self._matches(list(standings))

    def _lead(self, best: str, next_best: str) -> str:
        """Both had the same deals, so the gap between them is judged deal by deal."""
        ahead, behind = (by_deal(self._results(self._number(name))) for name in (best, next_best))
        gap = Tally()
        for deal in ahead.keys() & behind.keys():
            gap = gap.plus(fmean(ahead[deal]) - fmean(behind[deal]))
        if gap.estimate(-1, 1).low > 0:
            return f"The lead of {best} over {next_best} is unlikely to be luck."
        return f"Any lead of {best} over {next_best} may be luck. More games would narrow the intervals."

    def _matches(self, names: list[str]) -> Figures:
        results: dict[tuple[str, str], list[float]] = {}
        for row in self._decided():
            for player, other in {(row["first"], row["second"]), (row["second"], row["first"])}:
                results.setdefault((self.names[player], self.names[other]), []).append(self._result(row, player))
        shares = {match: amount(fmean(games)) for match, games in results.items()}
        word = "with" if self.game.is_cooperative else "against"
        rows = [[name, *(shares.get((name, other), "") for other in names)] for name in names]
        return Figures("Each match", [["Share", *(f"{word} {name}" for name in names)], *rows], is_folded=True)
