"""Marking a class: `foxfire grade` and the teach/ page both show the report that is made here."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice

from foxfire.core import registry
from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.hooks.table import Json
from foxfire.core.spreadsheets import as_text
from foxfire.core.words import counted, listed
from foxfire.teaching.marking.columns import title_key, with_version
from foxfire.teaching.marking.gradebook import gradebook_notes, write_gradebook
from foxfire.teaching.marking.marked_files import Paper, Problem
from foxfire.teaching.marking.marks_file import AssignmentMarks
from foxfire.teaching.marking.matching import Match, identity, match_all
from foxfire.teaching.marking.own_marks import OwnMarks
from foxfire.teaching.marking.placing import Choice, Placement, Question, Scores, markable_columns, place_all
from foxfire.teaching.marking.scales import written
from foxfire.teaching.marking.spare_rows import SpareRows
from foxfire.teaching.rosters import Roster
from foxfire.teaching.rosters.code_pages import CODE_PAGES, is_code_page, readings
from foxfire.teaching.rosters.csv_files import column_letter
from foxfire.teaching.rosters.names import Student, name_key
from foxfire.teaching.rule_sets import find_rule

MOST_RULES = 8
MOST_QUESTIONS = 5


def report(
    marked: Iterable[Paper | Problem],
    roster: Roster | None = None,
    matches: Mapping[str, int | None] | None = None,
    choices: Mapping[str, Choice] | None = None,
    strays: Sequence[Student] = (),
    in_place: bool = False,
    own_marks: Mapping[str, AssignmentMarks] | None = None,
) -> Json:
    """The class's marks, what needs the teacher's eye, and the gradebook as `csv`, which is whole once it `is_ready`.

    `matches` holds the teacher's decisions: for a file's name, its student's row, or None to leave the file out.
    `choices` holds those on columns, by an assignment's id. `strays` are the roster's rows that are not of the class.
    `in_place` says that the gradebook will be written over the roster's own file. `own_marks` holds the teacher's
    marks and comments, by an assignment's id.
    """
    matches = matches or {}
    results = list(marked)
    papers: list[Paper] = [result for result in results if "problem" not in result]
    kept = [paper for paper in papers if matches.get(paper["file"], 0) is not None]
    class_list = roster or _roster_of(kept)
    by_file = match_all(kept, roster, matches) if roster else _own_rows(kept)
    spare = SpareRows(class_list, strays)

    groups: dict[str, dict[int, list[Paper]]] = defaultdict(lambda: defaultdict(list))
    for paper in kept:
        match = by_file[paper["file"]]
        groups[paper["assignment"]][match.student.row if match.student else spare.row_for(paper, match)].append(paper)
    own = OwnMarks(own_marks or {}, papers)
    sections = [_section(group, by_file, roster, own) for group in sorted(groups.values(), key=len, reverse=True)]
    notes = [*class_list.notes, *_tell_apart(sections), *own.notes()]
    placements = place_all(class_list, list(map(_scores, sections)), choices or {})
    for section, placed in zip(sections, placements, strict=True):
        _add_placement(section, placed)
    settled = [paper for paper in papers if paper["file"] not in by_file or by_file[paper["file"]].decided_by]
    totals = {mark["file"]: mark["score"] for section in sections for mark in section["marks"]}
    for place, paper in enumerate(settled):
        settled[place] = paper | {"score": totals.get(paper["file"]) or own.added_to(paper)["score"]}
    cleared = spare.outdated(settled, placements)
    notes += _rows_passed_over(class_list, sections)
    return {
        "assignments": sections,
        "problems": [result for result in results if "problem" in result],
        "left_out": [paper["file"] for paper in papers if paper["file"] not in by_file],
        "students": labelled(roster.students) if roster else [],
        "columns": _columns(class_list),
        "encoding": _encoding(class_list),
        "notes": notes + spare.notes(cleared) + (gradebook_notes(roster, in_place) if roster else []),
        "is_ready": not any(placed.question for placed in placements),
        "csv": write_gradebook(class_list, placements, spare.names, cleared, in_place),
    }


def _roster_of(papers: Sequence[Paper]) -> Roster:
    """For a teacher who gives no roster, one of the names in the hand-ins."""
    people = sorted({identity(paper): [paper["name"], paper["id"]] for paper in papers}.items())
    students = tuple(Student(row, cells[0]) for row, (_, cells) in enumerate(people, 1))
    rows = [["Name", "ID"], *(list(map(as_text, cells)) for _, cells in people)]
    return Roster(rows, 0, {"name": [0], "id": [1]}, students)


def _own_rows(papers: Sequence[Paper]) -> dict[str, Match]:
    rows = {person: row for row, person in enumerate(sorted(set(map(identity, papers))), 1)}
    return {paper["file"]: Match(Student(rows[identity(paper)], paper["name"])) for paper in papers}


def _scores(section: Json) -> Scores:
    by_row = {mark["row"]: mark["score"] for mark in section["marks"] if not mark["is_waiting"]}
    comments = {mark["row"]: mark["feedback"] for mark in section["marks"] if mark["feedback"]}
    return Scores(section["title"], section["out_of"], by_row, section["id"], comments)


def _add_placement(section: Json, placed: Placement) -> None:
    """Say where the assignment's marks go, and what each is on that scale if it is another."""
    students = {mark["row"]: mark["student"] for mark in section["marks"]}
    if faults := [(mark, part) for mark in section["marks"] for part in mark["writings"] if part["problem"]]:
        mark, part = faults[0]
        placed.question = Question("marks", f"{mark['student']}, {part['title']}: {part['problem']}")
    placed.notes += filter(None, [section["unmarked"]])
    section["gradebook"] = {
        "summary": placed.summary,
        "column": placed.index,
        "heading": placed.heading,
        "out_of": placed.maximum,
        "question": placed.question and placed.question._asdict(),
        "near": list(placed.near),
        "clashes": [clash._asdict() | {"student": students[clash.row]} for clash in placed.clashes],
        "notes": placed.notes,
    }
    most = written(placed.maximum) if placed.maximum and placed.maximum != section["out_of"] else ""
    for mark in section["marks"]:
        mark["scaled"] = "" if mark["is_waiting"] else most and f"{written(placed.scaled(mark['score']))} of {most}"


def _rows_passed_over(roster: Roster, sections: Sequence[Json]) -> list[str]:
    """A row with a hand-in's very name and no id may be a slip. It may also be a student, so it is left alone."""
    marks = [mark for section in sections for mark in section["marks"]]
    given_away, used = {name_key(mark["name"]) for mark in marks if mark["decided_by"]}, {mark["row"] for mark in marks}
    return [
        f"Row {student.row + 1} is also called {quoted(student.name)}. If that is no student of yours, delete it."
        for student in roster.students
        if not student.ids and student.row not in used and name_key(student.name) in given_away
    ]


def _columns(roster: Roster) -> list[Json]:
    return [
        {"index": index, "letter": column_letter(index), "heading": roster.cell(roster.header, index)}
        for index in markable_columns(roster)
    ]


def _encoding(roster: Roster) -> Json | None:
    """For a file that is not Unicode: the encoding that was taken, and how some of its words read in each."""
    if not is_code_page(roster.encoding):
        return None
    names = [student.name for student in roster.students if not student.name.isascii()]
    words = (word for row in roster.rows for cell in row for word in cell.split() if not word.isascii())
    sample = ", ".join(text[:40] for text in islice(names or words, 2))
    offered = readings(sample, roster.encoding).items()
    options = [{"name": name, "label": CODE_PAGES.get(name, name), "sample": text} for name, text in offered]
    return {"text": f"The roster is not Unicode. It was read as {options[0]['label']}: {sample}.", "options": options}


def labelled(students: Sequence[Student]) -> list[Json]:
    """Students by name, with an id or their row where two have the same."""
    names = Counter(name_key(student.name) for student in students)

    def label(student: Student) -> str:
        detail = student.ids[0] if student.ids else f"row {student.row + 1}"
        return student.name if names[name_key(student.name)] == 1 else f"{student.name} ({detail})"

    return [{"row": student.row, "name": label(student)} for student in students]


def _section(
    group: Mapping[int, list[Paper]], by_file: Mapping[str, Match], roster: Roster | None, own: OwnMarks
) -> Json:
    """One assignment. Of a student's several files, the one that has got furthest counts."""
    labels = {student["row"]: student["name"] for student in labelled(roster.students)} if roster else {}
    marks = []
    rows_of = Counter(person for papers in group.values() for person in {identity(paper)[:2] for paper in papers})
    for row, papers in sorted(group.items()):
        *earlier, paper = sorted(papers, key=_recency)
        match = by_file[paper["file"]]
        notes = [match.note] if match.note else []
        if paper["claimed"]:
            notes.append(f"The file claims a score of {paper['claimed']}, which its answers do not earn.")
        if any(other["saved"] > paper["saved"] for other in earlier):
            notes.append("A later file has less work in it, so it was a new start and does not count.")
        notes += [f"{item['title']}: {item['solution']}." for item in paper["items"] if item["solution"]]
        added = own.added_to(paper, earlier, has_namesake=rows_of[identity(paper)[:2]] > 1)
        notes += added.pop("notes")
        marks.append(
            {
                **paper,
                **added,
                "row": row,
                "student": labels.get(row, paper["name"]),
                "is_matched": match.student is not None,
                "decided_by": list(match.decided_by),
                "near": [{"row": student.row, "name": labels[student.row]} for student in match.near],
                "notes": notes + [f"{item['title']}: {item['note']}" for item in paper["items"] if item["note"]],
                "duplicates": [
                    {"file": older["file"], "score": older["score"], "saved": older["saved"]} for older in earlier
                ],
            }
        )
    _note_shared_questions(marks)
    first, finished = marks[0], [mark for mark in marks if not mark["is_waiting"]] or marks
    return {
        "id": first["assignment"],
        "title": first["title"],
        "out_of": first["out_of"],
        "average": round(sum(mark["score"] for mark in finished) / len(finished), 1),
        "marks": marks,
        "missing": [name for row, name in labels.items() if row not in group],
        "unmarked": _unmarked(marks),
        "rules": _missed_rules(marks),
        "most_missed": _missed_questions(marks),
        "bots": [
            {"item": place, "title": item["title"]} for place, item in enumerate(first["items"]) if item["is_bot"]
        ],
        "rankings": _rankings(marks),
    }


def _recency(paper: Paper) -> tuple[int, str, int]:
    """Work only grows, so a later file with less in it is a new start, such as one with the id left out."""
    return paper["progress"], paper["saved"], sum(item["done"] for item in paper["items"])


def _note_shared_questions(marks: Sequence[Json]) -> None:
    """Questions come from the id, or else the name, so students who agree on an id can copy."""
    alike: dict[str, list[Json]] = defaultdict(list)
    for mark in marks:
        alike[mark["drawn_for"]].append(mark)
    for first, *others in alike.values():
        for mark, other in [(first, second) for second in others[:1]] + [(later, first) for later in others]:
            cause = "gave the same id" if mark["id"] and other["id"] else "gave the same name with no id"
            mark["notes"].append(f"{other['student']} {cause}, and so had the same questions.")


def _tell_apart(sections: Sequence[Json]) -> list[str]:
    """Rename each assignment that has the title of a more common one, and say so."""
    notes, seen = [], set()
    for section in sections:
        if title_key(title := section["title"]) in seen:
            section["title"], section["missing"] = with_version(title, section["id"]), []
            notes.append(
                f"{counted(len(section['marks']), 'student')} did another version of {quoted(title)}, which is marked "
                "apart. Either you gave out two links, or the assignment was edited in the hand-in."
            )
        seen.add(title_key(title))
    return notes


def _unmarked(marks: Sequence[Json]) -> str:
    """What the gradebook leaves out because the teacher has not marked it."""
    lines = []
    if waiting := [mark["student"] for mark in marks if mark["is_waiting"]]:
        names = listed([*waiting[:5], *([f"{len(waiting) - 5} more"] if waiting[5:] else [])])
        lines.append(f"No mark is written for {names}, until you have marked their code or sentences.")
    unread = (part for mark in marks for part in mark["writings"] if part["sentences"] and part["out_of"] is None)
    if count := sum(1 for _ in unread):
        lines.append(f"The scores leave out {counted(count, 'answer')} in sentences, which you have not marked.")
    return " ".join(lines)


def _missed_questions(marks: Sequence[Json]) -> list[Json]:
    """The questions that most students got wrong, each with a file in which to find it."""
    asked: dict[tuple[int, str], set[str]] = defaultdict(set)
    missed: dict[tuple[int, str], dict[str, int]] = defaultdict(dict)
    for mark in marks:
        for place, item in enumerate(mark["items"]):
            for number, answer in enumerate(item["answers"]):
                asked[place, answer["question"]].add(mark["file"])
                if answer["result"] == "wrong":
                    missed[place, answer["question"]].setdefault(mark["file"], number)
    questions = []
    for key in sorted(missed, key=lambda key: (-len(missed[key]), len(asked[key]), key))[:MOST_QUESTIONS]:
        file, number = next(iter(missed[key].items()))
        counts = {"students": len(missed[key]), "asked": len(asked[key])}
        questions.append({"file": file, "item": key[0], "number": number, **counts})
    return questions


def _missed_rules(marks: Sequence[Json]) -> list[Json]:
    """The rules that most students got wrong."""
    students: Counter[str] = Counter()
    times: Counter[str] = Counter()
    games: dict[str, str] = {}
    for mark in marks:
        missed = [(rule, item["game"]) for item in mark["items"] for rule in item["missed"]]
        games |= dict(missed)
        students.update({rule for rule, _ in missed})
        times.update(rule for rule, _ in missed)
    varied = {
        id: text for mark in marks for item in mark["items"] for id, text in item.get("variant_rules", {}).items()
    }
    books = {game.name: game for game in registry.games()}
    rules = []
    for id in sorted(times, key=lambda id: (-students[id], -times[id], id))[:MOST_RULES]:
        try:
            text = varied.get(id) or find_rule(id, books.get(games[id])).with_doubt
        except FoxfireError:  # A teacher's own exercise may name any rule.
            text = ""
        rule = {"rule": id, "game": games[id], "text": text, "students": students[id], "times": times[id]}
        rules.append(rule | {"in_variant": True} if id in varied else rule)
    return rules


_DIFFERENCE = ("Point difference", "the bot's points minus its opponent's, over all its games")
_TEAM_SCORE = ("Team score", "the sum of the team's scores in all its games")


def _rankings(marks: Sequence[Json]) -> list[Json]:
    """For each item that bots played, the students by games won and then by points. Equals share a rank."""
    rankings = []
    for index, item in enumerate(marks[0]["items"]):
        rows = [{"student": mark["student"], **own} for mark in marks if (own := mark["items"][index]["standing"])]
        rows.sort(key=lambda row: (-row["wins"], -row["points"]))
        ranks: dict[tuple[int, int], int] = {}
        for rank, row in enumerate(rows, 1):
            row["rank"] = ranks.setdefault((row["wins"], row["points"]), rank)
        if rows:
            measure, meaning = _TEAM_SCORE if any(row["is_team"] for row in rows) else _DIFFERENCE
            rankings.append({"title": item["title"], "rows": rows, "measure": measure, "meaning": meaning})
    return rankings


def distinct(name: str, used: Counter[str]) -> str:
    """A file's name, numbered if it has been used before."""
    used[name] += 1
    return name if used[name] == 1 else distinct(f"{name} ({used[name]})", used)
