"""One student's work on an assignment: first tries and written code, from which the marks follow."""

import json
import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from foxfire.core.errors import FoxfireError
from foxfire.core.hooks.table import Json
from foxfire.core.state import AnyState, State
from foxfire.teaching.assignments.assignment import Assignment
from foxfire.teaching.assignments.marks import ItemMarks, Marks
from foxfire.teaching.assignments.written import Code, History
from foxfire.teaching.exercises import Verdict
from foxfire.teaching.exercises.base import Markable
from foxfire.teaching.exercises.code import LONGEST_CODE
from foxfire.teaching.exercises.deals import LONGEST_GAME, MOST_DEALS, Deals
from foxfire.teaching.exercises.typed import Sentences
from foxfire.teaching.fields import as_list, as_number, as_text, as_texts

FORMAT = 2
LONGEST_NAME = 100


@dataclass
class Work:
    """What has been done on one item."""

    answers: list[list[Any]]
    """The steps of each question's first try."""
    hints: set[int] = field(default_factory=set)
    read: bool = False
    code: History = field(default_factory=History)
    saw_solution: bool = False

    @property
    def text(self) -> str:
        """The code that counts."""
        return self.code.counted.text

    @property
    def games(self) -> list[list[str]]:
        return self.code.counted.games

    @property
    def fits_format_1(self) -> bool:
        return not self.saw_solution and self.code.versions in ([], [Code(self.text, self.games)])


class HandIn:
    """The questions depend on the student's `id` if there is one, and otherwise on the `name`."""

    def __init__(self, assignment: Assignment, name: str, id: str = "") -> None:
        self.assignment = assignment
        self.name = " ".join(as_text(name, "A student's name", LONGEST_NAME).split())
        self.id = " ".join(as_text(id, "A student's id", LONGEST_NAME).split())
        if not self.name and not self.id:
            raise FoxfireError("A hand-in needs the student's name or id.")
        self.saved = ""
        self.claimed: int | None = None
        self.work = [Work([[] for _ in range(item.questions)]) for item in assignment.items]

    @property
    def student(self) -> str:
        """The text from which the questions come. Letter case and accents make no difference to it."""
        letters = unicodedata.normalize("NFKD", self.id or self.name).casefold()
        return re.sub("[\u0300-\u036f]", "", letters)

    @property
    def filename(self) -> str:
        """A name for the file that every system allows."""
        text = unicodedata.normalize("NFC", f"{self.name} {self.id}")
        words = "".join(char if unicodedata.category(char)[0] in "LMN" else " " for char in text).split()
        return f"{'-'.join(words)[:50] or 'student'}-{self.assignment.id}.foxfire.json"

    def exercises(self, item: int) -> tuple[Markable, ...]:
        """This student's questions for the item at this place."""
        return self.assignment.exercises(self._place(item), self.student)

    def verdict(self, item: int, number: int) -> Verdict | None:
        """On the first try at a question, or None if that is not over."""
        return self.exercises(item)[number].judge(self.work[item].answers[number])

    def for_teacher(self) -> list[tuple[int, int]]:
        """The item and the number of each question that is answered in sentences, which the engine cannot mark."""
        return [
            (place, item.count + number)
            for place, item in enumerate(self.assignment.items)
            for number, exercise in enumerate(item.fixed)
            if isinstance(exercise, Sentences)
        ]

    def answer(self, item: int, number: int, answer: Any) -> Verdict:
        """Answer a question. Only the first try is kept."""
        exercise = self.exercises(item)[number]
        verdict = exercise.check(answer)
        if self.verdict(item, number) is None:
            self.work[item].answers[number] = exercise.steps(answer)
        return verdict

    def write(self, item: int, text: str, games: Sequence[AnyState | Sequence[str]] = ()) -> None:
        """Keep the text of a function, or of a bot with its games, in the place of any that is there."""
        work = code_work(self, item)
        moves = [game.moves if isinstance(game, State) else game for game in as_list(games, "The games", MOST_DEALS)]
        played = [as_texts(game, "The moves of a game", LONGEST_GAME) for game in moves]
        work.code = History([Code(as_text(text, "The code", LONGEST_CODE), played)])

    def merge(self, other: "HandIn") -> None:
        """Take in the same student's work from elsewhere. A first try that is here stays, unless it is damaged.

        Code from both is kept, in the order in which it was written. Of two answers in sentences, the later is.
        """
        if (other.assignment, other.student) != (self.assignment, self.student):
            raise FoxfireError("Only one student's work on one assignment can be merged.")
        for item, (mine, theirs) in enumerate(zip(self.work, other.work, strict=True)):
            for number, (kept, steps) in enumerate(zip(mine.answers, theirs.answers, strict=True)):
                goes_on = len(steps) > len(kept) and steps[: len(kept)] == kept
                is_mended = bool(steps) and steps != kept and not self._fits(item, number)
                is_rewritten = bool(steps) and other.saved > self.saved and (item, number) in self.for_teacher()
                if is_mended or is_rewritten or (goes_on and (not kept or self.verdict(item, number) is None)):
                    mine.answers[number] = steps
            mine.hints |= theirs.hints
            mine.read |= theirs.read
            mine.saw_solution |= theirs.saw_solution
            if theirs.code != mine.code:
                mine.code = mine.code.dated(self.saved)
                mine.code.merge(theirs.code.dated(other.saved))
        self.saved = max(self.saved, other.saved)

    def marks(self) -> Marks:
        """Replay it all through the engine."""
        items = tuple(map(self.item_marks, range(len(self.work))))
        return Marks(self.name, self.id, self.assignment, self.saved, self.claimed, items)

    def text(self, score: int | None = None) -> str:
        """The file. Its score is for the student to read; pass it if it is known, and it is not worked out again."""
        is_format_1 = all(work.fits_format_1 for work in self.work)
        heading = {
            "foxfire": "hand-in",
            "format": 1 if is_format_1 else FORMAT,
            "generator": self.assignment.generator,
            "name": self.name,
            "id": self.id,
            "saved": self.saved,
            "score": self.marks().score if score is None else score,
            "out_of": self.assignment.out_of,
            "work": [_as_json(work, is_format_1) for work in self.work],
            "assignment": self.assignment.spec,
        }
        lines = (f' "{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in heading.items())
        return "{\n" + ",\n".join(lines) + "\n}\n"

    def item_marks(self, place: int) -> ItemMarks:
        """Replay one item through the engine."""
        item, work = self.assignment.items[self._place(place)], self.work[place]
        score, tried, note = 0, 0, ""
        asked: list[str] = []
        missed: list[str] = []
        games: tuple[AnyState, ...] = ()
        for number, steps in enumerate(work.answers):
            try:
                verdict = self.verdict(place, number) if steps else None
            except FoxfireError as error:
                note = f"The answer to question {number + 1} does not fit it. {error}"
                continue
            if verdict is not None:
                exercise = self.exercises(place)[number]
                score, tried = score + verdict.right * exercise.points, tried + 1
                asked += filter(None, dict.fromkeys([exercise.rule, *verdict.missed]))
                missed += verdict.missed
        if item.deals and work.games:
            try:
                games, score = item.deals.replay(work.games), 1
            except FoxfireError as error:
                note = str(error)
        code = work.code.counted
        is_written = bool(code.text.strip()) and (code.has_passed or not code.is_starter)
        others = {"lesson": work.read, "function": is_written, "games": bool(games)}
        done = tried == item.questions and others.get(item.kind, True)
        about = item.kind, item.title, item.game, item.lesson
        return ItemMarks(
            *about, score, item.out_of, done, len(work.hints), tuple(asked), tuple(missed), work.text, games, note
        )

    def _fits(self, item: int, number: int) -> bool:
        """Whether the first try could have been made at its question."""
        try:
            if self.work[item].answers[number]:
                self.verdict(item, number)
        except FoxfireError:
            return False
        return True

    def _place(self, item: object) -> int:
        return as_number(item, "The place of an item", 0, len(self.work) - 1)


def code_work(hand_in: HandIn, item: int) -> Work:
    """The work on an item, which must be a function or a bot."""
    if hand_in.assignment.items[hand_in._place(item)].kind not in ("function", "games"):
        raise FoxfireError(f"Item {item + 1} is not one to write code for.")
    return hand_in.work[item]


def _as_json(work: Work, is_format_1: bool) -> Json:
    entry: Json = {"answers": work.answers, "hints": sorted(work.hints), "read": work.read}
    if is_format_1:
        entry |= {"text": work.text, "games": work.games}
    else:
        entry |= {"code": [code.as_json() for code in work.code.versions], "saw_solution": work.saw_solution}
    return {key: value for key, value in entry.items() if value}


def sample_hand_in(assignment: Assignment, name: str, id: str = "", wrong: Collection[tuple[int, int]] = ()) -> HandIn:
    """A finished hand-in to try marking with, right in all but the (item, question) places in `wrong`."""
    made = HandIn(assignment, name, id)
    for place, item in enumerate(assignment.items):
        made.work[place].read = item.kind == "lesson"
        for number, exercise in enumerate(made.exercises(place)):
            made.answer(place, number, exercise.mistake if (place, number) in wrong else exercise.solution)
        if item.kind in ("function", "games"):
            made.write(place, "def choose(view):\n    return view.legal_moves()[0]", list(_first_moves(item.deals)))
    return made


def _first_moves(deals: Deals | None) -> Iterable[AnyState]:
    """Each deal, played to its end by always making the first legal move."""
    if deals is None:
        return
    for seed in deals.seeds:
        state = deals.start(seed)
        while not state.is_over:
            state = deals.answered(state.play(state.legal_moves()[0]))
        yield state
