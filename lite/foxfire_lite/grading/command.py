"""`foxfire grade`: hand-ins from the disk, and the class's report as text."""

import glob
import os
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from foxfire import FoxfireError
from foxfire.core.errors import quoted
from foxfire.core.hooks.table import Json
from foxfire.core.words import counted, listed
from foxfire.teaching.marking import marks_file
from foxfire.teaching.marking.marked_files import mark_upload
from foxfire.teaching.marking.report import distinct, report
from foxfire.teaching.marking.uploads import LARGEST_UPLOAD, Upload, is_litter, open_upload
from foxfire.teaching.rosters.names import Student
from foxfire.teaching.rosters.reading import LARGEST_ROSTER, Roster, RosterError, read_roster
from foxfire_lite.files import read_bytes
from foxfire_lite.grading import gradebook_file
from foxfire_lite.grading.answers import Answers, choices, matches, of_assignment

_HOW_TO_ANSWER = {
    "column": "Answer with --column and its letter, or with --new-column.",
    "out_of": "Answer with --out-of.",
    "replace": "Answer with --replace, with --keep to fill only the empty cells, or with --new-column.",
    "marks": "Correct it on Teach, and save your marks again.",
}


def grade(
    paths: Sequence[Path],
    roster_file: Path | None,
    out: Path | None,
    answers: Answers,
    places: Mapping[str, Json | None],
    site: str,
) -> None:
    """Print the report, and put the marks in the gradebook `out`. `places` says where each rule is taught."""
    given = _roster(roster_file, answers.encoding) if roster_file else None
    earlier = gradebook_file.read_earlier(out, answers.encoding) if out else None
    roster = earlier or given
    strays: Sequence[Student] = ()
    is_own_roster = earlier is not None
    if out and earlier and roster_file and given and not out.samefile(roster_file):
        (roster, strays), is_own_roster = gradebook_file.joined(earlier, given, out), False

    own_marks = _own_marks(answers.marks) if answers.marks else {}
    used: Counter[str] = Counter()
    uploads = _uploads(paths, {path.resolve() for path in (roster_file, out, answers.marks) if path})
    marked = [mark_upload(upload._replace(name=distinct(upload.name, used))) for upload in uploads]
    decided = matches(marked, roster, answers)
    wanted = of_assignment(marked, answers.assignment)
    kept = [result for result in wanted if decided.get(result["file"], 0) is not None]
    summary = report(wanted, roster, decided, choices(kept, roster, answers), strays, earlier is not None, own_marks)
    for line in _lines(summary, places, site):
        print(_printable(line))
    if not summary["assignments"]:
        raise FoxfireError("There was no hand-in to mark.")
    if out:
        _check_ready(summary, out, is_own_roster)
        gradebook_file.write(out, summary["csv"], earlier)
        print(f"The marks are added to {out}" if earlier else f"The gradebook is in {out}")


def _roster(path: Path, encoding: str | None) -> Roster:
    try:
        return read_roster(read_bytes(path, LARGEST_ROSTER), encoding=encoding)
    except RosterError as error:
        raise RosterError(_printable(f"The roster {path} cannot be used. {error}")) from error


def _own_marks(path: Path) -> marks_file.Marks:
    try:
        return marks_file.from_file(read_bytes(path, marks_file.LARGEST_FILE))
    except FoxfireError as error:
        raise FoxfireError(_printable(f"The marks in {path} cannot be used. {error}")) from error


def _check_ready(summary: Json, out: Path, is_own_roster: bool) -> None:
    sections = summary["assignments"]
    if question := next(filter(None, (section["gradebook"]["question"] for section in sections)), None):
        raise FoxfireError(
            _printable(f"Nothing is written to {out}, since it will not import as it stands. {_asked(question)}")
        )
    # The class's only list gets no row for what is probably a slip.
    if is_own_roster and any(mark["near"] for section in sections for mark in section["marks"]):
        raise FoxfireError(
            f"Nothing is written to {out}, since a hand-in that is not matched may be from one of its students. "
            "Answer with --match or --leave-out, or first add a row for a new student."
        )


def _asked(question: Json) -> str:
    return f"{question['text']} {_HOW_TO_ANSWER[question['about']]}"


def _uploads(paths: Sequence[Path], skipped: set[Path]) -> Iterator[Upload]:
    seen = set(skipped)
    for path in (file for given in paths for file in _files(given)):
        if (real := Path(os.path.realpath(path))) in seen:
            continue
        seen.add(real)
        try:
            if path.exists() and not path.is_file():
                raise FoxfireError("It is not a file.")
            yield from open_upload(path.as_posix(), read_bytes(path, LARGEST_UPLOAD))
        except FoxfireError as error:
            yield Upload(path.as_posix(), problem=str(error))


def _files(path: Path) -> list[Path]:
    if path.is_dir():
        inside = sorted(path.rglob("*"))
        return [file for file in inside if not file.is_dir() and not is_litter(file.relative_to(path).as_posix())]
    if not path.exists() and (found := sorted(glob.glob(str(path)))):  # noqa: PTH207 - Windows does not expand *.
        return [file for match in map(Path, found) if match != path for file in _files(match)]
    return [path]


def _printable(line: str) -> str:
    """Replace control characters. Students write some of this text, and could send commands to the terminal."""
    return "".join("?" if unicodedata.category(char) in ("Cc", "Cs") else char for char in line.expandtabs(4))


def _lines(summary: Json, places: Mapping[str, Json | None], site: str) -> Iterator[str]:
    for section in summary["assignments"]:
        yield from _section(section, places, site)
    yield from _part("Not marked", list(map(_problem, summary["problems"])))
    yield from _part("Left out", summary["left_out"])
    yield from _part("Notes", [*_encoding(summary["encoding"]), *summary["notes"]])
    for section in summary["assignments"]:  # Last, where they are still on the screen.
        yield from _part(f"In the gradebook, {section['title']}", list(_placement(section["gradebook"])))


def _problem(file: Json) -> str:
    return f"{file['file']}: {file['problem']}" + (" Give it with --roster." if file.get("is_roster") else "")


def _encoding(encoding: Json | None) -> Iterator[str]:
    if encoding:
        yield f"{encoding['text']} If that looks wrong, choose another with --encoding:"
        yield from (f"  {option['name']:10} {option['sample']}" for option in encoding["options"][1:])


def _placement(placed: Json) -> Iterator[str]:
    yield placed["summary"]
    yield from placed["notes"]
    for clash in placed["clashes"]:
        yield f"  {clash['student']} has {quoted(clash['old'])} there, and the new mark is {clash['new']}."
    if placed["question"]:
        yield f"It will not import as it stands. {_asked(placed['question'])}"
    elif placed["heading"]:
        yield "To change that, use --column, --new-column or --out-of."


def _part(title: str, lines: Sequence[str]) -> list[str]:
    return [f"{title}:", *(f"  {line}" for line in lines), ""] if lines else []


def _section(section: Json, places: Mapping[str, Json | None], site: str) -> Iterator[str]:
    marks, out_of = section["marks"], section["out_of"]
    replayed = marks[0]["replayed"]["out_of"]
    width = min(40, max(len(mark["student"]) for mark in marks))
    yield from _part(
        f"{section['title']}, {counted(len(marks), 'hand-in')}, average {section['average']:g} of {out_of}",
        [
            "  ".join(filter(None, [f"{mark['student']:{width}}  {mark['score']:>3}/{out_of}", *_remarks(mark)]))
            for mark in marks
        ],
    )
    yield from _part("Not matched", [_unmatched(mark) for mark in marks if not mark["is_matched"]])
    yield from _part("Missing", section["missing"])
    yield from _part(
        "Duplicates",
        [
            f"{mark['student']}: {mark['file']} ({mark['replayed']['score']}/{replayed}) counts, and not "
            + listed((f"{other['file']} ({other['score']}/{replayed})" for other in mark["duplicates"]), "or")
            for mark in marks
            if mark["duplicates"]
        ],
    )
    yield from _part("Rules most missed", [line for rule in section["rules"] for line in _rule(rule, places, site)])
    for ranking in section["rankings"]:
        row = "{rank:>3}. {student}: won {wins} of {games}, " + ranking["measure"].lower() + " {points:+}"
        rows = [row.format(**entry) for entry in ranking["rows"]]
        yield from _part(f"Ranking, {ranking['title']}", [*rows, f"{ranking['measure']} is {ranking['meaning']}."])
    for mark in marks:
        for part in mark["writings"]:
            if part["sentences"]:
                lines = _listing({"words": part["question"], "code": part["sentences"]})
                yield from _part(f"{mark['student']} wrote, for {part['title']}", lines)
        for item in mark["items"]:
            if item["listings"]:
                title = f"{mark['student']} wrote, for {item['title']} (not run)"
                yield from _part(title, [line for listing in item["listings"] for line in _listing(listing)])


def _listing(listing: Json) -> list[str]:
    return [" ".join(listing["words"].split()), *(f"| {line}" for line in listing["code"].splitlines())]


def _remarks(mark: Json) -> list[str]:
    return [mark["scaled"] and f"= {mark['scaled']}", " ".join(mark["notes"])]


def _unmatched(mark: Json) -> str:
    line = f"{mark['name']}, in {mark['file']}."
    if not mark["near"]:
        return f"{line} Use --match or --leave-out."
    names = [student["name"] for student in mark["near"]]
    return f"{line} Did they mean {listed(names, 'or')}? If so, say it with --match."


def _rule(rule: Json, places: Mapping[str, Json | None], site: str) -> list[str]:
    lesson = places.get(f"{rule['game']}/{rule['rule']}", places.get(rule["rule"]))
    place = lesson or {"title": "The rule book", "url": f"rules/{rule['game']}/index.html#{rule['rule']}"}
    missed = f"{rule['rule']}, by {counted(rule['students'], 'student')}: {rule['text']}"
    return [missed] if rule.get("in_variant") else [missed, f"    {place['title']} ({site}{place['url']})"]
