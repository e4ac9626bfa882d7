"""Marking a class: `foxfire grade` and the teach/ page both show the report that is made here."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from foxfire.core import registry
from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.hooks.table import Json
from foxfire.core.words import counted
from foxfire.teaching.marking import uploads
from foxfire.teaching.marking.gradebook import Column, write_gradebook
from foxfire.teaching.marking.marked_files import Paper, Problem
from foxfire.teaching.marking.matching import Match, match_student
from foxfire.teaching.rosters import Roster
from foxfire.teaching.rosters.names import Student, StudentIndex, id_key, name_key

MOST_RULES = 8


def report(
    marked: Iterable[Paper | Problem], roster: Roster | None = None, matches: Mapping[str, int | None] | None = None
) -> Json:
    """The class's marks, what needs the teacher's eye, and the gradebook as `csv`.

    `matches` holds the teacher's decisions: for a file's name, its student's row, or None to leave the file out.
    """
    matches = matches or {}
    results = list(marked)
    papers: list[Paper] = [result for result in results if "problem" not in result]
    kept = [paper for paper in papers if matches.get(paper["file"], 0) is not None]
    class_list = roster or _roster_of(kept)
    by_file = _match_all(kept, roster, matches) if roster else _own_rows(kept, class_list)
    unmatched = {_identity(paper): paper["name"] for paper in kept if not by_file[paper["file"]].student}
    extra_rows = {identity: row for row, identity in enumerate(unmatched, len(class_list.rows))}

    groups: dict[str, dict[int, list[Paper]]] = defaultdict(lambda: defaultdict(list))
    for paper in kept:
        student = by_file[paper["file"]].student
        groups[paper["assignment"]][student.row if student else extra_rows[_identity(paper)]].append(paper)
    sections = [_section(group, by_file, roster) for group in sorted(groups.values(), key=len, reverse=True)]
    notes = [*class_list.notes, *_tell_apart(sections)]
    columns = [
        Column(section["title"], section["out_of"], {mark["row"]: mark["score"] for mark in section["marks"]})
        for section in sections
    ]
    csv, written = write_gradebook(class_list, columns, list(unmatched.values()))
    if unmatched:
        notes.append(
            f"The gradebook ends with {counted(len(unmatched), 'row')} for names that are not matched. "
            "Match them or leave them out before you import it."
        )
    return {
        "assignments": sections,
        "problems": [result for result in results if "problem" in result],
        "left_out": [paper["file"] for paper in papers if paper["file"] not in by_file],
        "students": _labelled(roster.students) if roster else [],
        "notes": notes + written,
        "csv": csv,
    }


def _identity(paper: Paper) -> tuple[str, str, str]:
    return name_key(paper["name"]), id_key(paper["id"]), uploads.uploader(paper["file"])


def _roster_of(papers: Sequence[Paper]) -> Roster:
    """For a teacher who gives no roster, one of the names in the hand-ins."""
    people = sorted({_identity(paper): [paper["name"], paper["id"]] for paper in papers}.items())
    students = (Student(row, cells[0], identity) for row, (identity, cells) in enumerate(people, 1))
    return Roster([["Name", "ID"], *(cells for _, cells in people)], 0, {"name": [0], "id": [1]}, tuple(students))


def _own_rows(papers: Sequence[Paper], class_list: Roster) -> dict[str, Match]:
    students = {student.ids: student for student in class_list.students}
    return {paper["file"]: Match(students[_identity(paper)]) for paper in papers}


def _match_all(papers: Sequence[Paper], roster: Roster, matches: Mapping[str, int | None]) -> dict[str, Match]:
    index = StudentIndex(roster.students)
    by_row: dict[int | None, Student] = {student.row: student for student in roster.students}
    by_file = {}
    for paper in papers:
        chosen = by_row.get(matches.get(paper["file"]))
        by_file[paper["file"]] = Match(chosen) if chosen else match_student(paper, index)
    return by_file


def _labelled(students: Sequence[Student]) -> list[Json]:
    """Students by name, with an id or their row where two have the same."""
    names = Counter(name_key(student.name) for student in students)

    def label(student: Student) -> str:
        detail = student.ids[0] if student.ids else f"row {student.row + 1}"
        return student.name if names[name_key(student.name)] == 1 else f"{student.name} ({detail})"

    return [{"row": student.row, "name": label(student)} for student in students]


def _section(group: Mapping[int, list[Paper]], by_file: Mapping[str, Match], roster: Roster | None) -> Json:
    """One assignment. Of a student's several files, the one that has got furthest counts."""
    labels = {student["row"]: student["name"] for student in _labelled(roster.students)} if roster else {}
    marks = []
    for row, papers in sorted(group.items()):
        *earlier, paper = sorted(papers, key=_recency)
        match = by_file[paper["file"]]
        notes = [match.note] if match.note else []
        if paper["claimed"]:
            notes.append(f"The file claims a score of {paper['claimed']}, which its answers do not earn.")
        if any(other["saved"] > paper["saved"] for other in earlier):
            notes.append("A later file has less work in it, so it was a new start and does not count.")
        notes += [f"{item['title']}: {item['solution']}." for item in paper["items"] if item["solution"]]
        marks.append(
            {
                **paper,
                "row": row,
                "student": labels.get(row, paper["name"]),
                "is_matched": match.student is not None,
                "near": [{"row": student.row, "name": labels[student.row]} for student in match.near],
                "notes": notes + [f"{item['title']}: {item['note']}" for item in paper["items"] if item["note"]],
                "duplicates": [
                    {"file": older["file"], "score": older["score"], "saved": older["saved"]} for older in earlier
                ],
            }
        )
    _note_shared_questions(marks)
    first = marks[0]
    return {
        "id": first["assignment"],
        "title": first["title"],
        "out_of": first["out_of"],
        "average": round(sum(mark["score"] for mark in marks) / len(marks), 1),
        "marks": marks,
        "missing": [name for row, name in labels.items() if row not in group],
        "rules": _missed_rules(marks),
        "rankings": _rankings(marks),
    }


def _recency(paper: Paper) -> tuple[int, str, int]:
    """Work only grows, so a later file with less in it is a new start, such as one with the id left out."""
    return paper["progress"], paper["saved"], sum(item["done"] for item in paper["items"])


def _note_shared_questions(marks: Sequence[Json]) -> None:
    """Questions come from the id, or else the name, so students who agree on an id can copy."""
    alike: dict[str, list[Json]] = defaultdict(list)
    for mark in marks:
        alike[name_key(mark["id"] or mark["name"])].append(mark)
    for first, *others in alike.values():
        for mark, other in [(first, second) for second in others[:1]] + [(later, first) for later in others]:
            mark["notes"].append(f"{other['student']} gave the same id, and so had the same questions.")


def _tell_apart(sections: Sequence[Json]) -> list[str]:
    """Rename each assignment that has the title of a more common one, and say so."""
    notes, seen = [], set()
    for section in sections:
        if name_key(title := section["title"]) in seen:
            section["title"], section["missing"] = f"{title} (version {section['id']})", []
            notes.append(
                f"{counted(len(section['marks']), 'student')} did another version of {quoted(title)}, which is marked "
                "apart. Either you gave out two links, or the assignment was edited in the hand-in."
            )
        seen.add(name_key(title))
    return notes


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
    rules = []
    for id in sorted(times, key=lambda id: (-students[id], -times[id], id))[:MOST_RULES]:
        try:
            text = registry.rule(id).statement
        except FoxfireError:  # A teacher's own exercise may name any rule.
            text = ""
        rules.append({"rule": id, "game": games[id], "text": text, "students": students[id], "times": times[id]})
    return rules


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
            rankings.append({"title": item["title"], "rows": rows})
    return rankings


def distinct(name: str, used: Counter[str]) -> str:
    """A file's name, numbered if it has been used before."""
    used[name] += 1
    return name if used[name] == 1 else distinct(f"{name} ({used[name]})", used)
