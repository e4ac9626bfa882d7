"""Reading lessons from Jupytext Markdown and .ipynb files."""

import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import Any, get_args

import jupytext

from foxfire import FoxfireError
from foxfire_lite.errors import LessonError
from foxfire_lite.files import MANIFEST, read_text, visible_files
from foxfire_lite.lessons.headers import HEADER, read_yaml, settings_in
from foxfire_lite.lessons.markdown import BLOCKS, without_comments
from foxfire_lite.lessons.markdown_files import read_markdown
from foxfire_lite.lessons.model import ON_PAPER, Cell, Kind, Lesson, Question
from foxfire_lite.lessons.notebooks import is_untouched, unfolded
from foxfire_lite.lessons.pictures import with_pictures
from foxfire_lite.lessons.plans import read_plan
from foxfire_lite.lessons.sharing import other_games, text_for
from foxfire_lite.lessons.solutions import is_unfinished, refuse_solutions
from foxfire_lite.lessons.tags import tidy_tags

LARGEST_LESSON = 20_000_000

_ANSWER = re.compile(r"\*\*Answer\*\*\s*\((?P<rules>[^)]*)\)\s*:\s*(?P<sentence>\S.*)")
_MEANT_AS_ANSWER = re.compile(r"\*\*Answer[*:\s]*\(\s*(?:[A-Z]{3,}\b|(?:[A-Za-z]{2,}(?:-\w+)+)?\s*[,)])")
"""It names a rule. Without one, as in `> **Answer:** 42`, it is an ordinary quotation."""
_FOLD = "<details>\n<summary>Show this</summary>\n\n"
_SLUG = re.compile(r"\s*\{#([^}]*)\}\s*$")


def find_lessons(root: Path, own: Path | None = None) -> list[Lesson]:
    """Every lesson under a folder, in the order in which they are listed.

    `own` is a teacher's folder. A lesson there replaces the one with the same key, and an .ipynb replaces the .md
    beside it. An unchanged copy that `foxfire lessons` wrote replaces nothing.
    """
    found: dict[str, Lesson] = {}
    for folder in [root] if own is None else [root, _own_folder(own)]:
        for path in sorted(lesson_files(folder), key=lambda path: path.suffix.lower() != ".md"):
            for lesson in lessons_in(path, folder):
                if lesson.key not in found or not is_untouched(path):
                    found[lesson.key] = lesson
    lessons = list(found.values())
    seen: dict[str, Lesson] = {}
    for lesson in lessons:
        slugs = [f"the question {lesson.game}/{question.slug}" for question in lesson.questions]
        for name in (f"the lesson {lesson.key.lower()}", *slugs):
            if name in seen:
                raise LessonError(f"{seen[name].path} and {lesson.path} both hold {name}. Rename one.")
            seen[name] = lesson
    return sorted(lessons, key=_sort_key)


def _own_folder(folder: Path) -> Path:
    if not folder.is_dir():
        raise LessonError(f"{folder} is not a folder. Give --lessons the folder that holds your notebooks.")
    if not lesson_files(folder):
        raise LessonError(f"{folder} holds no lesson: no .ipynb or .md file other than a README.")
    return folder


def lesson_files(root: Path) -> list[Path]:
    """The notebooks under a folder, but not those of a site that has been built there."""
    files = visible_files(root)
    sites = [path.parent for path in files if path.name == MANIFEST]
    return [
        path
        for path in files
        if path.suffix.lower() in (".md", ".ipynb")
        and path.stem.upper() != "README"
        and not any(map(path.is_relative_to, sites))
    ]


def _sort_key(lesson: Lesson) -> tuple[str, int, int, float, str]:
    order = math.inf if lesson.order is None else lesson.order
    return lesson.game, get_args(Kind).index(lesson.kind), lesson.step or 0, order, lesson.key


def read_lesson(path: Path, root: Path) -> Lesson:
    """One lesson. Its key is its path from `root`."""
    return lessons_in(path, root)[0]


def lessons_in(path: Path, root: Path) -> list[Lesson]:
    """A file's lesson, and then its copy for each game that its header has under `also`."""
    text = read_text(path, LARGEST_LESSON)
    key = path.relative_to(root).with_suffix("").as_posix()
    home, _, name = key.partition("/")
    with _naming_faults_in(path):
        top = HEADER.match(text) if path.suffix.lower() == ".md" else None
        others = other_games(settings_in(read_yaml(top[1])).get("also")) if top else {}
        if others and not name:
            raise FoxfireError("a lesson with `also` must be in the folder of the game that it is written for.")
        copies = {f"{game}/{name}": text_for(game, text, home, others) for game in (home, *others) if others}
        read = [_read(path, root, key, copy) for key, copy in (copies or {key: text}).items()]
    lessons, header = [lesson for lesson, _ in read], read[0][1]
    slugs = {question.slug for lesson in lessons for question in lesson.questions}
    asked, differs = (_by_question(header, setting, slugs, path) for setting in ("asked", "differs"))

    def completed(question: Question) -> Question:
        return replace(question, asked=asked.get(question.slug, ()), differs=differs.get(question.slug, ()))

    return [replace(lesson, questions=tuple(map(completed, lesson.questions))) for lesson in lessons]


@contextmanager
def _naming_faults_in(path: Path) -> Iterator[None]:
    try:
        yield
    except LessonError:
        raise
    except FoxfireError as error:
        raise LessonError(f"{path}{', ' if str(error).startswith('line ') else ': '}{error}") from error
    except Exception as error:  # JSON, YAML and the notebook schema each have errors of their own.
        raise LessonError(f"{path} is not a notebook that can be read: {error}") from error


def _read(path: Path, root: Path, key: str, text: str) -> tuple[Lesson, dict[str, Any]]:
    """The lesson, and the settings in its header."""
    if path.suffix.lower() == ".md":
        notebook, header = read_markdown(text)
    else:
        notebook = jupytext.reads(text, fmt="ipynb", as_version=4)
        header = settings_in({"foxfire": notebook.metadata.get("foxfire")})
    order, plan = header.get("order"), header.get("plan")
    cells = [_cell(data, number, path, root) for number, data in unfolded(notebook.cells)]
    if not isinstance(order, int | float | None):
        raise LessonError(f"{path}: `order` must be a number, not {order!r}.")

    reader = _Reader(path)
    for cell in cells:
        if not cell.is_key and (cell.kind == "code" or not cell.is_check):
            reader.add(cell)
    lesson = Lesson(
        path,
        key,
        reader.title or path.stem,
        order,
        tuple(reader.cells),
        tuple(reader.questions()),
        None if plan is None else read_plan(plan, path),
        tuple(cell for cell in cells if cell.is_key),
    )
    return lesson, header


def _by_question(header: dict[str, Any], setting: str, slugs: set[str], path: Path) -> dict[str, tuple[str, ...]]:
    """A setting that has a line for each of some questions, with ; between the line's items."""
    lines = header.get(setting, {})
    if not isinstance(lines, dict) or not all(isinstance(line, str) for line in lines.values()):
        items = "wordings" if setting == "asked" else "counterparts"
        raise LessonError(f"{path}: under `{setting}`, give each question's name and its {items}, with ; between them.")
    for name in lines.keys() - slugs:
        raise LessonError(f"{path}: `{setting}` names {name!r}, which is not a question of this lesson.")
    return {name: tuple(filter(None, map(str.strip, line.split(";")))) for name, line in lines.items()}


def _cell(data: dict[str, Any], number: int, path: Path, root: Path) -> Cell:
    source, metadata = data["source"], data["metadata"]
    try:
        tags = tidy_tags(metadata.get("tags"))
        if data["cell_type"] == "markdown":
            source = with_pictures(without_comments(source), data.get("attachments", {}), path.parent, root)
        if not {"key", "check"} & set(tags):
            # A mark in a comment counts too: the answer after it would stay when the comment went.
            refuse_solutions(re.sub(r"<!--|-->", "\n", data["source"]), metadata)
    except FoxfireError as error:
        raise LessonError(f"{path}, cell {number}: {error}") from error
    if data["cell_type"] == "code":
        implied = {"raises-exception": is_unfinished(metadata), "hide-output": "hide-cell" in tags}
        tags += tuple(tag for tag, holds in implied.items() if holds and tag not in tags)
    is_collapsed = metadata.get("jupyter", {}).get("source_hidden") or metadata.get("cellView") == "form"
    if is_collapsed or {"hide-cell", "hide-input"} & set(tags):
        if data["cell_type"] == "code":
            tags = tuple(dict.fromkeys((*tags, "hide-input")))
        elif data["cell_type"] == "markdown" and not {"key", "worksheet"} & set(tags) and _can_fold(source):
            source = f"{_FOLD}{source}\n\n</details>"
    if data["cell_type"] == "markdown" and "worksheet" in tags and not source.startswith((ON_PAPER, "#")):
        source = ON_PAPER + source
    return Cell(data["cell_type"], source, number, tags)


def _can_fold(source: str) -> bool:
    """A rules question folds its own answer, and a copy of a learner's notebook is folded already."""
    return not _MEANT_AS_ANSWER.search(source) and not source.startswith(_FOLD)


class _Reader:
    """Collects a lesson's cells, cutting its Markdown at each question's heading and answer."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.title = ""
        self.cells: list[Cell] = []
        self._asked: list[tuple[int, str, tuple[str, ...]]] = []  # The heading's index in cells, title, rules.

    def questions(self) -> Iterator[Question]:
        bounds = pairwise([*(start for start, _, _ in self._asked), len(self.cells)])
        for (_, title, rules), (start, end) in zip(self._asked, bounds, strict=True):
            heading, answer = self.cells[start : start + 2]
            yield Question(heading.anchor, title, answer.source, rules, tuple(self.cells[start:end]))

    def add(self, cell: Cell) -> None:
        if cell.kind != "markdown":
            self.cells.append(cell)
            return
        lines = cell.source.split("\n")
        done = 0
        for token, following in pairwise(BLOCKS.parse(cell.source)):
            if token.type == "heading_open":
                self.title = self.title or _SLUG.sub("", following.content)
            if token.type == "blockquote_open" and token.level == 0 and token.map:
                start, end = token.map
                quote = " ".join(line.lstrip("> ").strip() for line in lines[start:end]).strip()
                if _MEANT_AS_ANSWER.match(quote):
                    self._add_prose(cell, lines[done:start])
                    self._add_answer(cell, quote)
                    done = end
        self._add_prose(cell, lines[done:])

    def _add_prose(self, cell: Cell, lines: list[str]) -> None:
        if source := "\n".join(lines).strip("\n"):
            self.cells.append(Cell("markdown", source, cell.number, cell.tags))

    def _add_answer(self, cell: Cell, quote: str) -> None:
        where = f"{self.path}, cell {cell.number}"
        answer = _ANSWER.fullmatch(quote)
        if not answer:
            raise LessonError(f"{where}: write an answer as `> **Answer** (RULE-ID, ...): sentence`.")
        before = self.cells.pop() if self.cells else None
        *prose, last = before.source.rstrip().split("\n") if before and before.kind == "markdown" else [""]
        heading = re.fullmatch(r"(#+) +(.+)", last)
        if not before or not heading:
            raise LessonError(f"{where}: an answer must come straight after its question's heading.")
        title = _SLUG.sub("", heading[2])
        named = _SLUG.search(last)
        if not named and self._asked:
            raise LessonError(f"{where}: a further question needs a name, as in `## {title} {{#its-name}}`.")
        if named and not re.fullmatch(r"[a-z0-9][a-z0-9-]{0,63}", named[1]):
            raise LessonError(f"{where}: the name {named[1]!r} must be short, of small letters, digits and hyphens.")

        self._add_prose(before, prose)
        self._asked.append((len(self.cells), title, tuple(answer["rules"].replace(",", " ").split())))
        slug = named[1] if named else self.path.stem
        self.cells.append(Cell("markdown", f"{heading[1]} {title}", before.number, anchor=slug))
        self.cells.append(Cell("answer", answer["sentence"], cell.number))
