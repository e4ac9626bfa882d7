"""The `foxfire` command. Each command imports what it needs, so `replay` and `grade` work without the `site` extra."""

import argparse
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib.util import find_spec
from io import TextIOWrapper
from pathlib import Path
from urllib.parse import urlsplit

from foxfire import FoxfireError
from foxfire_lite.errors import SiteError
from foxfire_lite.files import TUTORIALS, read_text

SITE_EXTRA = (
    "filelock",
    "jinja2",
    "jupyterlite_core",
    "jupyterlite_pyodide_kernel",
    "jupytext",
    "linkify_it",
    "markdown_it",
    "math_core",
    "nh3",
    "packaging",
    "platformdirs",
)


def _need_site_extra() -> None:
    if missing := [name for name in SITE_EXTRA if find_spec(name) is None]:
        raise SiteError(
            f"This command needs Foxfire's `site` extra ({missing[0]} is not installed). "
            'In a copy of the Foxfire repository, run: python -m pip install ".[site]"'
        )


def _packages(args: argparse.Namespace) -> list[str]:
    from foxfire_lite.runtime.package_names import read_names

    return [*(read_names(args.packages_file) if args.packages_file else ()), *args.packages]


def _build(args: argparse.Namespace) -> None:
    _need_site_extra()
    from foxfire_lite.build import build

    build(args.out, base_url=args.base_url, own=args.lessons, check=args.check, packages=_packages(args))
    print(f"The site is in {args.out}")


def _serve(args: argparse.Namespace) -> None:
    _need_site_extra()
    from foxfire_lite.build import build
    from foxfire_lite.server import SiteServer

    with SiteServer.on(args.out, args.port) as server:
        build(args.out, own=args.lessons, packages=_packages(args))
        print(f"Foxfire is at {server.url}  (Ctrl+C stops it)", flush=True)
        with suppress(KeyboardInterrupt):
            server.serve_forever()


def _lessons(args: argparse.Namespace) -> None:
    _need_site_extra()
    from foxfire_lite.lessons.notebooks import export
    from foxfire_lite.lessons.reading import find_lessons

    lessons = find_lessons(TUTORIALS, args.lessons)
    kept = export(lessons, args.folder)
    for path in kept:
        print(f"Kept your changed {path}; move it away to get a fresh one.")
    print(f"{len(lessons) - len(kept)} of {len(lessons)} notebooks are up to date in {args.folder}")


def _replay(args: argparse.Namespace) -> None:
    from foxfire.core.record import retell

    text = read_text(args.file)
    try:
        for line in retell(text):
            print(line)
    except FoxfireError as error:
        raise FoxfireError(f"{args.file}: {error}") from error


def _grade(args: argparse.Namespace) -> None:
    from foxfire_lite.grading.answers import Answers
    from foxfire_lite.grading.command import grade

    places = {}
    if args.lessons or all(map(find_spec, SITE_EXTRA)):  # Without the extra, a rule is linked to the rule book.
        _need_site_extra()
        from foxfire_lite.lessons.reading import find_lessons
        from foxfire_lite.pages.marking.marking import lesson_places

        places = lesson_places(find_lessons(TUTORIALS, args.lessons))
    answers = Answers(*(getattr(args, option) for option in Answers._fields))
    grade(args.files, args.roster, args.csv, answers, places, args.base_url or "")


def _base_url(text: str) -> str:
    parts = urlsplit(text)
    if parts.scheme not in ("http", "https") or not parts.netloc or parts.query or parts.fragment:
        raise argparse.ArgumentTypeError(f"{text!r} is not an address such as https://example.org/foxfire/")
    return text.rstrip("/") + "/"


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 0 to 65535")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="foxfire", description="Learn the rules of a card game by playing it.")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    serve = commands.add_parser("serve", help="build the site and serve it on this computer")
    serve.add_argument("--port", type=_port, help="default: 8000, or any free port if that one is taken")
    serve.set_defaults(run=_serve)

    build = commands.add_parser("build", help="build the static site")
    build.add_argument(
        "--base-url", type=_base_url, metavar="URL", help="the site's public address, for its sitemap and 404.html"
    )
    build.add_argument("--check", action="store_true", help="run every lesson's checks and long cells too")
    build.set_defaults(run=_build)

    for command in (serve, build):
        command.add_argument("--out", type=Path, default=Path("_site"), metavar="DIR", help="default: _site")
        command.add_argument(
            "--packages",
            nargs="*",
            action="extend",
            default=[],
            metavar="NAME",
            help="packages for the notebooks, such as numpy, humanize==4.9.0 or the path of a .whl file",
        )
        command.add_argument("--packages-file", type=Path, metavar="FILE", help="a list of packages, one to a line")

    lessons = commands.add_parser("lessons", help="write the lessons as .ipynb files, keeping any that you changed")
    lessons.add_argument("folder", type=Path, metavar="DIR")
    lessons.set_defaults(run=_lessons)

    grade = commands.add_parser("grade", help="mark hand-ins by replaying their answers")
    grade.add_argument("files", type=Path, nargs="+", metavar="FILE", help="a hand-in, a folder or a platform's zip")
    grade.add_argument("--roster", type=Path, metavar="FILE", help="your class list, as CSV or .xlsx")
    grade.add_argument("--csv", type=Path, metavar="OUT", help="the gradebook to write, or to add the marks to")
    grade.add_argument(
        "--match",
        nargs=2,
        action="append",
        default=[],
        metavar=("WRITTEN", "STUDENT"),
        help="give the hand-in with this name, or this file, to the student with this name or id",
    )
    grade.add_argument("--leave-out", action="append", default=[], metavar="WRITTEN", help="a name or a file to ignore")
    grade.add_argument("--assignment", metavar="TITLE", help="mark only the assignment with this title or id")
    grade.add_argument("--marks", type=Path, metavar="FILE", help="your own marks and comments, as saved on Teach")
    column = grade.add_mutually_exclusive_group()
    column.add_argument("--column", metavar="HEADING", help="the column for the marks, by its heading or its letter")
    column.add_argument("--new-column", nargs="?", const="", metavar="HEADING", help="put the marks in a new column")
    grade.add_argument("--out-of", metavar="NUMBER", help="the column's maximum, to which the marks are scaled")
    filled = grade.add_mutually_exclusive_group()
    filled.add_argument("--replace", action="store_true", help="replace what a student's cell already holds")
    filled.add_argument("--keep", action="store_true", help="keep what a student's cell already holds")
    grade.add_argument("--encoding", metavar="NAME", help="of a roster that is not Unicode, such as mac-roman")
    grade.add_argument("--base-url", type=_base_url, metavar="URL", help="the site's address, for links to lessons")
    grade.set_defaults(run=_grade)

    for command in (serve, build, lessons, grade):
        command.add_argument("--lessons", type=Path, metavar="DIR", help="a folder of your own .ipynb or .md lessons")

    replay = commands.add_parser("replay", help="tell a game record move by move, with its rulings")
    replay.add_argument("file", type=Path, metavar="FILE")
    replay.set_defaults(run=_replay)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Not every terminal can show every character.
    args = _parser().parse_args(argv)
    try:
        args.run(args)
        sys.stdout.flush()
    except BrokenPipeError:  # The output was piped to a program that has exited, such as `head`.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (FoxfireError, OSError) as error:
        print(f"foxfire: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
