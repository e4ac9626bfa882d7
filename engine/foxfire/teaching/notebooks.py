"""Writing a notebook, in which people's words stay plain text."""

import json
import re
from collections.abc import Sequence

from foxfire.core.hooks.table import Json

_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}

_MARK = re.compile(
    r"[\\$&<>*_`\[\]{}#~|@]"
    r"|^[-+=:]|(?<=^\d)[.)]|(?<=^\d\d)[.)]|(?<=\d{3})[.)](?= |$)"  # These would begin a list, a rule or a table.
    r"|:(?=//)|(?<=www)\."  # These would make a link.
    r"|(?i:(?<=begin) (?=solution|hidden|mark))|\b(?:S(?=OLUTION)|H(?=IDDEN))"  # The build refuses a marked solution.
)


def notebook_text(cells: Sequence[Json]) -> str:
    """The text of an .ipynb file."""
    numbered = [cell | {"id": f"cell-{number}"} for number, cell in enumerate(cells, 1)]
    notebook = {"cells": numbered, "metadata": {"kernelspec": _KERNEL}, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(notebook, ensure_ascii=False, indent=1) + "\n"


def as_markdown(text: str) -> str:
    """Markdown that shows just this text, in Jupyter and on a lesson's page."""
    lines = (_MARK.sub(_escaped, line.strip()) for line in text.splitlines())
    return re.sub(r"(?<=.)\n(?=.)", "  \n", "\n".join(lines))


def _escaped(mark: re.Match[str]) -> str:
    code = f"&#{ord(mark[0])};"
    # Jupyter looks for formulas after it has read the Markdown, but none runs across an element.
    return f"<span>{code}</span>" if mark[0] in "\\$" else code


def markdown_cell(source: str, *tags: str) -> Json:
    return {"cell_type": "markdown", "metadata": {"tags": tags} if tags else {}, "source": source}


def code_cell(source: str, *tags: str) -> Json:
    folded = {"jupyter": {"source_hidden": True}} if "hide-input" in tags else {}
    cell: Json = markdown_cell(source, *tags) | {"cell_type": "code", "execution_count": None, "outputs": []}
    return cell | {"metadata": cell["metadata"] | folded}
