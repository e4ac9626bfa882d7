"""A game looked over, decision by decision, for one seat. Each is judged on what that seat could see at the time.

What is expected falls at a decision by what the move gave up against the best one: that is the decision's *cost*.
Between decisions it moves with the deal, the hidden cards and the other seat's play: that is *luck*.
"""

from collections.abc import Iterator
from typing import NamedTuple

from foxfire.coach.costs import MOST_LOOKS, cost_of
from foxfire.coach.hints import hint
from foxfire.coach.titles import title_with_rules
from foxfire.core.checks import seat_number
from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.labels import label_of
from foxfire.core.record import load
from foxfire.core.replay import states_of
from foxfire.core.seats import NAMES
from foxfire.core.state import AnyState, State
from foxfire.core.words import Move, counted

MOST_DECISIONS = 120
"""Of a longer game, only the last so many are looked at."""
SHOWN = 3
"""How many of the costliest decisions a review shows."""
STEPS_A_DECISION = MOST_LOOKS + 1
"""At most: the looks, and then the hint."""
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
        self._bad: set[int] = set()
        """The bad decisions, each by the number of moves before it."""
        self._advised: set[int] = set()
        """Those that would be bad, but that the hint advises. It searches further, and plays for the whole game."""
        choices = list(self._choices(state))
        self.skipped = max(0, len(choices) - MOST_DECISIONS)
        """How many early decisions were left out of a very long game."""
        choices = choices[self.skipped :]
        self.steps = len(choices) * STEPS_A_DECISION + min(SHOWN + 1, len(choices))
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
        """The three decisions that gave up most, the bad ones first. Those that gave up nothing are left out."""
        costly = [decision for decision in self.decisions if round(decision.cost, 1) > 0]
        return sorted(costly, key=lambda decision: (not self._is_bad(decision), -decision.cost))[:SHOWN]

    @property
    def bad_decisions(self) -> list[Decision]:
        """Those that gave up enough to matter, and more than the estimate's own noise. The hint's move never is."""
        return [decision for decision in self.decisions if self._is_bad(decision)]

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
        if self._is_bad(decision):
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
            fall = f"{sight}, no move was clearly better. The expectation then fell by {-decision.luck:.1f} {unit}"
            if decision.hindsight:
                return f"{fall}. With every card face up another move is better, but {name} could not know."
            return f"{fall}, through the hidden cards and {NAMES[1 - self.seat]}'s play."
        if verdict == "close call":
            lead = f"{sight}, another move looked about {decision.cost:.1f} {unit} better"
            if decision.state.history.length in self._advised:
                return f"{lead}. But this is the move that the hint advises, after a search of its own."
            return f"{lead}, which is too little to be sure of."
        return f"{sight}, no move looked better."

    def label(self, decision: Decision, move: str) -> str:
        """A move of this decision, in words."""
        return label_of(decision.state.view(self.seat), decision.state.read_move(move))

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
            better = f" Better: {self.label(decision, decision.best)}." if self._is_bad(decision) else ""
            played, verdict = self.label(decision, decision.played), self.verdict(decision).capitalize()
            lines.append(f"{decision.where}: {played}. {verdict}.{better} {self.comment(decision)}")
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
        for done, choice in enumerate(choices, 1):
            yield from self._judge(*choice)
            self.steps_done = done * STEPS_A_DECISION - 1  # most need fewer steps than they were allowed
            yield
        self._find_luck()
        for decision in filter(None, (*self.costliest, self.unluckiest)):
            self.decisions[self.decisions.index(decision)] = decision._replace(hindsight=self._hindsight(decision))
            yield

    def _judge(self, state: AnyState, number: int, move: Move) -> Iterator[None]:
        view = state.view(self.seat)
        cost = yield from cost_of(self.judge, view, move)
        if cost is None:  # resigning has no estimate, so it is not judged
            return
        best, amount = (cost.rival, cost.amount) if cost.amount > 0 else (move, 0.0)
        where = f"Round {number}, {self.judge.moment(view)}"
        self.decisions.append(Decision(state, number, where, move, best, cost.expected + amount, amount))
        if amount >= self.judge.slip and amount > cost.noise:
            yield
            is_advised = self.game.hint is not None and hint(view).move == move
            (self._advised if is_advised else self._bad).add(state.history.length)

    def _find_luck(self) -> None:
        """It stops at the end of the round, so that a round is judged alike whatever came after it."""
        for place, decision in enumerate(self.decisions):
            after = decision.expected - decision.cost
            following = [later for later in self.decisions[place + 1 : place + 2] if later.round == decision.round]
            then = following[0].expected if following else self.results.get(decision.round, after)
            self.decisions[place] = decision._replace(luck=then - after)

    def _is_bad(self, decision: Decision) -> bool:
        return decision.state.history.length in self._bad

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


def review(game: AnyState | str, seat: int = 0) -> Review:
    """The finished review of one seat's play, from a state or the text of a record."""
    return Review(game, seat).finish()
