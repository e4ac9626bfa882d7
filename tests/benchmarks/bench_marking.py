"""Marking 30 and 300 hand-ins from a zip into a roster: time and memory should grow no faster than their number."""

import tempfile
import time
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from random import Random
from statistics import median

from foxfire.teaching.assignments import Assignment, drill, lesson
from foxfire_lite.grading.answers import Answers
from foxfire_lite.grading.command import grade
from tests.engine.teaching.classroom import hand_in, peak_memory, zipped

WEEK = Assignment(
    "Week 1",
    [
        lesson("fox/two-witches", "Two Witches", rules=["FOX-WITCH-TWO"]),
        drill("fox", count=10),
        drill("duet", count=8),
        {"kind": "function", "lesson": "classroom/trick-winner", "name": "winner"},
        {"kind": "games", "lesson": "classroom/write-a-bot", "name": "choose", "game": "fox", "seeds": [1, 2, 3]}
        | {"opponent": "random", "options": {"target": 1}},
    ],
)
NOISE = 1.1
"""How far above the ratio of the sizes a ratio of times may be."""


def write_class(folder, size):
    """Each student gets a third of the questions wrong, and one in ten mistypes their name."""
    chance = Random(size)

    def word():
        return "".join(chance.choice("bdfklmnprstv") + chance.choice("aeiou") for _ in range(3)).title()

    names = [f"{word()} {word()}" for _ in range(size)]
    questions = [(place, number) for place, item in enumerate(WEEK.items) for number in range(item.questions)]
    files = {
        f"{n}.json": hand_in(name if n % 10 else name[:-1], wrong=chance.sample(questions, 7), assignment=WEEK)
        for n, name in enumerate(names)
    }
    folder.mkdir()
    (folder / "class.zip").write_bytes(zipped(files))
    (folder / "roster.csv").write_text("\n".join(["Name", *names]), encoding="utf-8")


def seconds_to_mark(folder):
    (folder / "marks.csv").unlink(missing_ok=True)
    start = time.process_time()
    with redirect_stdout(StringIO()):
        grade([folder / "class.zip"], folder / "roster.csv", folder / "marks.csv", Answers(), {}, "")
    return time.process_time() - start


def main(sizes=(30, 300), runs=5):
    with tempfile.TemporaryDirectory() as scratch:
        folders = [Path(scratch, str(size)) for size in sizes]
        for folder, size in zip(folders, sizes, strict=True):
            write_class(folder, size)
        pairs = [[seconds_to_mark(folder) for folder in folders] for _ in range(runs)]
        peaks = []
        for folder, size, times in zip(folders, sizes, zip(*pairs, strict=True), strict=True):
            with peak_memory() as peak:
                seconds_to_mark(folder)
            peaks.append(peak())
            rows = (folder / "marks.csv").read_text(encoding="utf-8").splitlines()
            assert sum(row.endswith(f",{WEEK.out_of - 7}") for row in rows) == size
            print(f"{size} hand-ins, each out of {WEEK.out_of}: {median(times):.2f} s, {peak() / 1e6:.2f} MB at most.")
    growth, times, memory = sizes[1] / sizes[0], median(large / small for small, large in pairs), peaks[1] / peaks[0]
    print(f"{growth:g} times as many take {times:.1f} times the time and {memory:.1f} times the memory")
    print(
        f"(processor time, the median of {runs} alternating runs; target at most {growth:g}, with a tenth for noise)."
    )
    return times <= growth * NOISE and memory <= growth


if __name__ == "__main__":
    main()
