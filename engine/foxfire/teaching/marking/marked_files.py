"""A marked hand-in as plain data: small enough to keep for a whole school, and to pass to a page as JSON."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from foxfire.core.errors import FoxfireError
from foxfire.core.state import AnyState
from foxfire.teaching import assignments
from foxfire.teaching.exercises import Exercise
from foxfire.teaching.marking.uploads import Upload
from foxfire.teaching.marking.written_code import Listing, listings_of, use_of_solution
from foxfire.teaching.rosters import RosterError, read_roster


class Standing(TypedDict):
    """How a student's bot did. `points` is its lead over the opponent, or in a game for a team their score."""

    games: int
    wins: int
    points: int
    is_team: bool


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


class Paper(TypedDict):
    file: str
    name: str
    id: str
    drawn_for: str
    """The text from which the questions come."""
    saved: str
    assignment: str
    title: str
    score: int
    out_of: int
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
        return Problem(file=upload.name, problem=str(error))
    return Paper(
        file=upload.name,
        name=marks.name or marks.id,
        id=marks.id,
        drawn_for=hand_in.student,
        saved=marks.saved,
        assignment=marks.assignment.id,
        title=marks.assignment.title,
        score=marks.score,
        out_of=marks.out_of,
        claimed="" if marks.claimed in (None, marks.score) else str(marks.claimed)[:20],
        progress=sum(sum(map(bool, [*work.answers, work.text, work.games])) for work in hand_in.work),
        items=[
            Item(
                title=item.title,
                game=item.game,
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
            )
            for item, work, set_item in zip(marks.items, hand_in.work, hand_in.assignment.items, strict=True)
        ],
    )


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
    wins = points = 0
    for state in games:
        own, other = getattr(state, "scores", (0, 0))
        wins += state.outcome is not None and 0 in state.outcome.winners
        points += getattr(state.outcome, "score", None) or own - other
    # Partners win or lose together, and have no score each.
    is_team = all(not hasattr(state, "scores") and state.outcome and len(state.outcome.winners) != 1 for state in games)
    return Standing(games=len(games), wins=wins, points=points, is_team=is_team)
