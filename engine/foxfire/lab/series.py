"""Many games, each kept as a row. It is what `simulate` and `tournament` have in common."""

import csv
import gc
import weakref
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from io import StringIO
from itertools import islice
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import Any

from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.players import Player
from foxfire.core.progress import with_progress
from foxfire.core.spreadsheets import as_text
from foxfire.core.state import AnyState
from foxfire.lab.estimates import Estimate, share
from foxfire.lab.playing import CUT_OFF, FORFEIT, RULE_FAILED, UNFINISHED, Played, Referee, keeping_random
from foxfire.lab.reports import Figures, Heading, Part, Position, Reported, amount, how_many, rule_label

Row = dict[str, Any]
Seating = tuple[int, int]
"""The numbers of South's player and North's."""

_NO_RESULT = (CUT_OFF, RULE_FAILED)
_TIDY_EVERY = 1_000
"""In games. Python sets used tuples aside, several megabytes of them, and frees them only in a full collection."""


class Series(Reported):
    """Games between players, who are numbered from 0 in the order of their `names`."""

    def __init__(self, referee: Referee, players: Mapping[str, Player], first_deal: int) -> None:
        self.game = referee.game
        self.names = tuple(players)
        self.rows: list[Row] = []
        self.was_stopped = False
        self._referee, self._players, self._first_deal = referee, tuple(players.values()), first_deal
        self._rules: Counter[str] = Counter()
        self._games_with_rule: Counter[str] = Counter()
        self._moves = _MoveFile()

    @property
    def rules(self) -> dict[str, int]:
        """How many times each rule was applied in all, by its id, the commonest first."""
        return dict(self._rules.most_common())

    @property
    def endings(self) -> dict[str, int]:
        """How many games had each ending: a rule's id, "forfeit", "cut off" or "rule failed"."""
        return dict(Counter(row["ending"] for row in self.rows).most_common())

    def state(self, game: int) -> AnyState:
        """The end of the game with this number, with all its moves and rulings. An unfinished one is as it stopped."""
        count = self._moves.count
        if not hasattr(game, "__index__") or not -count <= game < count:
            raise FoxfireError(f"There is no game {quoted(game)}. These are {how_many(count, 'game')}, counted from 0.")
        return self._referee.replay(*self._moves.read(int(game) % count))

    def to_csv(self, path: str | Path | None = None) -> str | None:
        """Write the rows to a file that a spreadsheet opens. With no path, return the text."""
        text = StringIO()
        writer = csv.writer(text)
        writer.writerows(map(list, self.rows[:1]))
        writer.writerows(map(_cell, row.values()) for row in self.rows)
        if path is None:
            return text.getvalue()
        Path(path).write_text(text.getvalue(), encoding="utf-8-sig", newline="")
        return None

    # Playing.

    def _play(self, matches: Sequence[Seating], games: int) -> None:
        """Each deal is played by every match, then again with the seats swapped. So a stop leaves the matches level."""
        latest: Played | None = None
        try:
            with keeping_random():
                for number in with_progress(range(games * len(matches)), "Games"):
                    deal, place = divmod(number, 2 * len(matches))
                    is_last_of_odd = 2 * deal + 1 == games
                    match, is_swapped = (place, False) if is_last_of_odd else divmod(place, 2)
                    south, north = reversed(matches[match]) if is_swapped else matches[match]
                    if latest is None or not (is_swapped and self._is_same_level(south, north)):
                        players = self._players[south], self._players[north]
                        names = self.names[south], self.names[north]
                        latest = self._referee.play(self._first_deal + deal, players, names)
                    self._keep(latest, (south, north))
                    if len(self.rows) % _TIDY_EVERY == 0:
                        gc.collect()
        except KeyboardInterrupt:
            self.was_stopped = True
            self._moves.count = len(self.rows)

    def _is_same_level(self, one: int, other: int) -> bool:
        """Whether swapping these players' seats gives the very same game, which then need not be played again."""
        return isinstance(self._players[one], str) and self._players[one] == self._players[other]

    def _keep(self, played: Played, seating: Seating) -> None:
        winners = tuple(sorted({seating[seat] for seat in played.winners}))
        row: Row = {
            "game": len(self.rows),
            "seed": played.seed,
            "first": seating[0],
            "second": seating[1],
            "opener": seating[played.opener],
            "south": self.names[seating[0]],
            "north": self.names[seating[1]],
            "winners": winners,
            "winner": " and ".join(self.names[player] for player in winners),
            "ending": played.ending,
        }
        for name, value in played.measures.items():
            row |= self._columns(name, value, seating) if isinstance(value, tuple) else {name: value}
        row["at_fault"] = seating[played.state.to_act or 0] if played.ending == FORFEIT else None
        row["problem"] = played.problem
        self._moves.write(played.seed, played.choices)
        self.rows.append(row)
        self._rules.update(played.rules)
        self._games_with_rule.update(played.rules.keys())

    def _columns(self, name: str, by_seat: tuple[int, int], seating: Seating) -> Row:
        """The columns of a measure that each seat has."""
        raise NotImplementedError

    # What the games show.

    def _count_wins(self) -> list[int]:
        won = Counter(player for row in self.rows for player in row["winners"])
        return [won[player] for player in range(len(self.names))]

    def _decided(self) -> Iterator[Row]:
        """The games that have a result, which a forfeit is."""
        return (row for row in self.rows if row["ending"] not in _NO_RESULT)

    def _result(self, row: Row, player: int) -> float:
        """1 for a win, 0 for a defeat and a half for a draw."""
        return float(player in row["winners"]) if row["winners"] or self.game.is_cooperative else 0.5

    def _results(self, player: int) -> Iterator[tuple[int, float]]:
        """The deal and the result of each of a player's games."""
        own = (row for row in self._decided() if player in (row["first"], row["second"]))
        return ((row["seed"], self._result(row, player)) for row in own)

    def _share(self, player: int) -> Estimate:
        return share(self._results(player))

    def _report(self) -> Iterator[Part]:
        deals = how_many(len({row["seed"] for row in self.rows}), "deal")
        yield Heading(f"{self.game}: {how_many(len(self.rows), 'game')} on {deals}")
        if self.was_stopped:
            yield "You stopped the run. These are the games that were finished."
        if any(self._decided()):
            yield from self._findings()
        yield from self._problems()
        if self.rows:
            yield self._rules_table()

    def _findings(self) -> Iterator[Part]:
        """Who won, and how sure that is."""
        raise NotImplementedError

    def _problems(self) -> Iterator[Part]:
        """For each kind of unfinished game, and each player who forfeited, how many there were and the first one."""
        kinds: dict[tuple[str, int | None], list[Row]] = {}
        for row in self.rows:
            if row["ending"] in UNFINISHED:
                kinds.setdefault((row["ending"], row["at_fault"]), []).append(row)
        for (ending, player), rows in kinds.items():
            games, first = how_many(len(rows), "game"), rows[0]
            if player is None:
                yield Heading(f"{games} {UNFINISHED[ending]}, and left out of the shares")
            else:
                yield Heading(f"{self.names[player]} forfeited {games}")
            yield f"The first was game {first['game']}. {first['problem']}"
            yield f"To look at it, use .state({first['game']})."
            if ending == FORFEIT:
                yield Position(self.state(first["game"]))

    def _rules_table(self) -> Figures:
        games = len(self.rows)
        rows = [
            [
                rule_label(rule, self.game),
                amount(self._games_with_rule[rule] / games),
                amount(times / games, is_share=False),
            ]
            for rule, times in self.rules.items()
        ]
        return Figures("How often each rule came up", [["Rule", "Games", "Times a game"], *rows], is_folded=True)


def _cell(value: object) -> object:
    if isinstance(value, tuple):
        return " ".join(map(str, value))
    return as_text(value) if isinstance(value, str) else value


class _MoveFile:
    """The moves of every game, a line each. A player may not play the same way twice, so they have to be kept.

    They take about a byte a move, and go to a temporary file once there are many.
    """

    _FIRST_LETTER = ord("0")

    def __init__(self) -> None:
        self.count = 0
        self._file = SpooledTemporaryFile(max_size=16_000)  # noqa: SIM115
        weakref.finalize(self, self._file.close)

    def write(self, seed: int, choices: Sequence[int]) -> None:
        letters = "".join([chr(self._FIRST_LETTER + choice) for choice in choices])
        self._file.write(f"{seed} {letters}\n".encode())
        self.count += 1

    def read(self, game: int) -> tuple[int, list[int]]:
        self._file.seek(0)
        seed, letters = next(islice(self._file, game, None)).decode().removesuffix("\n").split(" ")
        return int(seed), [ord(letter) - self._FIRST_LETTER for letter in letters]

    def __getstate__(self) -> tuple[int, bytes]:
        self._file.seek(0)
        return self.count, self._file.read()

    def __setstate__(self, state: tuple[int, bytes]) -> None:
        _MoveFile.__init__(self)
        self.count = state[0]
        self._file.write(state[1])
