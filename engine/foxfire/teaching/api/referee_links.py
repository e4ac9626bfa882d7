"""What a link puts on the referee's page. docs/formats.md describes the two kinds."""

import json

from foxfire.core import registry
from foxfire.core.hooks.table import Json
from foxfire.teaching.api import games
from foxfire.teaching.api.referee import judge
from foxfire.teaching.links import LinkError, unpack

FORM = "form"
FORMAT = 1


def open_link(link: str) -> Json:
    """The `game`, the `form`, its `answers`, and the record that is its `base` or None."""
    if isinstance(link, str) and link.rpartition("#")[2].startswith(f"{FORM}."):
        return _filled_form(unpack(FORM, FORMAT, link))
    opened = games.open_link(link)
    game, forms = opened["game"], registry.game(opened["game"]).forms
    for form in forms:
        if form.name == opened.get("form") and not form.edits and not form.lasting:
            return {"game": game, "form": form.name, "answers": opened["answers"], "base": None}
    for form in forms:
        if form.edits:
            return {"game": game, "form": form.name, "answers": {}, "base": opened["record"]}
    raise LinkError("The referee has no form for this link's game. Open it on the play page.")


def _filled_form(text: str) -> Json:
    try:
        given = json.loads(text)
    except (ValueError, RecursionError):
        given = None
    match given:
        case {"game": str(game), "form": str(form), "answers": dict(answers), "base": str() | None as base}:
            answers = {name: value for name, value in answers.items() if _is_an_answer(value)}
        case _:
            raise LinkError("This link does not hold one of the referee's forms. Ask for it again.")
    # A page draws an answer before the engine has seen it, so it is given only those that their fields accept.
    sections = judge(game, form, answers, base)["sections"]
    answers |= {
        field["name"]: field["value"] for part in sections for field in part["fields"] if field["name"] in answers
    }
    return {"game": registry.game(game).name, "form": form, "answers": answers, "base": base}


def _is_an_answer(value: object) -> bool:
    return isinstance(value, str | int) or (isinstance(value, list) and all(isinstance(card, str) for card in value))
