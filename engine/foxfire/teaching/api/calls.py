"""The table of calls: every function that a plain page may call, by the name that its script uses.

`call("tables.act", {...})` in a script reaches the function of that name here, with those keywords. Arguments and
results are JSON. An argument may come from anyone's link, so each function checks its own.

A name starts with its topic. Each topic is imported by its first call, so a page loads only what it uses.
A call that imports a part which the page has not downloaded is stopped and made again: see parts.py.
"""

import json
from collections.abc import Callable

from foxfire.core.errors import FoxfireError, quoted
from foxfire.teaching.api.parts import MissingPart

Calls = dict[str, Callable[..., object]]


def _tables() -> Calls:
    from foxfire.teaching.api import tables

    return {"tables.open": tables.open_table, "tables.act": tables.act, "tables.close": tables.close_table}


def _referee() -> Calls:
    from foxfire.teaching.api import referee, referee_links

    return {
        "referee.judge": referee.judge,
        "referee.open_link": referee_links.open_link,
        "referee.in_other_edition": referee.in_other_edition,
    }


def _games() -> Calls:
    from foxfire.teaching.api import games

    return {
        "games.options": games.options_of,
        "games.new": games.new_game,
        "games.open_record": games.open_record,
        "games.summary": games.summary,
        "games.as_python": games.python_of,
        "games.open_link": games.open_link,
    }


def _variants() -> Calls:
    from foxfire.teaching.api import variants

    return {
        "variants.describe": variants.describe,
        "variants.what_if": variants.what_if,
        "variants.new_game": variants.new_game,
        "variants.renamed": variants.renamed,
        "variants.side_by_side": variants.side_by_side,
        "variants.open_link": variants.open_link,
    }


def _pairs() -> Calls:
    from foxfire.teaching.api import pairs

    return {"pairs.open": pairs.open_pair}


def _turns() -> Calls:
    from foxfire.teaching.api import turns

    return {"turns.begin": turns.begin, "turns.open_link": turns.open_link}


def _decks() -> Calls:
    from foxfire.teaching.api import decks

    return {"decks.edit": decks.edit, "decks.new_game": decks.new_game, "decks.open_link": decks.open_link}


def _exercises() -> Calls:
    from foxfire.teaching.api import exercises

    return {"exercises.act": exercises.act_on_exercise, "drills.act": exercises.act_on_drills}


def _assignments() -> Calls:
    from foxfire.teaching.api import assignments

    return {
        "assignments.make": assignments.make,
        "assignments.describe": assignments.describe,
        "assignments.begin": assignments.begin,
        "assignments.open_file": assignments.open_file,
        "assignments.open_text": assignments.open_text,
        "assignments.identify": assignments.identify,
        "assignments.is_damaged": assignments.is_damaged,
        "assignments.act": assignments.act,
    }


def _marking() -> Calls:
    from foxfire.teaching.api import marking

    return {
        "marking.open_file": marking.open_file,
        "marking.mark_file": marking.mark_file,
        "marking.count_students": marking.count_students,
        "marking.class_report": marking.class_report,
        "marking.save_marks": marking.save_marks,
        "marking.open_marks": marking.open_marks,
        "marking.show_answer": marking.show_answer,
        "marking.show_games": marking.show_games,
        "marking.make_slip": marking.make_slip,
        "marking.slips_csv": marking.slips_csv,
        "marking.tournament_notebook": marking.tournament_notebook,
    }


def _feedback() -> Calls:
    from foxfire.teaching.api import feedback

    return {
        "feedback.open_link": feedback.open_link,
        "feedback.show": feedback.show,
        "feedback.costliest": feedback.costliest,
        "feedback.try_again": feedback.try_again,
    }


def _lab() -> Calls:
    from foxfire.teaching.api import lab

    return {"lab.compare": lab.compare}


def _studies() -> Calls:
    from foxfire.teaching.api import studies

    return {
        "studies.new_step": studies.new_step,
        "studies.edit": studies.edit,
        "studies.advise": studies.advise,
        "studies.make": studies.make,
        "studies.open_link": studies.open_link,
        "studies.open_file": studies.open_file,
        "studies.act": studies.act,
        "studies.worksheet": studies.worksheet,
        "studies.notebook": studies.notebook,
    }


TOPICS = {
    "tables": _tables,
    "referee": _referee,
    "games": _games,
    "variants": _variants,
    "pairs": _pairs,
    "turns": _turns,
    "decks": _decks,
    "exercises": _exercises,
    "drills": _exercises,
    "assignments": _assignments,
    "studies": _studies,
    "marking": _marking,
    "feedback": _feedback,
    "lab": _lab,
}


def call(name: str, arguments: str) -> str:
    """The JSON of `{"result": ...}`, or of `{"error": message}` if the input was refused, or of `{"missing": part}`."""
    try:
        return json.dumps({"result": _function(name)(**json.loads(arguments))})
    except FoxfireError as error:
        return json.dumps({"error": str(error)})
    except MissingPart as missing:
        return json.dumps({"missing": missing.args[0]})


def _function(name: str) -> Callable[..., object]:
    topic = name.partition(".")[0]
    calls = TOPICS[topic]() if topic in TOPICS else {}
    if name not in calls:
        raise FoxfireError(f"The engine offers a page no function {quoted(name)}.")
    return calls[name]
