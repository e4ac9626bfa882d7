"""Many games between two players."""

from collections.abc import Iterator
from statistics import fmean
from typing import Any

from foxfire.lab.arguments import GameName, TwoPlayers, first_deal, read_game, read_games, read_two_players
from foxfire.lab.estimates import Estimate, share
from foxfire.lab.playing import UNFINISHED, USUAL_MOST_MOVES, Referee, labels_of
from foxfire.lab.reports import Figures, Part, Ranges, amount, how_many, interval
from foxfire.lab.series import Row, Seating, Series


def simulate(
    game: GameName,
    players: TwoPlayers = "casual",
    games: int = 100,
    seed: int | None = 0,
    *,
    most_moves: int = USUAL_MOST_MOVES,
    **options: Any,
) -> "Results":
    """Play `games` games, in pairs: one deal, and then the same deal with the players' seats swapped.

    A player is a level's name, a bot, or a function from a view to a move. `options` are those of the game's
    `new_game`. A game is cut off after `most_moves`. Stopping the run returns the games that were finished.
    """
    rules = read_game(game)
    results = Results(Referee(rules, options, most_moves), read_two_players(players, rules), first_deal(seed))
    results._play([(0, 1)], read_games(games))
    return results


class Results(Series):
    """What `simulate` returns. It draws itself in a notebook."""

    @property
    def wins(self) -> tuple[int, int]:
        """How many games each player won. Partners win together."""
        first, second = self._count_wins()
        return first, second

    @property
    def shares(self) -> tuple[Estimate, Estimate]:
        """Each player's share of the games that had a result, with its 95% interval. A draw counts as half."""
        return self._share(0), self._share(1)

    @property
    def opener_share(self) -> Estimate:
        """The same for whoever had the first move: Fox's first leader, or South's deck in Ashes."""
        return share((row["seed"], self._result(row, row["opener"])) for row in self._decided())

    def _columns(self, name: str, by_seat: tuple[int, int], seating: Seating) -> Row:
        return {f"{name}_{player}": by_seat[seating.index(player)] for player in (0, 1)}

    def _findings(self) -> Iterator[Part]:
        yield from self._together() if self.game.is_cooperative else self._against_each_other()
        if finished := [row for row in self.rows if row["ending"] not in UNFINISHED]:
            yield self._averages(finished)

    def _together(self) -> Iterator[Part]:
        team = self.shares[0]
        games = how_many(sum(1 for _ in self._decided()), "game")
        yield f"{self.names[0]} and {self.names[1]} won {self.wins[0]:,} of {games} together: {amount(team.value)}."
        yield f"In the long run they would very likely win {interval(team)} (a 95% interval)."
        yield Ranges("Share of games won", {"The team": team}, even=None)

    def _against_each_other(self) -> Iterator[Part]:
        shares, opener = self.shares, self.opener_share
        side = self.game.sides(self._referee.deal(self._first_deal))[0]
        draws = sum(not row["winners"] for row in self._decided())
        drawn = f" Nobody won the other {draws:,}, and a draw counts as half." if draws else ""
        yield f"{self.names[0]} won {self.wins[0]:,}, and {self.names[1]} won {self.wins[1]:,}.{drawn}"
        if self._is_same_level(0, 1):
            yield "They are the same player, so a deal's two games are alike. What counts is the side that they have."
            charted = {side: opener}
        else:
            ahead = int(shares[1].value > shares[0].value)
            yield _against_half(self.names[ahead], shares[ahead])
            charted = dict(zip(self.names, shares, strict=True)) | {f"Either, as {side}": opener}
        yield _against_half(f"Whichever player it was, {side}", opener)
        yield Ranges("Share of the wins", charted, even=0.5)

    def _averages(self, finished: list[Row]) -> Figures:
        rows = [["Measure", "Average"]]
        for name, label in labels_of(self.game).items():
            by_player = {f"{name}_{number}": f"{label}: {player}" for number, player in enumerate(self.names)}
            for column, words in ({name: label} if name in finished[0] else by_player).items():
                rows.append([words, amount(fmean(row[column] for row in finished), is_share=False)])
        return Figures("Scores and length", rows, is_folded=True)


def _against_half(who: str, found: Estimate) -> str:
    verdict = (
        "That includes 50%, so any difference may be luck. More games would narrow the range."
        if found.allows(0.5)
        else f"That is all {'above' if found.value > 0.5 else 'below'} 50%, so it is unlikely to be luck."
    )
    return (
        f"{who} took {amount(found.value)} of the wins. "
        f"In the long run that would very likely be {interval(found)} (a 95% interval). {verdict}"
    )
