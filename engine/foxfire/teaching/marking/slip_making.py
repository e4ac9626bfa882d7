"""Making each student's slip, its link, and the list of links for a mail merge. feedback/slips.py reads them."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from foxfire.core.hooks.table import Json
from foxfire.core.replay import states_of
from foxfire.core.spreadsheets import as_text
from foxfire.core.state import AnyState
from foxfire.core.words import counted
from foxfire.teaching.assignments.hand_in import HandIn
from foxfire.teaching.exercises.losses import losses_in
from foxfire.teaching.feedback.slips import FORMAT, KIND, MOST_LOSSES
from foxfire.teaching.links import LinkError, pack
from foxfire.teaching.marking.scales import written
from foxfire.teaching.rosters import Roster
from foxfire.teaching.rosters.csv_files import write_csv

SAFE_IN_ANY_MAIL = 2_000
LONGEST_USUAL_LINK = 8_000
"""A slip is shortened until its link fits in this."""
LONGEST_CELL = 32_000
"""Excel's cell holds 32,767 characters, which leaves room for the site's address."""

_EMAIL = re.compile(r"[^@\s]+@[^@\s]+")


def slip_of(hand_in: HandIn, mark: Json) -> Json:
    """`mark` is the student's entry in the report. Its notes may name other students, and none of them is taken."""
    assignment = hand_in.assignment
    return {
        "title": assignment.title,
        "name": mark["student"],
        "score": _out_of(mark) if not mark["is_waiting"] else "",
        "is_waiting": mark["is_waiting"],
        "comment": mark["given"]["comment"].strip(),
        "lines": list(_lines(mark)),
        "assignment": assignment.id,
        "generator": assignment.generator,
        "student": hand_in.student,
        "mistakes": [
            _mistake(hand_in, place, number)
            for place, item in enumerate(mark["items"])
            for number, answer in enumerate(item["answers"])
            if answer["result"] == "wrong"
        ],
        "bots": list(_bots(hand_in)),
    }


def link_of(slip: Json) -> str:
    """The text after the `#`, or "" if even the shortest form of the slip is too long for a spreadsheet's cell."""
    link = ""
    for form in _shorter_and_shorter(slip):
        with suppress(LinkError):
            link = pack(KIND, FORMAT, json.dumps(form, ensure_ascii=False, separators=(",", ":")))
            if len(link) <= LONGEST_USUAL_LINK:
                break
    return link if len(link) <= LONGEST_CELL else ""


def mail_merge(marks: Sequence[Json], links: Sequence[str], page: str, roster: Roster | None) -> Json:
    """The `csv` with a row for each student, and a `note` if any row needs the teacher's eye."""
    ids = {student.row: student.ids for student in roster.students} if roster else {}
    rows = []
    for mark, link in zip(marks, links, strict=True):
        address = link and f"{page}#{link}"
        # With a roster, only its addresses are used: a student may have typed anybody's.
        known = ids.get(mark["row"], ()) if roster else [mark["id"]]
        email = next((id for id in known if _EMAIL.fullmatch(id)), "")
        score = "" if mark["is_waiting"] else _out_of(mark)
        rows.append([as_text(mark["student"]), as_text(email), score, address, _warning(mark, address)])
    warned = sum(bool(row[-1]) for row in rows)
    return {
        "csv": write_csv([["Name", "Email", "Mark", "Link", "Note"], *rows], roster.delimiter if roster else ","),
        "note": f"Before you send them, read the column Note in {counted(warned, 'row')}." if warned else "",
    }


def _warning(mark: Json, address: str) -> str:
    warnings = {
        "Not matched to a student.": not mark["is_matched"],
        "Not all marked yet.": mark["is_waiting"],
        "Too long for a link: print this slip.": not address,
        "A long link, which some mail programs cut short.": len(address) > SAFE_IN_ANY_MAIL,
    }
    return " ".join(text for text, applies in warnings.items() if applies)


def _out_of(scored: Json) -> str:
    """Not "3/4", which a spreadsheet takes for a date."""
    return f"{written(scored['score'])} of {written(scored['out_of'])}" if scored["out_of"] else ""


def _lines(mark: Json) -> Iterator[Json]:
    for place, item in enumerate(mark["items"]):
        if item["out_of"]:
            unanswered = sum(answer["result"] == "unanswered" for answer in item["answers"])
            score = _out_of(item) + (f", with {unanswered} not answered" if unanswered else "")
            yield {"title": item["title"], "score": score}
        for part in mark["writings"]:
            if part["item"] == place and (part["out_of"] or part["comment"]):
                score = "Not marked yet" if part["score"] is None else _out_of(part)
                words = {"question": part["question"], "answer": part["sentences"] or "", "comment": part["comment"]}
                yield {"title": part["title"], "score": score, **words}


def _mistake(hand_in: HandIn, place: int, number: int) -> Json:
    """Only as much of the assignment as it takes to ask that question again."""
    item = hand_in.assignment.items[place]
    mistake = {"title": f"{item.title} · {number + 1}", "steps": hand_in.work[place].answers[number]}
    if number < item.count:
        spec = {key: value for key, value in item.spec.items() if key != "exercises"}
        return mistake | {"item": spec, "place": place, "number": number}
    if item.kind == "study":
        study = item.spec["study"]
        return mistake | {"item": item.spec | {"study": study | {"steps": [study["steps"][number]]}}}
    return mistake | {"exercise": hand_in.exercises(place)[number].spec}


def _bots(hand_in: HandIn) -> Iterator[Json]:
    room = MOST_LOSSES
    for place, item in enumerate(hand_in.assignment.items):
        if item.deals and (games := hand_in.item_marks(place).games):
            losses = losses_in(games)
            bot = {"title": item.title, "games": len(games), "wins": len(games) - len(losses)}
            losses = losses[:room]
            room -= len(losses)
            deals = item.deals.spec | {"seeds": [state.seed for state in losses]}
            yield bot | {"deals": deals, "losses": list(map(_own_moves, losses))}


def _own_moves(game: AnyState) -> list[str]:
    """The opponent's follow from these."""
    return [str(after.history.move) for before, after in pairwise(states_of(game)) if before.to_act == 0]


def _shorter_and_shorter(slip: Json) -> Iterator[Json]:
    """The slip, and then without the student's own sentences, the lighter losses, and the later mistakes."""
    yield slip
    lines = [line | {"answer": "", "question": ""} for line in slip["lines"]]
    yield (slip := slip | {"is_shortened": True, "lines": lines})
    for most in (10, 3, 1, 0):
        yield (slip := slip | {"bots": [bot | {"losses": bot["losses"][:most]} for bot in slip["bots"]]})
    while mistakes := slip["mistakes"]:
        yield (slip := slip | {"mistakes": mistakes[: len(mistakes) * 3 // 4]})
