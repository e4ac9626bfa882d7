"""The table of calls: every function that a plain page may call, by the name that its script uses.

`call("tables.act", {...})` in a script reaches the function of that name here, with those keywords. Arguments and
results are JSON. An argument may come from anyone's link, so each function checks its own.

A name starts with its topic. Each topic is imported by its first call, so a page loads only what it uses.
"""

import json
from collections.abc import Callable

from foxfire.core.errors import FoxfireError, quoted

Calls = dict[str, Callable[..., object]]


def _tables() -> Calls:
    from foxfire.teaching.api import tables

    return {"tables.start": tables.open_table, "tables.act": tables.act, "tables.close": tables.close_table}


def _referee() -> Calls:
    from foxfire.teaching.api import games, referee

    return {
        "referee.judge": referee.judge,
        "referee.options_of": games.options_of,
        "referee.new_game": games.new_game,
        "referee.open_record": games.open_record,
        "referee.open_link": games.open_link,
    }


def _decks() -> Calls:
    from foxfire.teaching.api import decks

    return {"decks.edit": decks.edit}


def _exercises() -> Calls:
    from foxfire.teaching.api import exercises

    return {"attempts.act": exercises.act_on_exercise, "drills.act": exercises.act_on_drills}


def _assignments() -> Calls:
    from foxfire.teaching.api import assignments

    return {
        "coursework.make": assignments.make,
        "coursework.describe": assignments.describe,
        "coursework.begin": assignments.begin,
        "coursework.load": assignments.open_file,
        "coursework.act": assignments.act,
    }


def _marking() -> Calls:
    from foxfire.teaching.api import marking

    return {
        "marking.open_file": marking.open_file,
        "marking.mark_file": marking.mark_file,
        "marking.count_students": marking.count_students,
        "marking.class_report": marking.class_report,
    }


TOPICS = {
    "tables": _tables,
    "referee": _referee,
    "decks": _decks,
    "attempts": _exercises,
    "drills": _exercises,
    "coursework": _assignments,
    "marking": _marking,
}


def call(name: str, arguments: str) -> str:
    """The JSON of `{"result": ...}`, or of `{"error": message}` if the input was refused."""
    try:
        return json.dumps({"result": _function(name)(**json.loads(arguments))})
    except FoxfireError as error:
        return json.dumps({"error": str(error)})


def _function(name: str) -> Callable[..., object]:
    topic = name.partition(".")[0]
    calls = TOPICS[topic]() if topic in TOPICS else {}
    if name not in calls:
        raise FoxfireError(f"The engine offers a page no function {quoted(name)}.")
    return calls[name]
