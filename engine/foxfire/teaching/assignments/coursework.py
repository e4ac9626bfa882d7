"""A student's way through an assignment: the present question, and how far each item has got."""

from dataclasses import replace

from foxfire.core import registry
from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.hooks.table import Json
from foxfire.teaching.assignments import Assignment, HandIn, read_hand_in
from foxfire.teaching.assignments.assignment import MOST_ITEMS
from foxfire.teaching.assignments.hand_in import code_work
from foxfire.teaching.assignments.items import Item
from foxfire.teaching.assignments.written import Code, History
from foxfire.teaching.exercises.attempts import Attempt, blank_scene
from foxfire.teaching.exercises.base import Markable
from foxfire.teaching.exercises.code import LONGEST_CODE, LONGEST_VERDICT
from foxfire.teaching.exercises.typed import NothingAsked
from foxfire.teaching.fields import Fields, as_text

_summaries: dict[tuple[Assignment, str, int, str], Json] = {}
"""Of items whose work has not changed, since a bot's games take seconds to replay."""


class Coursework:
    """A student at one question of an assignment. Only the hand-in counts; a second try lives in `at`."""

    def __init__(self, hand_in: HandIn, at: object = None) -> None:
        self.hand_in = hand_in
        self._practice: Json = {}
        if at is None:
            summaries = self.summaries()
            self._go(next((place for place, item in enumerate(summaries) if not item["done"]), 0))
        else:
            fields = Fields(at, "a place in an assignment")
            self._go_to(fields)
            self._practice = {key: fields.get(key) for key in ("again", "revealed", "hinted")}

    @property
    def at(self) -> Json:
        return {"item": self.item, "number": self.number, **self._practice}

    def act(self, intent: object, now: str = "") -> None:
        """Do what the page asks. `now` is the time, for code."""
        fields, hand_in = Fields(intent, "an intent"), self.hand_in
        match fields.get("do"):
            case "go":
                self._go_to(fields)
            case "next":
                if isinstance(exercise := self._exercise(), NothingAsked):
                    hand_in.answer(self.item, self.number, exercise.solution)
                self._go(*self._next() or (self.item, self.number))
            case "read":
                hand_in.work[self.item].read = True
            case "write":
                self._code(fields).type(as_text(fields.get("text", ""), "The code", LONGEST_CODE), now)
            case "check":
                self._take_check(fields, now)
            case "saw solution":
                code_work(hand_in, fields.get("item")).saw_solution = True
            case "use version":
                self._use_version(fields, now)
            case "merge":
                hand_in.merge(read_hand_in(fields.get("text")))
            case "hand in":
                pass  # It only stamps the time.
            case _:
                self._answer(intent)

    def scene(self) -> Json | None:
        """The present question, if the item has any."""
        item, exercise = self.hand_in.assignment.items[self.item], self._exercise()
        if exercise is None:
            return None
        eyebrow = f"{'Step' if item.kind == 'study' else 'Question'} {self.number + 1} of {item.questions}"
        try:
            attempt = self._attempt()
            scene, is_tried = attempt.scene(eyebrow), attempt.is_tried
        except FoxfireError as error:
            scene = blank_scene(eyebrow, "The answer in your file does not fit this question.")
            return scene | {"error": str(error), "can": {"next": self._next() is not None}}
        scene["can"]["next"] = is_tried and self._next() is not None
        if isinstance(exercise, NothingAsked):
            scene["can"]["next"] |= not is_tried
        elif not exercise.points:
            scene["note"] = "Your teacher will read this. You can change it until you hand in."
        elif not is_tried:
            scene["note"] = "Your first try counts."
        elif attempt.again is not None:
            scene["note"] = "This try is for practice. Your first is the one that counts."
        return scene

    def summaries(self) -> list[Json]:
        """Each item, with how far it has got."""
        hand_in = self.hand_in
        if len(_summaries) > 10 * MOST_ITEMS:
            _summaries.clear()
        summaries = []
        for place, work in enumerate(hand_in.work):
            counted = replace(work.code.counted, time="", revision=0)
            key = hand_in.assignment, hand_in.student, place, repr((work.answers, work.read, counted))
            if key not in _summaries:
                _summaries[key] = self._summary(place)
            summaries.append(_summaries[key] | {"versions": _versions(work.code), "saw_solution": work.saw_solution})
        return summaries

    def _code(self, fields: Fields) -> History:
        return code_work(self.hand_in, fields.get("item")).code

    def _take_check(self, fields: Fields, now: str) -> None:
        """Add code from a notebook. A bot has passed only if its games can be replayed here, as marking will do."""
        history, code = self._code(fields), Code.read(fields)
        if deals := self.hand_in.assignment.items[fields.get("item")].deals:
            try:
                if code.has_passed:
                    deals.replay(code.games)
            except FoxfireError as error:
                verdict = f"Its games are not those of this assignment. {error}"[:LONGEST_VERDICT]
                code = replace(code, games=[], check="failed", verdict=verdict)
        elif code.games:
            raise FoxfireError("This is a bot, and the assignment asks for a function.")
        counted = history.counted
        if code.is_starter and counted.text and not counted.is_starter and (counted.has_passed or not code.has_passed):
            raise FoxfireError("It is the lesson's starter, which never takes the place of your own code.")
        history.add(code, now)

    def _use_version(self, fields: Fields, now: str) -> None:
        history = self._code(fields)
        wanted = fields.get("version")
        found = [code for code in history.versions if [code.time, code.revision] == wanted]
        if not found:
            raise FoxfireError("That version of your code is no longer kept.")
        history.add(replace(found[-1], time=""), now)

    def _summary(self, place: int) -> Json:
        item, marks = self.hand_in.assignment.items[place], self.hand_in.item_marks(place)
        kept = ("kind", "lesson", "score", "out_of", "done", "text", "note")
        return {name: getattr(marks, name) for name in kept} | {
            "title": _short_title(item, self.hand_in.assignment),
            "name": item.spec.get("name", ""),
            "question": item.spec.get("question", ""),
            "read": self.hand_in.work[place].read,
            "games": len(marks.games),
            "results": [self._result(place, number) for number in range(item.questions)],
        }

    def _result(self, item: int, number: int) -> bool | str | None:
        """That of the first try, or None if it is not over."""
        steps = self.hand_in.work[item].answers[number]
        try:
            return self.hand_in.exercises(item)[number].result(steps) if steps else None
        except FoxfireError:
            return False

    def _go_to(self, fields: Fields) -> None:
        items = self.hand_in.assignment.items
        item = fields.number("item", 0, len(items) - 1)
        last = max(items[item].questions - 1, 0)
        self._go(item, None if fields.get("number") is None else fields.number("number", 0, last))

    def _go(self, item: int, number: int | None = None) -> None:
        """Without a `number`, go to the item's first open question."""
        results = self.summaries()[item]["results"]
        first_open = results.index(None) if None in results else 0
        self.item, self.number, self._practice = item, first_open if number is None else number, {}

    def _next(self) -> tuple[int, int | None] | None:
        """The following question of this item, or else the next item that is not done, or None if there is none."""
        summaries = self.summaries()
        if self.number + 1 < len(summaries[self.item]["results"]):
            return self.item, self.number + 1
        onward = [*range(self.item + 1, len(summaries)), *range(self.item + 1)]
        left = [place for place in onward if not summaries[place]["done"]]
        is_only_this = left == [self.item] and None not in summaries[self.item]["results"]
        return (left[0], None) if left and not is_only_this else None

    def _exercise(self) -> Markable | None:
        """The present question, if the item has any."""
        return self.hand_in.exercises(self.item)[self.number] if self.hand_in.work[self.item].answers else None

    def _attempt(self) -> Attempt:
        work = self.hand_in.work[self.item]
        hinted = self.number in work.hints or self._practice.get("hinted")
        progress = self._practice | {"first": work.answers[self.number], "hinted": hinted}
        return Attempt(self.hand_in.exercises(self.item)[self.number], progress)

    def _answer(self, intent: object) -> None:
        work = self.hand_in.work[self.item]
        if not work.answers:
            raise FoxfireError(f"Item {self.item + 1} has no question, so it cannot do {quoted(intent)}.")
        attempt = self._attempt()
        was_tried = attempt.is_tried
        attempt.act(intent)
        work.answers[self.number] = attempt.first
        if attempt.hinted and not was_tried:
            work.hints.add(self.number)
        self._practice = {"again": attempt.again, "revealed": attempt.revealed, "hinted": attempt.hinted}


def _versions(history: History) -> list[Json]:
    """Without their games, the latest first."""
    counted = history.counted
    return [
        vars(code) | {"games": len(code.games), "check": code.status, "counts": code is counted}
        for code in reversed(history.versions)
    ]


def _short_title(item: Item, assignment: Assignment) -> str:
    """Without the name of the game, where the assignment has only one."""
    if not item.game or any(other.game not in ("", item.game) for other in assignment.items):
        return item.title
    title = item.title.removeprefix(f"{registry.game(item.game).title}: ")
    return title[:1].upper() + title[1:]
