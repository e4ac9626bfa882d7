"""Starting a game on a page: a new one, or one from a record or a link."""

import json
import re

from foxfire.core import registry
from foxfire.core.hooks.table import Json
from foxfire.core.record import load
from foxfire.core.seats import NAMES
from foxfire.core.state import AnyState
from foxfire.teaching.api.referee import accepted_answers, filled_in, judge, sheet_of
from foxfire.teaching.links import record_in
from foxfire.teaching.python_code import as_python
from foxfire.teaching.table.seating import HOT_SEAT
from foxfire.teaching.table.specs import summary_of

BOTH_SIDES = "both-sides"
"""What the play page calls having no opponent."""

# A record's comment that says how a form was filled in, so that a shared verdict opens as its sender saw it.
_FILLED_IN = re.compile(r"^# referee (\w+): (\{.{0,2000}\})$", re.MULTILINE)
# A comment that says who sat at the table.
_PLAYERS = re.compile(r"^# played as (south|north) against (\S{1,40})", re.MULTILINE | re.IGNORECASE | re.ASCII)


def options_of(game: str, answers: object = None) -> Json:
    """The form that sets up a new game, with these answers or with none."""
    chosen = registry.game(game)
    return filled_in(chosen, sheet_of({} if answers is None else answers), chosen.options)


def new_game(game: str, answers: object) -> str:
    """The record of a freshly dealt game, set up by these answers to its options."""
    chosen = registry.game(game)
    state: AnyState = chosen.new_game(**chosen.options(sheet_of(answers)))
    return state.record()


def open_record(text: str) -> Json:
    """A record, checked and tidied, with its game and the seat to act.

    A record from the play page also gives the `opponent` and the `seat` that it was played with.
    """
    state = load(text)
    opened: Json = {"game": state.game, "record": state.record(), "to_act": state.to_act}
    found = _PLAYERS.search(text)
    if found and found[2].lower() in (*state.rule_set.bots, HOT_SEAT, BOTH_SIDES):
        opened |= {"seat": NAMES.index(found[1].capitalize()), "opponent": found[2].lower()}
    return opened


def summary(text: str) -> Json:
    """How the game of a record stands."""
    return summary_of(load(text))


def python_of(text: str) -> str:
    """A record as code to paste into a notebook, which puts its game on a table."""
    return f"from foxfire_widgets import Table\n{as_python(load(text))}\nTable(state)\n"


def open_link(link: str) -> Json:
    """Like `open_record`. A link made by one of the referee's forms also gives that `form` and its `answers`."""
    text = record_in(link)
    opened = open_record(text)
    if found := _FILLED_IN.search(text):
        try:
            return opened | {
                "form": found[1],
                "answers": accepted_answers(judge(opened["game"], found[1], json.loads(found[2]))),
            }
        except (ValueError, RecursionError):
            pass  # it is only a comment, and the game opens without it
    return opened
