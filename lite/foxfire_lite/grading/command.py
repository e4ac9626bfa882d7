"""`foxfire grade`: hand-ins from the disk, and the class's report as text."""

import glob
import os
import tempfile
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from foxfire import FoxfireError
from foxfire.core.hooks.table import Json
from foxfire.core.words import counted, listed
from foxfire.teaching.marking.marked_files import mark_upload
from foxfire.teaching.marking.report import distinct, report
from foxfire.teaching.marking.uploads import LARGEST_UPLOAD, Upload, is_litter, open_upload
from foxfire.teaching.rosters.names import StudentIndex, name_key
from foxfire.teaching.rosters.reading import LARGEST_ROSTER, Roster, RosterError, read_roster
from foxfire_lite.files import read_bytes


def grade(
    paths: Sequence[Path],
    roster_file: Path | None,
    out: Path | None,
    pairs: Sequence[Sequence[str]],
    left_out: Sequence[str],
    places: Mapping[str, Json],
    site: str,
) -> None:
    """Print the report, and write the gradebook to `out`. `places` says where each rule is taught."""
    roster = _roster(roster_file) if roster_file else None
    if out:
        _check_out(out, [*paths, *filter(None, [roster_file])])
    used: Counter[str] = Counter()
    not_hand_ins = {path.resolve() for path in (roster_file, out) if path}
    marked = [
        mark_upload(upload._replace(name=distinct(upload.name, used))) for upload in _uploads(paths, not_hand_ins)
    ]
    summary = report(marked, roster, _matches(marked, roster, pairs, left_out))
    for line in _lines(summary, places, site):
        print(_printable(line))
    if not summary["assignments"]:
        raise FoxfireError("There was no hand-in to mark.")
    if out:
        _write(out, summary["csv"].encode())
        print(f"The gradebook is in {out}")


def _roster(path: Path) -> Roster:
    try:
        return read_roster(read_bytes(path, LARGEST_ROSTER))
    except RosterError as error:
        raise RosterError(_printable(f"The roster {path} cannot be used. {error}")) from error


def _check_out(out: Path, given: Sequence[Path]) -> None:
    if out.exists() and any(path.exists() and out.samefile(path) for path in given):
        raise FoxfireError(f"{out} is one of the files to be read. Give --csv a new name.")
    if out.is_dir() or out.suffix.lower() in (".json", ".xls", ".xlsx", ".zip"):
        raise FoxfireError(f"--csv writes a CSV file, such as marks.csv, so it cannot be {out}.")


def _write(out: Path, data: bytes) -> None:
    """Write all of it or nothing, so that a full disk leaves the last gradebook as it was."""
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".foxfire-", dir=out.parent) as scratch:
            Path(scratch, out.name).write_bytes(data)
            Path(scratch, out.name).replace(out)
    except OSError as error:
        raise FoxfireError(f"Cannot write {out}: {error.strerror}. Is it open in a spreadsheet?") from error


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


def _matches(
    marked: Sequence[Any], roster: Roster | None, pairs: Sequence[Sequence[str]], left_out: Sequence[str]
) -> dict[str, int | None]:
    def files(written: str) -> list[str]:
        papers = [paper for paper in marked if "name" in paper]
        by_file = [paper["file"] for paper in papers if f"/{paper['file']}".endswith(f"/{Path(written).as_posix()}")]
        found = by_file or [paper["file"] for paper in papers if name_key(paper["name"]) == name_key(written)]
        if not found:
            raise FoxfireError(f"No hand-in has the name or the file name {written!r}.")
        return found

    if pairs and not roster:
        raise FoxfireError("--match gives a hand-in to a student on the roster, so it needs --roster.")
    register = StudentIndex(roster.students if roster and pairs else ())
    matches: dict[str, int | None] = {}
    for written, name in pairs:
        students = register.named(name)
        if len(students) != 1:
            raise FoxfireError(f"The roster has {counted(len(students), 'student')} called {name!r}. Try an id.")
        matches |= dict.fromkeys(files(written), students[0].row)
    return matches | {file: None for written in left_out for file in files(written)}


def _printable(line: str) -> str:
    """Replace control characters. Students write some of this text, and could send commands to the terminal."""
    return "".join("?" if unicodedata.category(char) in ("Cc", "Cs") else char for char in line.expandtabs(4))


def _lines(summary: Json, places: Mapping[str, Json], site: str) -> Iterator[str]:
    for section in summary["assignments"]:
        yield from _section(section, places, site)
    yield from _part("Not marked", [f"{file['file']}: {file['problem']}" for file in summary["problems"]])
    yield from _part("Left out", summary["left_out"])
    yield from _part("Notes", summary["notes"])


def _part(title: str, lines: Sequence[str]) -> list[str]:
    return [f"{title}:", *(f"  {line}" for line in lines), ""] if lines else []


def _section(section: Json, places: Mapping[str, Json], site: str) -> Iterator[str]:
    marks, out_of = section["marks"], section["out_of"]
    width = min(40, max(len(mark["student"]) for mark in marks))
    yield from _part(
        f"{section['title']}, {counted(len(marks), 'hand-in')}, average {section['average']:g} of {out_of}",
        [
            f"{mark['student']:{width}}  {mark['score']:>3}/{out_of}  {' '.join(mark['notes'])}".rstrip()
            for mark in marks
        ],
    )
    yield from _part("Not matched", [_unmatched(mark) for mark in marks if not mark["is_matched"]])
    yield from _part("Missing", section["missing"])
    yield from _part(
        "Duplicates",
        [
            f"{mark['student']}: {mark['file']} ({mark['score']}/{out_of}) counts, and not "
            + listed((f"{other['file']} ({other['score']}/{out_of})" for other in mark["duplicates"]), "or")
            for mark in marks
            if mark["duplicates"]
        ],
    )
    yield from _part("Rules most missed", [line for rule in section["rules"] for line in _rule(rule, places, site)])
    for ranking in section["rankings"]:
        row = "{rank:>3}. {student}: won {wins} of {games}, points {points:+}"
        yield from _part(f"Ranking, {ranking['title']}", [row.format(**entry) for entry in ranking["rows"]])
    for mark in marks:
        for item in mark["items"]:
            if item["listings"]:
                title = f"{mark['student']} wrote, for {item['title']} (not run)"
                yield from _part(title, [line for listing in item["listings"] for line in _listing(listing)])


def _listing(listing: Json) -> list[str]:
    return [" ".join(listing["words"].split()), *(f"| {line}" for line in listing["code"].splitlines())]


def _unmatched(mark: Json) -> str:
    line = f"{mark['name']}, in {mark['file']}."
    if not mark["near"]:
        return f"{line} Use --match or --leave-out."
    names = [student["name"] for student in mark["near"]]
    return f"{line} Did they mean {listed(names, 'or')}? If so, say it with --match."


def _rule(rule: Json, places: Mapping[str, Json], site: str) -> list[str]:
    place = places.get(
        rule["rule"], {"title": "The rule book", "url": f"rules/{rule['game']}/index.html#{rule['rule']}"}
    )
    missed = f"{rule['rule']}, by {counted(rule['students'], 'student')}: {rule['text']}"
    return [missed, f"    {place['title']} ({site}{place['url']})"]
