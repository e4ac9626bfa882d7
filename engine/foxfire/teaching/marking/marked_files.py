"""A marked hand-in as plain data: small enough to keep for a whole school, and to pass to a page as JSON."""

import json
from collections.abc import Sequence
from hashlib import sha256
from typing import NotRequired, TypedDict

from foxfire.core.errors import FoxfireError
from foxfire.core.state import AnyState
from foxfire.teaching import assignments
from foxfire.teaching.assignments.hand_in import HandIn
from foxfire.teaching.exercises import Exercise
from foxfire.teaching.exercises.goals import PuzzleMove
from foxfire.teaching.exercises.losses import is_won, points_of
from foxfire.teaching.feedback.answers import Result, result_of
from foxfire.teaching.marking.marks_file import is_marks_file
from foxfire.teaching.marking.uploads import Upload
from foxfire.teaching.marking.written_code import Listing, listings_of, use_of_solution
from foxfire.teaching.rosters import RosterError, read_roster

_MARKS_FILE = "It holds a teacher's marks. If they are yours, use Open my marks, or --marks in a terminal."


class Standing(TypedDict):
    """How a student's bot did. `points` is its lead over the opponent, or in a game for a team their score."""

    games: int
    wins: int
    points: int
    is_team: bool


class Answer(TypedDict):
    result: Result
    question: str
    """The same for all the students who had this question, or one on the same rule in another position."""


class Writing(TypedDict):
    """Code or sentences, which only the teacher can mark."""

    key: str
    """The item's number, and for sentences the question's too, as in "2" or "3.1"."""
    title: str
    item: int
    question: str
    sentences: str | None
    """None for code, which is in its item's listings."""
    work: str
    """A fingerprint of what was written, or "" if nothing was."""


class Item(TypedDict):
    title: str
    game: str
    lesson: str
    score: int
    out_of: int
    done: bool
    hints: int
    asked: list[str]
    missed: list[str]
    variant_rules: dict[str, str]
    """How a variant states each missed rule, if the item's question on it is about one."""
    text: str
    listings: list[Listing]
    solution: str
    """What use the student made of the lesson's solution, if any."""
    note: str
    standing: Standing | None
    answers: list[Answer]
    is_bot: bool


class Paper(TypedDict):
    file: str
    name: str
    id: str
    drawn_for: str
    """The text from which the questions come."""
    saved: str
    assignment: str
    title: str
    fingerprint: str
    """The same for this hand-in under any file name."""
    writings: list[Writing]
    score: float
    out_of: float
    claimed: str
    """The score that the file claims, if that is not the true one."""
    progress: int
    """How many questions have been tried, and pieces of code written."""
    items: list[Item]


class Problem(TypedDict):
    file: str
    problem: str
    is_roster: NotRequired[bool]


def mark_upload(upload: Upload) -> Paper | Problem:
    """Replay one file's answers through the engine. A bad file gives a Problem, so that the rest are still marked."""
    if upload.problem:
        return Problem(file=upload.name, problem=upload.problem)
    try:
        hand_in = assignments.read_hand_in(upload.text)
        marks = hand_in.marks()
    except FoxfireError as error:
        if isinstance(error, assignments.NotAHandIn) and _is_class_list(upload):
            return Problem(file=upload.name, problem="It looks like a class list, not a hand-in.", is_roster=True)
        if isinstance(error, assignments.NotAHandIn) and is_marks_file(upload.text):
            # It is never taken from among the hand-ins, where a student could have put it.
            return Problem(file=upload.name, problem=_MARKS_FILE)
        return Problem(file=upload.name, problem=str(error))
    return Paper(
        file=upload.name,
        name=marks.name or marks.id,
        id=marks.id,
        drawn_for=hand_in.student,
        saved=marks.saved,
        assignment=marks.assignment.id,
        title=marks.assignment.title,
        fingerprint=_fingerprint(hand_in.text(0)),
        writings=_writings(hand_in),
        score=marks.score,
        out_of=marks.out_of,
        claimed="" if marks.claimed in (None, marks.score) else str(marks.claimed)[:20],
        progress=sum(sum(map(bool, [*work.answers, work.text, work.games])) for work in hand_in.work),
        items=[
            Item(
                title=item.title,
                game=item.game or _game_of(set_item.fixed),
                lesson=item.lesson,
                score=item.score,
                out_of=item.out_of,
                done=item.done,
                hints=item.hints,
                asked=list(item.asked),
                missed=list(item.missed),
                variant_rules=_variant_rules(set_item.fixed, item.missed),
                text=item.text,
                listings=listings_of(work),
                solution=use_of_solution(work),
                note=item.note,
                standing=_standing(item.games) if item.games else None,
                answers=[_answer(hand_in, place, number) for number in range(set_item.questions)],
                is_bot=set_item.deals is not None,
            )
            for place, (item, work, set_item) in enumerate(
                zip(marks.items, hand_in.work, hand_in.assignment.items, strict=True)
            )
        ],
    )


def _fingerprint(value: object) -> str:
    return sha256(json.dumps(value).encode()).hexdigest()[:16]


def _answer(hand_in: HandIn, place: int, number: int) -> Answer:
    steps = hand_in.work[place].answers[number]
    if not steps:
        return Answer(result="unanswered", question="")
    exercise = hand_in.exercises(place)[number]
    if isinstance(exercise, PuzzleMove):
        question = exercise.puzzle.id
    else:
        question = exercise.rule if number < hand_in.assignment.items[place].count else str(number)
    return Answer(result=result_of(exercise, steps), question=question)


def _writings(hand_in: HandIn) -> list[Writing]:
    found = []
    for place, number in hand_in.for_teacher():
        exercise, steps = hand_in.exercises(place)[number], hand_in.work[place].answers[number]
        text = exercise.in_words(steps) if result_of(exercise, steps) == "written" else ""
        key, title = f"{place + 1}.{number + 1}", f"{hand_in.assignment.items[place].title}, question {number + 1}"
        work = text and _fingerprint(text)
        found.append(Writing(key=key, title=title, item=place, question=exercise.question, sentences=text, work=work))
    for place, item in enumerate(hand_in.assignment.items):
        if item.kind in ("function", "games"):
            code, key, question = hand_in.work[place].code.counted, str(place + 1), item.spec["question"]
            work = _fingerprint([code.text, code.helpers]) if code.text.strip() else ""
            found.append(Writing(key=key, title=item.title, item=place, question=question, sentences=None, work=work))
    return sorted(found, key=lambda writing: writing["item"])


def _game_of(exercises: Sequence[Exercise]) -> str:
    return next((exercise.rule_set.name for exercise in exercises if exercise.rule_set), "")


def _variant_rules(exercises: Sequence[Exercise], missed: Sequence[str]) -> dict[str, str]:
    variants = [exercise.rule_set for exercise in exercises if exercise.rule_set and exercise.rule_set.house_rules]
    return {
        id: f"In the variant {variant.version}: {variant.rules[id].statement}"
        for variant in variants
        for id in missed
        if id in variant.rules and variant.rules[id] != variant.base.rules.get(id)
    }


def _is_class_list(upload: Upload) -> bool:
    """One line of a few words could be a name, or anything else."""
    lines = upload.text.strip().count("\n") + 1
    if not upload.name.lower().endswith((".txt", ".csv", ".tsv")) or lines < 2 or len(upload.text) > 200_000:
        return False
    try:
        read_roster(upload.text.encode())
    except RosterError:
        return False
    return True


def _standing(games: Sequence[AnyState]) -> Standing:
    wins, points = sum(map(is_won, games)), sum(map(points_of, games))
    # Partners win or lose together, and have no score each.
    is_team = all(not hasattr(state, "scores") and state.outcome and len(state.outcome.winners) != 1 for state in games)
    return Standing(games=len(games), wins=wins, points=points, is_team=is_team)
