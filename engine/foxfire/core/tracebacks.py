"""What a notebook shows of a FoxfireError: the learner's own lines and the message, without the engine's."""

import ast
import linecache
import re
import sys
from traceback import walk_tb
from types import FrameType

MOST_PLACES = 5
MOST_LINES = 8

_RED, _GREEN, _BOLD, _PLAIN = "\x1b[31m", "\x1b[32m", "\x1b[1m", "\x1b[0m"
_OURS = {"foxfire", "foxfire_widgets", "foxfire_lite", "foxfire_kernel"}


def short_traceback(error: BaseException) -> list[str]:
    """The lines to show, with a terminal's colours."""
    places = [(frame, line) for frame, line in walk_tb(error.__traceback__) if _is_learners(frame)]
    if len(places) > MOST_PLACES:
        places = [places[0], *places[1 - MOST_PLACES :]]
    lines = [text for frame, line in places for text in _place(frame, line)]
    message = [f"{_RED}{_BOLD}{type(error).__name__}{_PLAIN}: {error}", *getattr(error, "__notes__", ())]
    return [*lines, *message, "", "For the full traceback, run %tb in a cell."]


def _is_learners(frame: FrameType) -> bool:
    """Whether this is code in a cell or in the learner's own file, and not in Foxfire, Python or a library."""
    package = str(frame.f_globals.get("__name__")).partition(".")[0]
    file = frame.f_code.co_filename
    is_library = package in sys.stdlib_module_names or re.search(r"(site|dist)-packages", file)
    return package not in _OURS and not is_library and bool(linecache.getlines(file))


def _place(frame: FrameType, line: int) -> list[str]:
    file, function = frame.f_code.co_filename, frame.f_code.co_name
    if frame.f_globals.get("__name__") != "__main__":
        where = re.split(r"[/\\]", file)[-1]
    else:
        where = "This cell" if function == "<module>" else "A cell"
    source = linecache.getlines(file)
    shown = [
        f"{_GREEN}{'--->' if number == line else '    '} {number:>2}{_PLAIN} {source[number - 1].rstrip()}"
        for number in _statement_at(line, source)
    ]
    return [f"{where}, line {line}" + ("" if function.startswith("<") else f", in {function}()"), *shown, ""]


def _statement_at(line: int, source: list[str]) -> range:
    """The lines of the statement that has this one, since the mistake may be in any argument of a long call."""
    try:
        statements = [node for node in ast.walk(ast.parse("".join(source))) if isinstance(node, ast.stmt)]
    except SyntaxError:  # The cell has IPython's own syntax, such as a magic.
        statements = []
    spans = [range(node.lineno, (node.end_lineno or 0) + 1) for node in statements if not hasattr(node, "body")]
    alone = range(line, min(line, len(source)) + 1)
    return next((span for span in spans if line in span and len(span) <= MOST_LINES), alone)
