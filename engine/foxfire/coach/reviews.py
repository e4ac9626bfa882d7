"""A game looked over, decision by decision, for one seat. Each is judged on what that seat could see at the time.

What is expected falls at a decision by what the move gave up against the best one: that is the decision's *cost*.
Between decisions it moves with the deal, the hidden cards and the other seat's play: that is *luck*.
"""

from collections.abc import Iterator, Mapping
from statistics import fmean
from typing import NamedTuple

from foxfire.coach.hints import label_of
from foxfire.coach.titles import title_with_rules
from foxfire.core.checks import seat_number
from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.record import load
from foxfire.core.replay import states_of
from foxfire.core.seats import NAMES
from foxfire.core.state import AnyState, State
from foxfire.core.words import Move, counted

MOST_DECISIONS = 120
"""Of a longer game, only the last so many are looked at."""
SHOWN = 3
"""How many of the costliest decisions a review shows."""
RECHECKED = 6
SECOND_LOOKS = 3
"""The costliest of many rough estimates is likely to be too high, so the `RECHECKED` worst are estimated again."""
HINDSIGHT_WORK = 20_000


class Decision(NamedTuple):
    """One choice. `state` is the position before it: play on from there to try again."""

    state: AnyState
    round: int
    where: str
    played: Move
    best: Move
    expected: float
    """What the best move promised."""
    cost: float
    """How much less the move that was played promised."""
    luck: float = 0.0
    """How the expectation then moved, up to the next decision or the end of the round."""
    hindsight: float | None = None
    """With every card face up, how much worse the move was than the best. None unless the ending was solved."""

    def __repr__(self) -> str:
        return f"<{self.where}: {self.played}, cost {self.cost:.1f}>"


class Review:
    """The review of a state or a record. It starts with nothing judged: `step` does a little, and `finish` the rest."""

    def __init__(self, game: AnyState | str, seat: int = 0) -> None:
        state = load(game) if isinstance(game, str) else game
        if not isinstance(state, State):
            raise FoxfireError(f"A review needs a state or the text of a record, not {quoted(game)}.")
        self.state = state
        """The game as it was played."""
        self.game = state.rule_set
        if self.game.judge is None:
            raise FoxfireError(f"The coach cannot review a game of {title_with_rules(self.game)}.")
        self.judge = self.game.judge
        self.seat = seat_number("seat", seat)
        self.decisions: list[Decision] = []
        """Every choice among two or more moves, in order."""
        self.results: dict[int, float] = {}
        """How things stood after each finished round, by its number, where that is known for sure."""
        choices = list(self._choices(state))
        self.skipped = max(0, len(choices) - MOST_DECISIONS)
        """How many early decisions were left out of a very long game."""
        choices = choices[self.skipped :]
        self.steps = len(choices) + min(RECHECKED, len(choices)) * SECOND_LOOKS + min(SHOWN + 1, len(choices))
        self.steps_done = 0
        self._work = self._judging(choices)

    @property
    def is_finished(self) -> bool:
        """Whether all has been judged."""
        return self.steps_done == self.steps

    def step(self) -> None:
        """Do one short piece of the work."""
        if not self.is_finished:
            try:
                next(self._work)
                self.steps_done = min(self.steps_done + 1, self.steps - 1)
            except StopIteration:
                self.steps_done = self.steps

    def finish(self) -> "Review":
        """Do all the work that is left."""
        while not self.is_finished:
            self.step()
        return self

    @property
    def costliest(self) -> list[Decision]:
        """The three decisions that gave up most, the worst first. Those that gave up nothing are left out."""
        costly = [decision for decision in self.decisions if round(decision.cost, 1) > 0]
        return sorted(costly, key=lambda decision: -decision.cost)[:SHOWN]

    @property
    def bad_decisions(self) -> list[Decision]:
        """Those that gave up more than the estimate's own error."""
        return [decision for decision in self.decisions if decision.cost >= self.judge.slip]

    @property
    def unluckiest(self) -> Decision | None:
        """The sound decision after which the expectation fell furthest, if it ever fell far."""
        others = (decision for decision in self.decisions if decision not in self.costliest)
        unlucky = (decision for decision in others if self.verdict(decision) == "bad luck")
        return min(unlucky, key=lambda decision: decision.luck, default=None)

    @property
    def cost(self) -> float:
        """What the bad decisions gave up. The close calls are left out, as their costs are mostly error."""
        return sum(decision.cost for decision in self.bad_decisions)

    @property
    def luck(self) -> float:
        """The rest of the difference between the first expectation and the last, new deals included."""
        if not self.decisions:
            return 0.0
        last = self.decisions[-1]
        after = [result for number, result in self.results.items() if number >= last.round]
        return (after[-1] if after else last.expected - last.cost) - self.decisions[0].expected + self.cost

    def verdict(self, decision: Decision) -> str:
        """One of "bad decision", "bad luck", "close call" and "sound"."""
        if decision.cost >= self.judge.slip:
            return "bad decision"
        if decision.luck <= -2 * self.judge.slip:
            return "bad luck"
        return "close call" if round(decision.cost, 1) > 0 else "sound"

    def comment(self, decision: Decision) -> str:
        """The verdict's grounds, in a sentence or two."""
        verdict, unit, name = self.verdict(decision), self.judge.unit, NAMES[self.seat]
        sight = f"On what {name} could see"
        if verdict == "bad decision":
            loss = f"{sight}, this gave up about {decision.cost:.1f} {unit}."
            if decision.hindsight is None:
                return loss
            cards = "With every card face up, it is wrong too." if decision.hindsight else ""
            return f"{loss} {cards or 'As the cards happened to lie, no other move would have done better.'}"
        if verdict == "bad luck":
            fall = f"{sight}, this was sound. The expectation then fell by {-decision.luck:.1f} {unit}"
            if decision.hindsight:
                return f"{fall}. With every card face up another move is better, but {name} could not know."
            return f"{fall}, through the hidden cards and {NAMES[1 - self.seat]}'s play."
        if verdict == "close call":
            return f"{sight}, this gave up about {decision.cost:.1f} {unit}, which is too little to be sure of."
        return f"{sight}, no move was better."

    def label(self, decision: Decision, move: str) -> str:
        """A move of this decision, in words."""
        return label_of(decision.state.view(self.seat), move)

    @property
    def summary(self) -> str:
        """Decisions and luck, side by side."""
        if not self.decisions:
            return f"{NAMES[self.seat]} had no decision to make."
        name, unit, luck = NAMES[self.seat], self.judge.unit, self.luck
        bad = counted(len(self.bad_decisions), "bad decision") if self.cost else "no bad decision"
        made = f"{bad} out of {'the last ' if self.skipped else ''}{len(self.decisions)}"
        cost = f", which gave up about {self.cost:.1f} {unit}" if self.cost else ""
        rest = f"{'added' if luck > 0 else 'took away'} about {abs(luck):.1f} {unit}"
        others = f"The cards and {NAMES[1 - self.seat]}'s play {rest if round(luck, 1) else 'made no difference'}."
        return f"{name} made {made}{cost}. {others}"

    def __repr__(self) -> str:
        if not self.is_finished:
            return f"A review with {self.steps_done} of its {self.steps} steps done. Call finish()."
        lines = [self.summary]
        for decision in filter(None, (*self.costliest, self.unluckiest)):
            better = "" if decision.best == decision.played else f", where {decision.best} was best"
            verdict = self.verdict(decision).capitalize()
            lines.append(f"{decision.where}: {decision.played}{better}. {verdict}. {self.comment(decision)}")
        return "\n".join(lines)

    def _choices(self, last: AnyState) -> Iterator[tuple[AnyState, int, Move]]:
        """Each state in which the seat had a choice, with its round and the move made. It fills in `results`."""
        number, was_over = 1, False
        for state, move in zip(states_of(last), (*last.moves, None), strict=True):
            view = state.public_view()
            is_over = self.judge.is_round_over(view)
            number += was_over and not is_over
            was_over = is_over
            if (result := self.judge.result(view, self.seat)) is not None:
                self.results[number] = result
            if move and not is_over and state.to_act == self.seat and len(state.legal_moves()) > 1:
                yield state, number, move

    def _judging(self, choices: list[tuple[AnyState, int, Move]]) -> Iterator[None]:
        decisions = self.decisions
        for state, number, move in choices:
            view = state.view(self.seat)
            values = self.judge.estimate(view, 0)
            if move in values and len(values) > 1:  # resigning has no estimate, so it is not judged
                where = f"Round {number}, {self.judge.moment(view)}"
                decisions.append(_judged(Decision(state, number, where, move, move, 0, 0), values))
            yield
        unchecked = set(range(len(decisions)))
        for _ in range(min(RECHECKED, len(decisions))):
            place = max(sorted(unchecked), key=lambda place: decisions[place].cost)
            unchecked.remove(place)
            looks = []
            for seed in range(1, SECOND_LOOKS + 1):
                looks.append(self.judge.estimate(decisions[place].state.view(self.seat), seed))
                yield
            decisions[place] = _judged(
                decisions[place], {move: fmean(look[move] for look in looks) for move in looks[0]}
            )
        self._find_luck()
        for decision in filter(None, (*self.costliest, self.unluckiest)):
            decisions[decisions.index(decision)] = decision._replace(hindsight=self._hindsight(decision))
            yield

    def _find_luck(self) -> None:
        for place, decision in enumerate(self.decisions):
            after = decision.expected - decision.cost
            following = self.decisions[place + 1 : place + 2]
            then = following[0].expected if following else after
            if not following or following[0].round != decision.round:
                then = self.results.get(decision.round, then)
            self.decisions[place] = decision._replace(luck=then - after)

    def _hindsight(self, decision: Decision) -> float | None:
        analyst = self.game.analyst
        if analyst is None:
            return None
        try:
            values = analyst.move_values(decision.state, work=HINDSIGHT_WORK)
        except FoxfireError:  # too early in the round to solve
            return None
        sign = 1 if self.seat == 0 or analyst.is_shared_goal else -1
        return max(sign * value for value in values.values()) - sign * values[decision.played]


def _judged(decision: Decision, values: Mapping[Move, float]) -> Decision:
    best = max(values, key=lambda move: (values[move], move == decision.played))
    return decision._replace(best=best, expected=values[best], cost=values[best] - values[decision.played])


def review(game: AnyState | str, seat: int = 0) -> Review:
    """The finished review of one seat's play, from a state or the text of a record."""
    return Review(game, seat).finish()
