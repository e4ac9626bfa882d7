"""The referee: a game's forms, filled in and judged."""

import json
from collections.abc import Callable
from itertools import chain

from foxfire.core import registry
from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.hooks.forms import Form, Sheet
from foxfire.core.hooks.table import Json
from foxfire.core.record import load
from foxfire.teaching.table import scenes


def judge(game: str, form: str, answers: object, base: str | None = None) -> Json:
    """A form with these answers: its fields, and the verdict so far. `base` is the record of a game to edit."""
    chosen = _form(game, form)
    sheet = sheet_of(answers)
    if base is not None:
        sheet.base = load(base)
        if sheet.base.game != game:
            raise FoxfireError(f"That is a game of {registry.game(sheet.base.game)}, not of {registry.game(game)}.")
    filled = filled_in(game, sheet, chosen.fill)
    if filled["record"] and not chosen.edits:
        filled["record"] += f"# referee {form}: {json.dumps(accepted_answers(filled))}\n"
    return filled


def accepted_answers(filled: Json) -> Json:
    """The answers that a form accepted."""
    values = {field["name"]: field["value"] for section in filled["sections"] for field in section["fields"]}
    return {name: value for name, value in values.items() if value or value == 0}


def _form(game: str, name: str) -> Form:
    for form in registry.game(game).forms:
        if form.name == name:
            return form
    raise FoxfireError(f"{registry.game(game)} has no form {quoted(name)}.")


def sheet_of(answers: object) -> Sheet:
    if not isinstance(answers, dict):
        raise FoxfireError(f"A form's answers are an object, not {quoted(answers)}.")
    return Sheet(answers)


def filled_in(game: str, sheet: Sheet, fill: Callable[[Sheet], object]) -> Json:
    """An impossible situation keeps its fields, so that it can be put right."""
    error = None
    try:
        fill(sheet)
    except FoxfireError as refused:
        error = str(refused)
    sections = [section for section in sheet.sections if section["fields"]]
    rows = [row for section in sections for field in section["fields"] for row in field.get("rows", ())]
    face = registry.game(game).face
    return {
        "sections": sections,
        "faces": {str(card): face(card) for card in dict.fromkeys(chain(*rows))},
        "verdict": sheet.verdict,
        "rulings": [scenes.told(each) | {"refused": True} for each in sheet.refusals] + scenes.all_told(sheet.rulings),
        "notes": sheet.notes,
        "error": error,
        "record": sheet.state.record() if sheet.state and not error else None,
    }
