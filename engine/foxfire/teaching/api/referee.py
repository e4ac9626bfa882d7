"""The referee: a game's forms, filled in and judged."""

import json
from collections.abc import Callable
from itertools import chain

from foxfire.core import registry
from foxfire.core.errors import EditionError, FoxfireError, quoted
from foxfire.core.game import AnyGame
from foxfire.core.hooks.forms import Form, Sheet
from foxfire.core.hooks.table import Json
from foxfire.core.record import load
from foxfire.teaching.table import scenes
from foxfire.teaching.table.both_ways import played_in_other_edition

LATEST_RULINGS = 2
"""How many of them stand for the verdict on an edited game, if its form gives none."""


def judge(game: str, form: str, answers: object, base: str | None = None) -> Json:
    """A form with these answers: its fields, and the verdict so far. `base` is the record of a game to edit."""
    rule_set = registry.game(game)
    sheet = sheet_of(answers)
    if base is not None:
        sheet.base = load(base)
        if sheet.base.game != game:
            raise FoxfireError(f"That is a game of {sheet.base.rule_set}, not of {rule_set}.")
        rule_set = sheet.base.rule_set
    chosen = _form(rule_set, form)
    filled = filled_in(rule_set, sheet, chosen.fill)
    if chosen.edits and sheet.state and sheet.state.moves and not sheet.verdict:
        filled["verdict"] = [ruling.text for ruling in sheet.state.public_view().log[-LATEST_RULINGS:]]
    if filled["record"] and not chosen.edits:
        filled["record"] += f"# referee {form}: {json.dumps(accepted_answers(filled))}\n"
    return filled


def in_other_edition(record: str) -> Json:
    """A game's `record` in the other edition, with its `game` and a `note`, or else the `obstacles` to that."""
    try:
        state, note = played_in_other_edition(load(record))
    except EditionError as error:
        return {"obstacles": error.obstacles}
    return {"game": state.game, "record": state.record(), "note": note}


def accepted_answers(filled: Json) -> Json:
    """The answers that a form accepted."""
    values = {field["name"]: field["value"] for section in filled["sections"] for field in section["fields"]}
    return {name: value for name, value in values.items() if value or value == 0}


def _form(game: AnyGame, name: str) -> Form:
    for form in game.forms:
        if form.name == name:
            return form
    if game.house_rules and (in_box := _form(game.base, name)).edits:
        return in_box._replace(fill=_leave_unchanged)
    raise FoxfireError(f"{game} has no form {quoted(name)}.")


def _leave_unchanged(sheet: Sheet) -> None:
    """For a variant that has no form of its own."""
    sheet.remark("no form", "This variant's positions cannot be changed here, but you can play on at the table.")
    sheet.state = sheet.base


def sheet_of(answers: object) -> Sheet:
    if not isinstance(answers, dict):
        raise FoxfireError(f"A form's answers are an object, not {quoted(answers)}.")
    return Sheet(answers)


def filled_in(game: AnyGame, sheet: Sheet, fill: Callable[[Sheet], object]) -> Json:
    """A form as a page draws it. An impossible situation keeps its fields, so that it can be put right."""
    error = None
    try:
        fill(sheet)
    except FoxfireError as refused:
        error = str(refused)
    sections = [section for section in sheet.sections if section["fields"]]
    rows = [row for section in sections for field in section["fields"] for row in field.get("rows", ())]
    refusals = [scenes.ruling(refusal, game) | {"refused": True} for refusal in sheet.refusals]
    return {
        "sections": sections,
        "faces": {str(card): game.face(card) for card in dict.fromkeys(chain(*rows))},
        "verdict": sheet.verdict,
        "rulings": refusals + scenes.rulings(sheet.rulings, game),
        "notes": sheet.notes,
        "variant": scenes.variant(game),
        "error": error,
        "record": sheet.state.record() if sheet.state and not error else None,
    }
