"""A class's pages for its teacher: the plan with its assignment, the worksheet, and the key."""

from typing import Any

from foxfire import FoxfireError
from foxfire.core.errors import quoted
from foxfire.teaching.assignments import Assignment
from foxfire_lite.errors import LessonError
from foxfire_lite.files import Files
from foxfire_lite.lessons.links import linked_cells
from foxfire_lite.lessons.model import Lesson, Plan
from foxfire_lite.lessons.running import run_lesson
from foxfire_lite.pages.classes.worksheets import Task, tasks_of
from foxfire_lite.pages.teach.picks import lesson_items
from foxfire_lite.rendering.addresses import lesson_url
from foxfire_lite.rendering.prose import plain_title
from foxfire_lite.rendering.site import Site


def pages(site: Site) -> Files:
    files: dict[str, bytes] = {}
    for lesson in site.lessons:
        if lesson.is_class:
            folder = f"teach/{lesson.key}/"
            tasks = class_tasks(site, lesson, "../" * folder.count("/"))
            title = plain_title(lesson.title)
            values = {"lesson": lesson, "title": title, "plan": lesson.plan or Plan(), "tasks": tasks}
            assignment = class_assignment(site, lesson)
            link = f"assignment/index.html#{assignment.link}"
            files |= site.page(
                f"{folder}index.html", "pages/classes/class.html", assignment=assignment, link=link, **values
            )
            files |= site.page(f"{folder}worksheet.html", "pages/classes/worksheet.html", is_key=False, **values)
            files |= site.page(f"{folder}key.html", "pages/classes/worksheet.html", is_key=True, **values)
    return files


def class_tasks(site: Site, lesson: Lesson, root: str = "") -> list[Task]:
    """What the worksheet and the key hold. `root` leads from their page to the top of the site."""
    cells = linked_cells(
        lesson, site.lessons, lambda target, slug: root + lesson_url(target, slug), key=True, root=root
    )
    has_code = any(cell.kind == "code" for cell in lesson.teacher_cells)
    return tasks_of(cells, run_lesson(lesson, checks=False, key=True) if has_code else site.results[lesson.key])


def class_assignment(site: Site, lesson: Lesson) -> Assignment:
    """The assignment in a class's plan. Without one, it is the lesson with all of its exercises."""
    entries = lesson.plan.assignment if lesson.plan else ()
    try:
        items = [_item(site, lesson, entry) for entry in entries] or lesson_items(site, lesson)
        return Assignment(plain_title(lesson.title)[:120], items)
    except FoxfireError as error:
        raise LessonError(f"{lesson.path}: its assignment cannot be made. {error}") from error


def _item(site: Site, lesson: Lesson, entry: Any) -> Any:
    """Complete an entry of a plan's assignment. It may name only a lesson and an exercise: the lesson has the rest."""
    if not isinstance(entry, dict) or entry.get("kind") not in ("lesson", "function", "games"):
        return entry
    key = entry.get("lesson", lesson.key)
    source = next((other for other in site.lessons if other.key == key), None)
    if source is None:
        raise FoxfireError(f"There is no lesson {quoted(key)}.")
    items = [item for item in lesson_items(site, source) if item["kind"] == entry["kind"]]
    if entry["kind"] == "lesson":
        exercises = [exercise for item in items for exercise in item["exercises"]]
        drills = {"count": 0} if source is lesson else {}  # By default, a class's own lesson adds no drill questions.
        return items[0] | {"exercises": exercises} | drills | entry
    for item in items:
        if entry.get("name") in (None, item["name"]):
            return item | entry
    raise FoxfireError(f"{key} shows no exercise of the kind {entry['kind']!r} named {quoted(entry.get('name'))}.")
