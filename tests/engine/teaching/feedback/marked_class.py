"""A class that has done a study, a drill and a bot, for the tests of feedback."""

import csv
from io import StringIO

from foxfire import fox
from foxfire.teaching import exercises
from foxfire.teaching.assignments import Assignment, drill, games, lesson, sample_hand_in
from foxfire.teaching.assignments.items import study
from foxfire.teaching.marking.marked_files import mark_upload
from foxfire.teaching.marking.report import report
from foxfire.teaching.marking.uploads import Upload
from foxfire.teaching.rosters import read_roster
from foxfire.teaching.studies import Study
from tests.engine.teaching.studies.witches import STEPS

WINNER, MOVE, NUMBER, SENTENCES = (STEPS[place] for place in (1, 4, 6, 7))
STUDY = study(Study("Witch", [WINNER, MOVE, NUMBER, SENTENCES]))
FOLLOW = drill("fox", "legal", count=2, rules=["FOX-FOLLOW"])
LEADER = exercises.choose("Who leads?", ["South", "North"], 0, position=fox.new_game(1), seat=0, rule="FOX-DEAL")
BOT = exercises.bot(
    "choose", "Write it.", "fox", seeds=range(1, 5), opponent="random", options={"target": 1}, solution=""
)
BOT_ITEM = games("classroom/write-a-bot", BOT)

ESSAY = Assignment("Witches", [STUDY, FOLLOW])
"""It is out of 5, and its sentences are part 1.4."""
EVERYTHING = Assignment("Witches", [STUDY, FOLLOW, lesson("fox/deal", "Deal", exercises=[LEADER]), BOT_ITEM])


def work(name, words="She is alone.", *, id="", wrong=(), saved="", assignment=ESSAY):
    made = sample_hand_in(assignment, name, id, wrong)
    made.work[0].answers[3] = [words] if words else []
    made.saved = saved
    return made


def paper(hand_in, file=None):
    return mark_upload(Upload(file or hand_in.filename, hand_in.text()))


def given(*marked, out_of="3"):
    """The teacher's marks for the sentences. Each entry is a paper, its mark, and a comment on all of it."""
    hand_ins = {
        one["fingerprint"]: {key: one[key] for key in ("name", "id", "saved")}
        | {"comment": comment, "parts": {"1.4": {"mark": mark, "comment": "", "work": one["writings"][0]["work"]}}}
        for one, mark, comment in marked
    }
    return {marked[0][0]["assignment"]: {"out_of": {"1.4": out_of}, "hand_ins": hand_ins}}


def reported(papers, marks=None, roster=None, **more):
    return report(papers, roster and read_roster(roster.encode()), own_marks=marks, **more)


def cells(text):
    return list(csv.reader(StringIO(text.lstrip("\ufeff"), newline="")))
