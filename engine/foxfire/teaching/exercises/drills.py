"""A run of drills: endless questions from one seed, which come back to the rules that the learner gets wrong."""

from collections.abc import Sequence
from typing import NamedTuple

from foxfire.core import registry
from foxfire.core.chance import Chance, pick_seed
from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.game import AnyGame
from foxfire.core.hooks.drills import Drill
from foxfire.core.hooks.table import Json
from foxfire.core.words import listed
from foxfire.teaching.exercises.attempts import Attempt
from foxfire.teaching.exercises.choices import Choose
from foxfire.teaching.fields import Fields
from foxfire.teaching.rule_sets import GENERATOR

GAPS = (2, 4)
"""A missed rule is asked again after this many questions, and once that is answered rightly, after this many."""
_MOST = 2**30


class Topic(NamedTuple):
    """One rule, as one drill asks about it."""

    game: AnyGame
    drill: Drill
    rule: str

    def ask(self, chance: Chance) -> Choose:
        return Choose(self.drill.ask(chance, self.rule), rule=self.rule, rule_set=self.game)


def drills_of(game: AnyGame, name: str = "", generator: int = GENERATOR) -> list[Drill]:
    """A game's drill of this name, or for "" all of them."""
    known = [drill for drill in game.drills() if drill.generator <= generator]
    found = [drill for drill in known if name in ("", drill.name)]
    if not found:
        names = listed((repr(drill.name) for drill in known), "and")
        raise FoxfireError(f"{game.title} has no drill {quoted(name)}. It has {names}.")
    return found


def topics_of(game: AnyGame, drills: Sequence[Drill]) -> list[Topic]:
    """All that these drills ask about."""
    return [Topic(game, drill, rule) for drill in drills for rule in drill.rules]


class Run:
    """One learner's drills. The same seed and the same answers give the same questions. `rules` narrows them."""

    def __init__(
        self, game: str, drill: str | None = None, seed: int | None = None, *, rules: Sequence[str] = ()
    ) -> None:
        self.game = registry.game(game)
        self.drill = drill or ""
        self.seed = pick_seed(seed)
        topics = topics_of(self.game, drills_of(self.game, self.drill))
        self._topics = [topic for topic in topics if not rules or topic.rule in rules]
        if not self._topics:
            raise FoxfireError(f"{self.game.title} has no drill on {listed(map(quoted, rules), 'or')}.")
        self.number = 0
        """Of the present question, from 0."""
        self.answered = 0
        self.right = 0
        self.owed: dict[str, tuple[int, int]] = {}
        """For each rule to come back to: the question at which it is due, and the right answers that it has had."""
        self._fresh = 0
        """How many questions have come from the shuffled rounds, and not from `owed`."""
        self._ask(self._next_topic())

    def act(self, intent: object) -> None:
        """Do what a front end asks."""
        fields = Fields(intent, "an intent")
        if fields.get("do") == "next":
            if self.attempt.is_tried:
                self.number += 1
                self._ask(self._next_topic())
            return
        was_tried = self.attempt.is_tried
        self.attempt.act(intent)
        if not was_tried and (verdict := self.attempt.verdict) is not None:
            self.attempt.revealed = True
            self._learn(verdict.right, verdict.missed)

    def scene(self) -> Json:
        """All there is to draw."""
        scene = self.attempt.scene(f"Question {self.number + 1}")
        tally = f"{self.right} of {self.answered} right." if self.answered else ""
        owed = f" Coming back to {listed(self.owed)}." if self.owed and self.attempt.is_tried else ""
        return scene | {"note": tally + owed, "can": {"hint": scene["can"]["hint"], "next": self.attempt.is_tried}}

    @property
    def progress(self) -> Json:
        """What it takes to carry on later, as JSON."""
        return {
            "seed": self.seed,
            "number": self.number,
            "answered": self.answered,
            "right": self.right,
            "fresh": self._fresh,
            "topic": self._topics.index(self._topic),
            "owed": [{"rule": rule, "due": due, "right": right} for rule, (due, right) in self.owed.items()],
            "attempt": self.attempt.progress,
        }

    @staticmethod
    def resumed(game: str, drill: str, progress: object, *, rules: Sequence[str] = ()) -> "Run":
        """The run that had this `progress`."""
        fields = Fields(progress, "a run of drills")
        run = Run(game, drill, fields.number("seed", 0, 10**15), rules=rules)
        run.number, run.answered, run.right, run._fresh = (
            fields.number(key, 0, _MOST) for key in ("number", "answered", "right", "fresh")
        )
        for entry in (Fields(data, "a rule to come back to") for data in fields.entries("owed", 1000)):
            if any(topic.rule == entry.text("rule") for topic in run._topics):
                run.owed[entry.text("rule")] = entry.number("due", 0, _MOST), entry.number("right", 0, len(GAPS) - 1)
        run._ask(run._topics[fields.number("topic", 0, len(run._topics) - 1)], fields.get("attempt"))
        return run

    def _ask(self, topic: Topic, progress: object = None) -> None:
        self._topic = topic
        self.attempt = Attempt(topic.ask(Chance(self.seed, 2 * self.number)), progress)

    def _next_topic(self) -> Topic:
        """The rule that has been due longest, or else the next in a shuffled round of them all."""
        due = min(self.owed, key=self.owed.__getitem__, default=None)
        if due is not None and self.owed[due][0] <= self.number:
            topics = [topic for topic in self._topics if topic.rule == due]
            return Chance(self.seed, 2 * self.number + 1).choice(topics)
        rounds, place = divmod(self._fresh, len(self._topics))
        self._fresh += 1
        return Chance(self.seed + 1, rounds).shuffled(self._topics)[place]

    def _learn(self, right: bool, missed: Sequence[str]) -> None:
        self.answered += 1
        self.right += right
        asked = self._topic.rule
        if not right:
            askable = [rule for rule in missed if any(topic.rule == rule for topic in self._topics)]
            self.owed |= dict.fromkeys(askable or [asked], (self.number + GAPS[0], 0))
        if asked in self.owed and self.owed[asked][0] <= self.number:
            successes = self.owed.pop(asked)[1] + right
            if successes < len(GAPS):
                self.owed[asked] = self.number + GAPS[successes], successes
