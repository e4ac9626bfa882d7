"""The learner's notebook: a lesson with its answers folded, its checks left out and its links rewritten."""

import json
import posixpath
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

from foxfire_lite.files import fingerprint, write_tree
from foxfire_lite.lessons.data_files import shipped_files
from foxfire_lite.lessons.formulas import with_money_escaped
from foxfire_lite.lessons.links import linked_cells
from foxfire_lite.lessons.model import Cell, Lesson
from foxfire_lite.lessons.opened_files import with_opened_files

# JupyterLite's kernel is `python`; an ordinary Jupyter falls back on the language.
KERNEL = {"name": "python", "display_name": "Python", "language": "python"}
_FOLD = ("<details>\n<summary>Show the answer</summary>\n\n", "\n\n</details>")
_EDITION = "_edition"


def edition_of(lesson: Lesson) -> str:
    """A line that says which edition of its game a lesson teaches, where the game has several."""
    game = lesson.rule_set
    return f"{game.title}, {game.edition}" if game and game.edition else ""


def learner_notebook(lesson: Lesson, lessons: Sequence[Lesson]) -> dict[str, Any]:
    """The notebook as JSON. Its `version` is a hash of its cells, and a question's first cell has its slug as id."""

    def address(target: Lesson, slug: str) -> str:
        path = posixpath.relpath(f"/{target.notebook}", posixpath.dirname(f"/{lesson.key}"))
        return quote(path) + (f"#cell-id={slug}" if slug else "")

    cells = [_as_json(cell, index) for index, cell in enumerate(linked_cells(lesson, lessons, address))]
    if edition := edition_of(lesson):
        cells.insert(0, {**_as_json(Cell("markdown", f"*{edition}*", 0), 0), "id": _EDITION})
    answers = [cell for cell in cells if cell["metadata"].get("foxfire") == {}]
    for question, cell in zip(lesson.questions, answers, strict=True):
        named = {} if question.slug == lesson.name else {"name": question.slug}
        cell["metadata"]["foxfire"] = {"rules": list(question.rules), **named}
    return {"cells": cells, "metadata": _metadata(cells), "nbformat": 4, "nbformat_minor": 5}


def _as_json(cell: Cell, index: int) -> dict[str, Any]:
    data: dict[str, Any] = {
        "id": cell.anchor if re.fullmatch(r"[\w-]{1,64}", cell.anchor, re.ASCII) else f"_{index}",
        "cell_type": cell.kind,
        "metadata": {"tags": list(cell.tags)} if cell.tags else {},
        "source": cell.source,
    }
    if cell.kind == "answer":
        data.update(cell_type="markdown", source=cell.source.join(_FOLD), metadata={"foxfire": {}})
    if cell.is_prose:
        data["source"] = with_money_escaped(data["source"])
    if cell.kind == "code":
        data.update(execution_count=None, outputs=[])
    if cell.is_folded:
        data["metadata"]["jupyter"] = {"source_hidden": True}
    return data


def unfolded(cells: Sequence[dict[str, Any]]) -> Iterator[tuple[int, dict[str, Any]]]:
    """A notebook's numbered cells, with `learner_notebook` undone, so that an edited copy reads as a lesson."""
    for number, (cell, following) in enumerate(zip(cells, [*cells[1:], None], strict=False), 1):
        if cell.get("id") == _EDITION:
            continue
        source = cell["source"]
        if (answer := _folded_answer(cell)) is not None:
            sentence = " ".join(source[len(_FOLD[0]) : -len(_FOLD[1])].split())
            source = f"> **Answer** ({', '.join(answer.get('rules', ()))}): {sentence}"
        elif following and (name := (_folded_answer(following) or {}).get("name")):
            source = f"{source.rstrip()} {{#{name}}}"
        yield number, {**cell, "source": source}


def _folded_answer(cell: dict[str, Any]) -> dict[str, Any] | None:
    is_folded = cell["source"].startswith(_FOLD[0]) and cell["source"].endswith(_FOLD[1])
    answer: dict[str, Any] | None = cell["metadata"].get("foxfire") if is_folded else None
    return answer


def _metadata(cells: object) -> dict[str, Any]:
    version = fingerprint(json.dumps(cells, sort_keys=True))
    return {"kernelspec": KERNEL, "language_info": {"name": "python"}, "foxfire": {"version": version}}


def notebook_files(lessons: Sequence[Lesson]) -> dict[str, bytes]:
    return {lesson.notebook: json.dumps(learner_notebook(lesson, lessons), indent=1).encode() for lesson in lessons}


def export(lessons: Sequence[Lesson], folder: Path) -> list[Path]:
    """Write the notebooks to a folder. Files there that someone has changed are kept, and returned."""
    files = notebook_files(lessons)
    kept = [name for name in files if (folder / name).exists() and not is_untouched(folder / name)]
    data_files = shipped_files(with_opened_files(lessons))
    kept += [
        name for name, data in data_files.items() if (folder / name).is_file() and (folder / name).read_bytes() != data
    ]
    write_tree(folder, {name: data for name, data in (files | data_files).items() if name not in kept})
    return [folder / name for name in kept]


def is_untouched(path: Path) -> bool:
    """Whether this is a notebook just as some release of Foxfire wrote it."""
    try:
        notebook = json.loads(path.read_bytes())
        return bool(notebook["metadata"] == _metadata(notebook["cells"]))
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        return False
