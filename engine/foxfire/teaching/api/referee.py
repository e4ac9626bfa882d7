"""The referee and the play page, as the engine sees them: a game's forms filled in, and links and records opened."""

import json
import re
from collections.abc import Callable
from itertools import chain

from foxfire.core import registry
from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.game import Json
from foxfire.core.hooks.forms import Form, Sheet
from foxfire.core.record import load
from foxfire.core.seats import NAMES
from foxfire.teaching.api.calls import exposed
from foxfire.teaching.links import record_in
from foxfire.teaching.table import scenes
from foxfire.teaching.table.session import HOT_SEAT

BOTH_SIDES = "both-sides"
"""What the play page calls having no opponent."""

# A record's comment that says how a form was filled in, so that a shared verdict opens as its sender saw it.
_FILLED_IN = re.compile(r"^# referee (\w+): (\{.{0,2000}\})$", re.MULTILINE)
# A comment that says who sat at the table.
_PLAYERS = re.compile(r"^# played as (south|north) against (\S{1,40})", re.MULTILINE | re.IGNORECASE | re.ASCII)


@exposed
def judge(game: str, form: str, answers: object, base: str | None = None) -> Json:
    """A form with these answers: its fields, and the verdict so far. `base` is the record of a game to edit."""
    chosen = _form(game, form)
    sheet = _sheet(answers)
    if base is not None:
        sheet.base = load(base)
        if sheet.base.game != game:
            raise FoxfireError(f"That is a game of {registry.game(sheet.base.game)}, not of {registry.game(game)}.")
    written = _written(game, sheet, chosen.fill)
    if written["record"] and not chosen.edits:
        written["record"] += f"# referee {form}: {json.dumps(_given(written))}\n"
    return written


@exposed
def options_of(game: str, answers: object = None) -> Json:
    """The form that sets up a new game, with these answers or with none."""
    return _written(game, _sheet({} if answers is None else answers), registry.game(game).options)


@exposed
def new_game(game: str, answers: object) -> str:
    """The record of a freshly dealt game, set up by these answers to its options."""
    chosen = registry.game(game)
    return chosen.new_game(**chosen.options(_sheet(answers))).record()


@exposed
def open_record(text: str) -> Json:
    """A record, checked and tidied, with its game and the seat to act.

    A record from the play page also gives the `opponent` and the `seat` that it was played with.
    """
    state = load(text)
    opened: Json = {"game": state.game, "record": state.record(), "to_act": state.to_act}
    found = _PLAYERS.search(text)
    if found and found[2].lower() in (*registry.game(state.game).bots, HOT_SEAT, BOTH_SIDES):
        opened |= {"seat": NAMES.index(found[1].capitalize()), "opponent": found[2].lower()}
    return opened


@exposed
def open_link(link: str) -> Json:
    """Like `open_record`. A link made by one of the referee's forms also gives that `form` and its `answers`."""
    text = record_in(link)
    opened = open_record(text)
    if found := _FILLED_IN.search(text):
        try:
            return opened | {"form": found[1], "answers": _given(judge(opened["game"], found[1], json.loads(found[2])))}
        except (ValueError, RecursionError):
            pass  # it is only a comment, and the game opens without it
    return opened


def _given(written: Json) -> Json:
    """The answers that a form accepted."""
    values = {field["name"]: field["value"] for section in written["sections"] for field in section["fields"]}
    return {name: value for name, value in values.items() if value or value == 0}


def _form(game: str, name: str) -> Form:
    for form in registry.game(game).forms:
        if form.name == name:
            return form
    raise FoxfireError(f"{registry.game(game)} has no form {quoted(name)}.")


def _sheet(answers: object) -> Sheet:
    if not isinstance(answers, dict):
        raise FoxfireError(f"A form's answers are an object, not {quoted(answers)}.")
    return Sheet(answers)


def _written(game: str, sheet: Sheet, fill: Callable[[Sheet], object]) -> Json:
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
