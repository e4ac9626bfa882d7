"""The referee: each game's forms, the verdicts that show before Python starts, and the questions' positions."""

import json
from collections.abc import Iterator
from itertools import product

from foxfire import State
from foxfire.core.game import AnyGame
from foxfire.core.hooks.forms import Form
from foxfire.core.hooks.table import Json
from foxfire.teaching.api.referee import judge
from foxfire_lite.files import Files, fingerprint
from foxfire_lite.lessons.model import Lesson, Question
from foxfire_lite.rendering.games import drawn_games, short_title
from foxfire_lite.rendering.site import Site
from foxfire_widgets import Table


def pages(site: Site) -> Files:
    files: dict[str, bytes] = {}

    def data_file(value: object) -> str:
        """Add a JSON file and return its path. It is named by its hash, so a page cannot get another release's."""
        text = json.dumps(value, separators=(",", ":"))
        name = f"referee/{fingerprint(text)}.json"
        files[name] = text.encode()
        return name

    def described(game: AnyGame, form: Form) -> Json:
        return form._asdict() | {
            "fill": None,
            "blank": None if form.edits else judge(game.name, form.name, {}),
            "usual": judge(game.name, form.name, {})["record"] if form.edits else None,
            "verdicts": {first: data_file(verdicts) for first, verdicts in recorded_verdicts(game, form)},
        }

    games = [
        {
            "name": game.name,
            "title": short_title(game),
            "inWords": game.editions and game.editions.in_words,
            "otherEdition": game.editions and game.editions.other,
            "forms": [described(game, form) for form in game.forms],
            "positions": data_file(_positions(site, game)),
        }
        for game in drawn_games()
        if game.forms
    ]
    return files | site.page("referee/index.html", "pages/referee/referee.html", games=games)


def recorded_verdicts(game: AnyGame, form: Form) -> Iterator[tuple[str, Json]]:
    """The filled-in form ("sheet") for every combination of a form's recorded fields, as verdicts.js reads them.

    Yields each answer to the first field, with the contents of one file. To keep that file small, each distinct layout
    and ruling is stored once in its `parts`, and the sheets hold their indexes.
    """
    if not form.recorded:
        return
    blank = {field["name"]: field for field in _fields(judge(game.name, form.name, {}))}
    firsts, *others = (_offered(blank[name]) for name in form.recorded)
    for first in firsts:
        parts: dict[str, int] = {}
        sheets = {}
        for rest in product(*([None, *values] for values in others)):
            sheet = judge(game.name, form.name, dict(zip(form.recorded, (first, *rest), strict=True)))
            for field in _fields(sheet):
                if field["name"] in form.recorded:
                    field["value"] = None
            layout, *rulings = (
                parts.setdefault(json.dumps(part), len(parts)) for part in (sheet["sections"], *sheet["rulings"])
            )
            key = "|".join("" if value is None else str(value) for value in rest)
            sheets[key] = sheet | {"sections": layout, "rulings": rulings, "faces": {}}
        yield str(first), {"parts": [json.loads(part) for part in parts], "sheets": sheets}


def _fields(sheet: Json) -> list[Json]:
    return [field for section in sheet["sections"] for field in section["fields"]]


def _offered(field: Json) -> list[object]:
    if "rows" in field:
        return [card for row in field["rows"] for card in row]
    return [option["value"] for option in field["options"]]


def _positions(site: Site, game: AnyGame) -> list[Json]:
    """The positions of the game's questions, to start from."""
    return [
        {"title": question.title + (f" ({number})" if number > 1 else ""), "record": record}
        for lesson in site.lessons
        for question in lesson.questions
        for number, record in enumerate(_records(site, game, lesson, question), 1)
    ]


def _records(site: Site, game: AnyGame, lesson: Lesson, question: Question) -> list[str]:
    """Where each of a question's tables starts or, if it has none, each state that it shows."""
    shown = [value for result in site.results[lesson.key] if result.cell in question.cells for value in result.values]
    states = [value.session.start for value in shown if isinstance(value, Table)]
    states = states or [value for value in shown if isinstance(value, State)]
    return list(dict.fromkeys(state.record() for state in states if state.game == game.name))
