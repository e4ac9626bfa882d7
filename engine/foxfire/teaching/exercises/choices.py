"""Exercises that are answered by picking: choose, predict, and every drill's questions."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from foxfire.core.chance import Chance
from foxfire.core.checks import seat_number
from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.game import AnyGame
from foxfire.core.hooks.drills import Choice, Question, since
from foxfire.core.hooks.table import Json
from foxfire.core.house_rules import is_key
from foxfire.core.rulings import Ruling
from foxfire.core.state import AnyState, State
from foxfire.core.view import View
from foxfire.core.words import Card, listed, spoken
from foxfire.teaching.exercises.base import (
    Markable,
    Reasons,
    Reply,
    Verdict,
    as_json,
    need_state,
    read_reasons,
    read_reply,
)
from foxfire.teaching.fields import as_list, as_number, as_text
from foxfire.teaching.rule_sets import rule_set_among, rule_set_of, variant_in

MOST_CHOICES = 20


class Choose(Markable):
    """A question with choices. Its steps are the places of the choices that were picked."""

    kind = "choose"

    def __init__(
        self,
        asked: Question,
        *,
        hint: str = "",
        rule: str = "",
        cards: Sequence[Card] = (),
        values: Sequence[Any] = (),
        rule_set: AnyGame | None = None,
    ) -> None:
        super().__init__(asked.text, hint, rule, rule_set=asked.state.rule_set if asked.state else rule_set)
        labels = [as_text(choice.label, "A choice") for choice in asked.choices]
        right = sum(choice.is_right for choice in asked.choices)
        if len(labels) < 2 or len(set(labels)) < len(labels):
            raise FoxfireError(f"A question needs two or more choices that differ, not {quoted(labels)}.")
        if right == 0 or (right > 1 and not asked.several):
            raise FoxfireError(f"A question needs a right choice, and only one unless all are asked for, not {right}.")
        self.asked = asked
        self.cards = tuple(cards)
        """Shown with the question, in place of a position."""
        self._values = list(values) or labels

    @property
    def solution(self) -> Any:
        right = [value for value, choice in zip(self._values, self.asked.choices, strict=True) if choice.is_right]
        return right if self.asked.several else right[0]

    @property
    def mistake(self) -> Any:
        wrong = [value for value, choice in zip(self._values, self.asked.choices, strict=True) if not choice.is_right]
        return (wrong or self._values)[:1] if self.asked.several else wrong[0]

    def steps(self, answer: Any) -> list[int]:
        return _places(answer, self._values)

    def judge(self, steps: list[Any]) -> Verdict | None:
        choices = self.asked.choices
        picked = {as_number(step, "The place of a choice", 0, len(choices) - 1) for step in steps}
        if not picked:
            return None
        if len(picked) > 1 and not self.asked.several:
            raise FoxfireError("This question takes one choice.")
        extra = [choice for place, choice in enumerate(choices) if place in picked and not choice.is_right]
        left = [choice for place, choice in enumerate(choices) if place not in picked and choice.is_right]
        if not extra and not left:
            return Verdict(True, "Right.")
        if not self.asked.several:
            return self._wrong("Not quite.", [extra[0].reply])
        faults = [f"Wrongly picked: {named(extra)}."] * bool(extra) + [f"Left out: {named(left)}."] * bool(left)
        first_by_rule: dict[str, Ruling] = {}
        for choice in (*extra, *left):
            if choice.reply:
                first_by_rule.setdefault(choice.reply.rule or choice.reply.text, choice.reply)
        return self._wrong(" ".join(["Not quite.", *faults]), first_by_rule.values())

    def in_words(self, steps: list[Any]) -> str:
        return "; ".join(choice.label for place, choice in enumerate(self.asked.choices) if place in steps)

    def shuffled(self, chance: Chance) -> "Choose":
        """The same question, with its choices in another order."""
        order = chance.shuffled(range(len(self._values)))
        asked = self.asked._replace(choices=tuple(self.asked.choices[place] for place in order))
        values = [self._values[place] for place in order]
        return Choose(asked, hint=self._hint, rule=self.rule, cards=self.cards, values=values, rule_set=self.rule_set)

    @property
    def spec(self) -> Json:
        asked = self.asked
        variant = self.rule_set if self.rule_set and self.rule_set.house_rules and not asked.state else None
        return super().spec | {
            **({"variant": [variant.name, variant.key]} if variant else {}),
            "choices": [[label, is_right, reply and as_json(reply)] for label, is_right, reply in asked.choices],
            "several": asked.several,
            "because": list(map(as_json, asked.because)),
            "record": asked.state and asked.state.record(),
            "seat": asked.seat,
            "cards": list(map(_card_as_json, self.cards)),
        }


def choose(
    question: str,
    choices: Sequence[object],
    answer: object,
    *,
    replies: Mapping[Any, Reply | None] | None = None,
    position: AnyState | Card | Iterable[Card] | None = None,
    seat: int | None = None,
    because: Reasons = None,
    hint: str = "",
    rule: str = "",
) -> Choose:
    """Pick from `choices`. Work `answer` out with the engine.

    It is one of the choices, or its place among them, or True for the first of two and False for the second. A list,
    tuple or set of choices asks for all that apply. `replies` has what to say about each choice that a learner may get
    wrong. `position` is a state, shown as `seat` sees it (None is open hands), or cards.
    """
    values = as_list(choices, "`choices`", MOST_CHOICES)
    right = _places(answer, values)
    state, cards = _pictured(position)
    given = [*(replies or {}).values(), *(because if isinstance(because, list | tuple) else [because])]
    game = rule_set_among(state, because) or variant_in(reason for reason in given if isinstance(reason, Ruling))
    game = game or next((rule_set_of(card) for card in cards if is_key(card.version)), None)
    reply_at = {_place(value, values): read_reply(reply, game) for value, reply in (replies or {}).items() if reply}
    offered = tuple(Choice(spoken(value), place in right, reply_at.get(place)) for place, value in enumerate(values))
    seat = None if seat is None else seat_number("seat", seat)
    asked = Question(question, state, offered, read_reasons(because, game), _is_several(answer, values), seat)
    return Choose(asked, hint=hint, rule=rule, cards=cards, values=values, rule_set=game)


def predict(
    question: str,
    state: AnyState,
    moves: Sequence[str],
    result: Callable[[Any], object],
    choices: Sequence[object],
    *,
    replies: Mapping[Any, Reply | None] | None = None,
    seat: int | None = None,
    hint: str = "",
    rule: str = "",
) -> Choose:
    """Say what will come of `moves`. The engine plays them, and `result` reads the answer from the state after."""
    after = need_state(state).play(*as_list(moves, "`moves`", 1000))
    rulings = [ruling for ruling in since(state, after) if seat is None or ruling.seen_by in (None, seat)]
    answer = result(after)
    cited = next((ruling for ruling in reversed(rulings) if ruling.rule == rule), None)
    replies = {value: cited for value in choices if isinstance(value, str | int)} | dict(replies or {})
    return choose(
        question, choices, answer, replies=replies, position=state, seat=seat, because=rulings, hint=hint, rule=rule
    )


def _card_as_json(card: Card) -> list[str]:
    """Its game and its notation, and then its version if it is not as first released."""
    return [card.game, str(card), card.version] if card.version else [card.game, str(card)]


def named(choices: Iterable[Choice]) -> str:
    """With semicolons between them if they hold commas of their own."""
    labels = [choice.label for choice in choices]
    return "; ".join(labels) if any("," in label for label in labels) else listed(labels)


def _is_several(answer: object, values: list[Any]) -> bool:
    return isinstance(answer, list | tuple | set | frozenset) and answer not in values


def _places(answer: Any, values: list[Any]) -> list[int]:
    return sorted({_place(part, values) for part in (answer if _is_several(answer, values) else [answer])})


def _place(answer: object, values: list[Any]) -> int:
    if isinstance(answer, bool) and len(values) == 2 and not isinstance(values[0], bool):
        return 0 if answer else 1
    if answer in values:
        return values.index(answer)
    if isinstance(answer, int) and 0 <= answer < len(values) and all(isinstance(value, str) for value in values):
        return answer
    raise FoxfireError(f"{quoted(answer)} is none of the choices: {listed(map(quoted, values), 'or')}.")


def _pictured(position: object) -> tuple[AnyState | None, list[Card]]:
    if position is None or isinstance(position, State):
        return position, []
    if isinstance(position, View):
        raise FoxfireError("Give an exercise the state itself, with seat=0 or seat=1 to show one player's view.")
    cards = [position] if isinstance(position, str) else as_list(position, "`position`", 40)
    if not all(isinstance(card, Card) for card in cards):
        raise FoxfireError(f'`position` is a state, or cards such as fox.cards("9B 4K"), not {quoted(position)}.')
    return None, [card for card in cards if isinstance(card, Card)]
