"""What a change of rules did: the same deals, played by the same players, under two rule sets."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from foxfire.core import registry
from foxfire.core.errors import FoxfireError
from foxfire.core.game import AnyGame
from foxfire.core.players import Player, as_bot
from foxfire.core.progress import with_progress
from foxfire.lab.arguments import (
    GameName,
    TwoPlayers,
    first_deal,
    read_game,
    read_games,
    read_two_players,
    with_usual_decks,
)
from foxfire.lab.differences import Difference, Group, Paired
from foxfire.lab.estimates import Tally
from foxfire.lab.parting import Parting, parting_of, went_differently
from foxfire.lab.playing import UNFINISHED, USUAL_MOST_MOVES, Played, Referee, keeping_random, labels_of
from foxfire.lab.reports import Figures, Heading, Part, Ranges, Reported, how_many, rule_label

IN_THE_BOX = "In the box"
MOST_RULES_CHARTED = 8

Figure = tuple[Group, str, str]
"""A figure's group, name and label."""


def compare_rules(
    variant: GameName,
    players: TwoPlayers = "casual",
    games: int = 100,
    seed: int | None = 0,
    *,
    against: GameName | None = None,
    most_moves: int = USUAL_MOST_MOVES,
    **options: Any,
) -> "Comparison":
    """Play `games` games under a variant, and the same deals under the rules in the box, or those of `against`.

    The other arguments are those of `simulate`. Stopping the run returns the deals that were finished.
    """
    new = read_game(variant)
    if against is None and new.house_rules is None:
        raise FoxfireError(f"{new} is not a variant. Pass a variant, or name the other rules with against=.")
    comparison = Comparison(
        new.base if against is None else read_game(against), new, players, seed, most_moves, options
    )
    return comparison.play_more(games)


class _Totals(NamedTuple):
    """All that has been found so far. It is replaced whole after each deal, so a stop leaves no deal half counted."""

    figures: Mapping[Figure, Paired]
    deals: int = 0
    games: int = 0
    played_out: int = 0
    """The deals whose games all ended by the rules. Only these count toward wins, measures and rules."""
    parted: int = 0
    parting: Parting | None = None
    problem: str = ""


class Comparison(Reported):
    """What `compare_rules` returns. It draws itself in a notebook."""

    def __init__(
        self,
        old: AnyGame,
        new: AnyGame,
        players: TwoPlayers,
        seed: int | None,
        most_moves: int,
        options: Mapping[str, Any],
    ) -> None:
        if old.name != new.name:
            raise FoxfireError(f"Only two rule sets of one game have the same deals, and these are {old} and {new}.")
        self.rule_sets = old, new
        self.titles = _title(old), _title(new)
        self.was_stopped = False
        named = read_two_players(players, new)
        self._names, self._players = tuple(named), tuple(named.values())
        for player in self._players:
            as_bot(player, old, 0)
        options = with_usual_decks(new if new.house_rules else old, options)  # both need the same decks
        self._referees = [Referee(game, options, most_moves) for game in self.rule_sets]
        self._fair_referees = [Referee(_with_even_luck(game), options, most_moves) for game in self.rule_sets]
        self._first_deal = first_deal(seed)
        self._sides = new.sides(self._referees[1].deal(self._first_deal))
        self._totals = _Totals({})

    @property
    def games(self) -> int:
        """How many games have been played under each rule set."""
        return self._totals.games

    @property
    def deals(self) -> int:
        """How many deals those are. Two different players have each deal twice, with their seats swapped."""
        return self._totals.deals

    @property
    def parted(self) -> int:
        """How many of the deals had other moves or another result under the new rules."""
        return self._totals.parted

    @property
    def parting(self) -> Parting | None:
        """The first such deal, and the move at which its games part."""
        return self._totals.parting

    @property
    def differences(self) -> dict[str, Difference]:
        """Each figure by its name: "wins", a measure such as "rounds", or a rule's id."""
        figures = self._totals.figures.items()
        return {
            name: totals.difference(group, rule_label(name, *reversed(self.rule_sets)), self._direction(name))
            if group == "rules"
            else totals.difference(group, label)
            for (group, name, label), totals in figures
            if group != "problems" or totals.old or totals.change.largest
        }

    @property
    def summary(self) -> list[str]:
        """The main findings, in sentences."""
        if not self.deals:
            return ["No deal has been played yet."]
        deals, differences = how_many(self.deals, "deal"), self.differences.values()
        lines = [f"{self.parted:,} of {deals} went differently."]
        if not self.parted:
            lines = [f"On {deals}, the change made no difference to any move or result."]
            if self.rule_sets[1].deck_questions:
                lines.append("A changed card can matter only if it is in one of the two decks that are played.")
        lines += [repr(found) for found in differences if found.is_share]
        if self._totals.problem:
            left_out = how_many(self.deals - self._totals.played_out, "deal")
            lines.append(f"The other figures leave out the {left_out} with an unfinished game. {self._totals.problem}")
        return lines

    def play_more(self, games: int) -> "Comparison":
        """Go on with the next deals, for this many more games under each rule set."""
        self.was_stopped, seatings = False, len(self._seatings())
        try:
            for played in with_progress(range(0, read_games(games), seatings), "Deals"):
                self.play_deal(games - played)
        except KeyboardInterrupt:
            self.was_stopped = True
        return self

    def play_deal(self, most_games: int = 2) -> None:
        """Play the next deal under both rule sets."""
        totals, seed = self._totals, self._first_deal + self.deals
        seatings = self._seatings()[:most_games]
        with keeping_random():
            old, new = ([referee.play(seed, *seating) for seating in seatings] for referee in self._fair_referees)
        problem = next((game.problem for game in (*new, *old) if game.problem), "")
        parted = [pair for pair in zip(old, new, strict=True) if went_differently(*pair)]
        self._totals = _Totals(
            self._with_deal(self._figures(old, not problem), self._figures(new, not problem), not problem),
            totals.deals + 1,
            totals.games + len(seatings),
            totals.played_out + (not problem),
            totals.parted + bool(parted),
            totals.parting or (self._parting(*parted[0]) if parted else None),
            totals.problem or (problem and f"The first had seed {seed}. {problem}"),
        )

    def _direction(self, rule: str) -> int:
        """1 for a rule that only the new rules have, -1 for one that only the old have, and otherwise 0."""
        old, new = self.rule_sets
        return (rule in new.rules) - (rule in old.rules)

    def _seatings(self) -> list[tuple[Sequence[Player], Sequence[str]]]:
        """The players and their names, South's first. A player who has both seats gains nothing by swapping them."""
        players, names = self._players, self._names
        return [(players, names)] if players[0] == players[1] else [(players, names), (players[::-1], names[::-1])]

    def _figures(self, games: list[Played], is_played_out: bool) -> dict[Figure, float]:
        """The averages of one deal's games under one rule set."""
        totals: Counter[Any] = Counter()
        for is_swapped, game in enumerate(games):
            totals.update(
                {("problems", end, f"Games {words}"): game.ending == end for end, words in UNFINISHED.items()}
            )
            if is_played_out:
                totals.update(self._wins(game, first_players_seat=is_swapped) | self._measures(game))
                totals.update({("rules", rule, rule): times for rule, times in game.rules.items()})
        return {figure: total / len(games) for figure, total in totals.items()}

    def _wins(self, game: Played, first_players_seat: int) -> dict[Figure, float]:
        if self.rule_sets[1].is_cooperative:
            return {("wins", "wins", "Wins for the team"): bool(game.winners)}
        seats: dict[Figure, int] = {("wins", "wins", f"Wins for {self._sides[0]}"): game.opener}
        if len(self._seatings()) == 2:
            seats["wins", "wins_0", f"Wins for {self._names[0]}"] = first_players_seat
        return {figure: seat in game.winners if game.winners else 0.5 for figure, seat in seats.items()}

    def _measures(self, game: Played) -> dict[Figure, float]:
        figures: dict[Figure, float] = {}
        for name, label in labels_of(game.state.rule_set).items():
            if isinstance(value := game.measures[name], tuple):
                figures["measures", f"{name}_opener", f"{label}: {self._sides[0]}"] = value[game.opener]
                figures["measures", f"{name}_other", f"{label}: {self._sides[1]}"] = value[1 - game.opener]
            else:
                figures["measures", name, label] = value
        return figures

    def _with_deal(
        self, old: dict[Figure, float], new: dict[Figure, float], is_played_out: bool
    ) -> dict[Figure, Paired]:
        """The totals with one more deal. A rule that has not come up counts as 0, on this deal or those before."""
        figures = dict(self._totals.figures)
        unseen = Paired(change=Tally(self._totals.played_out))
        for figure in {**figures, **old, **new}:
            if is_played_out or figure in old:
                figures[figure] = figures.get(figure, unseen).plus(old.get(figure, 0), new.get(figure, 0))
        return figures

    def _parting(self, old: Played, new: Played) -> Parting:
        before, after = self._referees
        starts = before.deal(old.seed), after.deal(new.seed)
        return parting_of(
            starts, (before.replay(old.seed, old.choices), after.replay(new.seed, new.choices)), self.titles
        )

    def _report(self) -> Iterator[Part]:
        new = self.rule_sets[1]
        other = "the rules in the box" if self.titles[0] == IN_THE_BOX else self.titles[0]
        yield Heading(f"{new}, against {other}: {how_many(self.games, 'game')} under each")
        if self.was_stopped:
            yield "You stopped the run. These are the deals that were finished."
        yield from self.summary
        found = list(self.differences.values())
        if shares := [figure for figure in found if figure.is_share]:
            yield _chart("Change in the share of games", shares)
        if measures := [figure for figure in found if figure.group == "measures"]:
            if changes := {figure.label: figure.change for figure in measures if figure.verdict != "same"}:
                yield Ranges("Change in scores and length", changes, 0, span=None, is_share=False)
            yield self._table("Scores and length", measures, is_folded=False)
        rules = sorted((figure for figure in found if figure.group == "rules"), key=by_size)
        if changed := [figure for figure in rules if figure.verdict != "same"]:
            yield _chart("Change in each rule's uses a game", changed[:MOST_RULES_CHARTED])
        if rules:
            yield self._table("How often each rule came up in a game", rules, is_folded=True)
        if self.parting:
            yield "Among this many figures, about 1 in 20 that did not really change will seem to have done so."
            yield f"The games first part on the deal with seed {self.parting.seed}. {self.parting.text}"
            yield "To see them side by side, use .parting."

    def _table(self, title: str, figures: list[Difference], *, is_folded: bool) -> Figures:
        rows = [["Average", *self.titles, "Change, very likely"]]
        for figure in figures:
            words = figure.words
            change = words["verdict"] if figure.verdict == "same" else f"{words['interval']}: {words['verdict']}"
            rows.append([figure.label, words["old"], words["new"], change])
        return Figures(title, rows, is_folded)


def by_size(figure: Difference) -> tuple[bool, float]:
    """A key that sorts the changes that are unlikely to be luck first, and the larger before the smaller."""
    return figure.verdict != "real", -abs(figure.change.value)


def _chart(title: str, figures: list[Difference]) -> Ranges:
    furthest = max(abs(end) for figure in figures for end in (figure.change.low, figure.change.high))
    step = 0.25 if figures[0].is_share else 0.5
    reach = step * (furthest // step + 1)
    return Ranges(title, {figure.label: figure.change for figure in figures}, 0, (-reach, reach), figures[0].is_share)


def _title(game: AnyGame) -> str:
    return IN_THE_BOX if game is registry.latest(game.name) else game.version or "As first released"


def _with_even_luck(game: AnyGame) -> AnyGame:
    """The same rules, but with bots that take their luck from the position, and not from the words of the log.

    Under the rules in the box they use the log, and under a variant they do not. Games would then part for no reason.
    """
    return replace(game, version=game.version or IN_THE_BOX, seeds_from_log=False)
