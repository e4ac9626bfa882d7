"""Marking on the teach/ page. It asks for one step at a time, so that it can show progress. Files come as Base64."""

from base64 import b64decode
from collections import Counter
from typing import Any

from foxfire.core.errors import FoxfireError
from foxfire.core.hooks.table import Json
from foxfire.teaching.assignments import read_hand_in
from foxfire.teaching.feedback import answers
from foxfire.teaching.fields import Fields
from foxfire.teaching.marking import marks_file, slip_making, uploads
from foxfire.teaching.marking.marked_files import Paper, Problem, mark_upload
from foxfire.teaching.marking.placing import Choice
from foxfire.teaching.marking.report import distinct, report
from foxfire.teaching.rosters.reading import MOST_ROWS, read_roster


def open_file(name: str, data: str) -> list[Json]:
    """The text of a file, or of each file in a zip. Each result holds the arguments of `mark_file`."""
    used: Counter[str] = Counter()
    opened = uploads.open_upload(name, b64decode(data))
    return [{**upload._asdict(), "name": distinct(upload.name, used)} for upload in opened]


def mark_file(name: str, text: str, problem: str) -> Paper | Problem:
    return mark_upload(uploads.Upload(name, text, problem))


def count_students(roster: str, encoding: str | None = None) -> int:
    return len(read_roster(b64decode(roster), encoding=encoding).students)


def class_report(
    marked: list[Any],
    roster: str | None,
    matches: dict[str, int | None],
    choices: dict[str, object] | None = None,
    encoding: str | None = None,
    marks: object = None,
) -> Json:
    class_list = read_roster(b64decode(roster), encoding=encoding) if roster else None
    chosen = {id: _choice(choice) for id, choice in (choices or {}).items()}
    return report(marked, class_list, matches, chosen, own_marks=marks_file.read(marks or {}))


def save_marks(marks: object) -> str:
    return marks_file.text_of(marks_file.read(marks))


def open_marks(data: str, marks: object) -> Json:
    """The page's marks, with those of a file."""
    return marks_file.joined(marks_file.read(marks), marks_file.from_file(b64decode(data)))


def show_answer(text: str, item: int, number: int) -> Json:
    """The scenes of one question in a hand-in: as it was asked, as it was answered, and with only its solution."""
    hand_in = read_hand_in(text)
    exercise, eyebrow = hand_in.exercises(item)[number], f"{hand_in.assignment.items[item].title} · {number + 1}"
    return {
        "asked": answers.question_scene(exercise, eyebrow),
        "answered": answers.answer_scene(exercise, hand_in.work[item].answers[number], eyebrow),
        "solved": answers.solution_scene(exercise, eyebrow),
        "is_own_position": number < hand_in.assignment.items[item].count,
    }


def show_games(text: str, item: int) -> list[Json]:
    return list(map(answers.game_to_open, read_hand_in(text).item_marks(item).games))


def make_slip(text: str, mark: Json) -> Json:
    """A student's whole slip, and its link. `mark` is their entry in the report."""
    slip = slip_making.slip_of(read_hand_in(text), mark)
    return {"slip": slip, "link": slip_making.link_of(slip)}


def slips_csv(marks: list[Json], links: list[str], page: str, roster: str | None, encoding: str | None = None) -> Json:
    class_list = read_roster(b64decode(roster), encoding=encoding) if roster else None
    return slip_making.mail_merge(marks, links, page, class_list)


def tournament_notebook(entries: list[list[str]], item: int) -> str:
    """Each entry is a student's name and hand-in, the best bot first."""
    from foxfire.teaching.marking.tournament_notebook import notebook_of  # It needs parts that marking does not.

    return notebook_of([(name, read_hand_in(text)) for name, text in entries], item)


def _choice(data: object) -> Choice:
    fields = Fields(data, "the choice of a column")
    column, out_of = fields.get("column"), fields.get("out_of")
    if not isinstance(column, int | str | None) or not isinstance(out_of, int | float | None):
        raise FoxfireError("The choice of a column is damaged.")
    return Choice(column, out_of, fields.entries("replace", MOST_ROWS), fields.entries("keep", MOST_ROWS))
