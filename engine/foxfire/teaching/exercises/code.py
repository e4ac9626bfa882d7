"""Exercises that are answered in Python. They run a learner's code in that learner's own notebook, and nowhere else."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import deepcopy
from typing import Any

from foxfire.core.errors import FoxfireError, IllegalMove, NotationError, quoted
from foxfire.core.game import AnyGame, Game
from foxfire.core.hooks.table import Json
from foxfire.core.rulings import Ruling
from foxfire.core.state import AnyState, State
from foxfire.core.words import counted
from foxfire.teaching.exercises.base import Exercise, Reasons, Reply, Verdict, read_reasons, read_reply, verbatim
from foxfire.teaching.exercises.deals import Deals
from foxfire.teaching.exercises.losses import is_won
from foxfire.teaching.exercises.numbers import same_value
from foxfire.teaching.fields import as_number, as_text
from foxfire.teaching.rule_sets import GENERATOR

LONGEST_CODE = 20_000
LONGEST_VERDICT = 500
MOST_HELPERS = 100


class Written(Exercise):
    """Code to write. Its `name` tells an assignment which of its items the code belongs to."""

    def __init__(
        self, name: str, question: str, solution: str, hint: str, rule: str, rule_set: AnyGame | None = None
    ) -> None:
        super().__init__(question, hint, rule, rule_set=rule_set)
        self.name = read_name(name)
        self._solution = as_text(solution, "A solution", LONGEST_CODE).strip("\n")

    @property
    def solution(self) -> str:
        return self._solution

    @property
    def spec(self) -> Json:
        return super().spec | {"name": self.name, "hint": self.hint}


class Function(Written):
    """A function to write, which is tried on each case in turn."""

    kind = "function"
    cases: Sequence[tuple[Any, ...]]
    answer: Callable[..., object]
    because: Callable[..., Reasons]
    reply: Callable[..., Reply | None]

    def check(self, answer: Any) -> Verdict:
        if not callable(answer):
            return Verdict(False, f"Pass the function itself, with no brackets after its name, not {quoted(answer)}.")
        for passed, case in enumerate(self.cases):
            expected = self.answer(*case)
            try:
                got = answer(*(deepcopy(value) if type(value) in (list, dict, set) else value for value in case))
                if same_value(got, expected):
                    continue
                did = "returned None: is a `return` missing?" if got is None else f"returned {quoted(got)}."
            except Exception as error:
                did = f"stopped with {_described(error)}"
            call = f"{getattr(answer, '__name__', self.name)}({', '.join(map(quoted, case))})"
            before = f" It was right on the {counted(passed, 'simpler case')}." if passed else ""
            return self._failed(f"Not yet. {call} should give {quoted(expected)}, but it {did}{before}", case)
        return Verdict(True, f"Right. It agrees with the engine on all {len(self.cases):,} cases.")

    def _failed(self, text: str, case: tuple[Any, ...]) -> Verdict:
        reasons, reply = self.because(*case), self.reply(*case)
        state = reasons if isinstance(reasons, State) else None
        rulings = read_reasons(reasons, self.rule_set)
        if reply:
            return self._wrong(text, [read_reply(reply, state.rule_set if state else self.rule_set)], state)
        # The rule missed is the exercise's own, or one that this case brings in and no case that was passed did.
        passed = self.cases[: self.cases.index(case)][-200:]
        met = {ruling.rule for earlier in passed for ruling in self._reasons(earlier)}
        suspects = [ruling for ruling in rulings if ruling.rule == self.rule or (met and ruling.rule not in met)]
        return self._wrong(text, suspects or rulings, state)

    def _reasons(self, case: tuple[Any, ...]) -> Iterable[Ruling]:
        return read_reasons(self.because(*case), self.rule_set)


class BotGames(Written):
    """A bot to write, which plays the same deals as everybody else's."""

    kind = "games"
    deals: Deals

    def check(self, answer: Any) -> Verdict:
        return self.play(answer)[0]

    def play(self, player: Any, seeds: Iterable[int] | None = None) -> tuple[Verdict, tuple[AnyState, ...]]:
        """The verdict, and the finished games if there is one for every deal. `seeds` may add a progress bar."""
        is_level = isinstance(player, str) and player in self.deals.game.bots
        if not is_level and not callable(getattr(player, "choose", player)):
            return Verdict(False, f"Pass a function from a view to a move, not {quoted(player)}."), ()
        games = []
        for seed in self.deals.seeds if seeds is None else seeds:
            state = self.deals.start(seed)
            choose = self.deals.game.bot(player, seed).choose if is_level else getattr(player, "choose", player)
            while not state.is_over:
                view = state.view(0)
                try:
                    state = state.play(choose(view))
                except IllegalMove as error:
                    refusal = verbatim(error.rule, error.text)
                    return self._wrong(f"On deal {seed} your bot chose a forbidden move.", [refusal], state), ()
                except NotationError as error:
                    return Verdict(False, f"On deal {seed} your bot gave no move. {error}", state=state), ()
                except Exception as error:
                    return Verdict(False, f"On deal {seed} your bot stopped with {_described(error)}", state=state), ()
                state = self.deals.answered(state)
            games.append(state)
        text = f"Your bot kept to the rules, and won {sum(map(is_won, games))} of {counted(len(games), 'game')}."
        return Verdict(True, text, games=tuple(games)), tuple(games)

    @property
    def spec(self) -> Json:
        return super().spec | self.deals.spec


def function(
    name: str,
    question: str,
    *,
    cases: Iterable[Any],
    answer: Callable[..., object],
    solution: str,
    because: Callable[..., Reasons] = lambda *case: None,
    reply: Callable[..., Reply | None] = lambda *case: None,
    variant: AnyGame | None = None,
    hint: str = "",
    rule: str = "",
) -> Function:
    """Write a function that agrees with `answer`, which asks the engine, on each of `cases`.

    A case is a tuple of arguments. List the simplest first: the first that fails is the counter-example shown.
    `because(*case)` gives its state or its rulings, and `reply(*case)` may name the rule missed outright.
    If those rules are a variant's, name it as `variant`.
    """
    made = Function(name, question, solution, hint, rule, variant)
    made.cases = [case if type(case) is tuple else (case,) for case in cases]
    made.answer, made.because, made.reply = answer, because, reply
    if not made.cases or not callable(answer):
        raise FoxfireError("A function to write needs some `cases`, and an `answer` function to hold it against.")
    return made


def bot(
    name: str,
    question: str,
    game: str | AnyGame,
    *,
    seeds: Iterable[int],
    solution: str,
    opponent: str = "casual",
    options: Mapping[str, Any] | None = None,
    generator: int | None = None,
    hint: str = "",
    rule: str = "",
) -> BotGames:
    """Write `choose(view)`, which plays seat 0 of `new_game(seed, **options)` for each seed, against `opponent`.

    It is played under the newest rules, or under those of an older assignment's `generator`. `game` may be a variant.
    """
    if not isinstance(opponent, str):
        raise FoxfireError(
            "An exercise's opponent is a level, because marking plays its moves again and runs nobody's code. "
            "To play against a function or a bot of your own, use foxfire.simulate."
        )
    spec = {"game": game, "seeds": list(seeds), "opponent": opponent, "options": options}
    number = GENERATOR if generator is None else as_number(generator, "The generator", 1, GENERATOR)
    deals = Deals.read(spec, "a bot", number, game if isinstance(game, Game) else None)
    made = BotGames(name, question, solution, hint, rule, deals.game)
    made.deals = deals
    return made


def read_name(name: object) -> str:
    """`name`, if it can be the name of an exercise."""
    if not isinstance(name, str) or not re.fullmatch(r"[\w-]{1,60}", name):
        raise FoxfireError(f"An exercise's name has up to 60 letters, digits, - or _, and {quoted(name)} does not.")
    return name


def _described(error: Exception) -> str:
    trace = error.__traceback__
    line = f" on line {trace.tb_next.tb_lineno}" if trace and trace.tb_next else ""
    return f"{type(error).__name__}{line}: {error}"
