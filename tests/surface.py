"""The public surface as lines of text. `python -m tests.surface` adds what is new to tests/samples/surface.txt."""

import argparse
import dataclasses
import inspect
import re
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import foxfire
import foxfire_widgets
from foxfire import ashes, duet, fox
from foxfire.core.rules import GENERAL
from foxfire.teaching.rule_sets import VERSIONS
from foxfire_lite import cli

SNAPSHOT = Path(__file__).with_name("samples") / "surface.txt"
MODULES = (
    "foxfire",
    *(f"foxfire.{name}" for name in ("fox", "duet", "ashes", "reborn", "coach", "core", "lab")),
    "foxfire.ashes.dice",
    "foxfire.fox.puzzles",
    *(f"foxfire.teaching.{name}" for name in ("assignments", "exercises", "links", "rosters")),
    "foxfire_widgets",
    *(f"foxfire_widgets.{name}" for name in ("charts", "trees", "stills.tiles")),
)
RUNNABLE = ("foxfire.fox.search.miner", "foxfire.duet.search.miner", "foxfire.duet.search.fitting")
DOM = Path(foxfire_widgets.__file__).parent / "front" / "dom.js"


def released():
    return set(SNAPSHOT.read_text(encoding="utf-8").splitlines())


def public():
    """Each public name, with its object."""
    modules = map(import_module, MODULES)
    return {f"{module.__name__}.{name}": getattr(module, name) for module in modules for name in module.__all__}


def members(kind):
    """The public attributes that our own classes give a class."""
    ours = [each for each in kind.__mro__ if each.__module__.startswith("foxfire")]
    names = {name for each in ours for name in (*vars(each), *inspect.get_annotations(each))}
    return {name: inspect.getattr_static(kind, name, None) for name in names if not name.startswith("_")}


def signature(name, thing):
    """A line for the call, and one for each keyword, so that a new keyword is an addition."""
    try:
        parameters = [each for each in inspect.signature(thing).parameters.values() if each.name not in ("self", "cls")]
    except ValueError:
        return [name]

    def shown(each):
        default = "…" if callable(each.default) or dataclasses.is_dataclass(each.default) else each.default
        default = each.empty if each.default is each.empty else default
        return re.sub(r"<[^>]*>", "…", str(each.replace(annotation=each.empty, default=default)))

    in_order = [shown(each) for each in parameters if each.kind is not each.KEYWORD_ONLY and each.name[0] != "_"]
    keywords = [shown(each) for each in parameters if each.kind is each.KEYWORD_ONLY]
    return [f"{name}({', '.join(in_order)})", *(f"{name}(*, {each})" for each in keywords)]


def python_names():
    for name, thing in public().items():
        is_made_by_the_engine = isinstance(thing, type) and issubclass(thing, foxfire.State | foxfire.View | str)
        yield from signature(name, thing) if callable(thing) and not is_made_by_the_engine else [name]
        for member, value in members(thing).items() if isinstance(thing, type) else ():
            yield from signature(f"{name}.{member}", value) if inspect.isfunction(value) else [f"{name}.{member}"]


def returned_names():
    """The attributes of things that are handed out, and never made by their users."""
    duel = ashes.position(units=("Gilder", "")).play("attack phoenixborn")
    trick = fox.position(hands=("9B", "9K"), decree="5M").play("9B", "9K").last_trick
    things = {
        "fox card": fox.card("9B"),
        "duet card": duet.card("9D"),
        "trick": trick,
        "ashes card": ashes.card("Fear"),
    }
    things |= {"ashes side": duel.players[0], "ashes piece": duel.piece("Gilder"), "ashes question": duel.question}
    things |= {"ashes attack": duel.attack, "ashes cost": ashes.card("Fear").cost}
    for name, thing in things.items():
        attributes = {*members(type(thing)), *getattr(thing, "__dict__", ())}
        yield from (f"{name}.{each}" for each in attributes if not each.startswith("_"))


def commands():
    parsers = next(each for each in cli._parser()._actions if isinstance(each, argparse._SubParsersAction)).choices
    for name, parser in parsers.items():
        yield from (f"command {name} {flag}" for each in parser._actions for flag in each.option_strings or [each.dest])


def runnable_modules():
    return (f"command python -m {name}" for name in RUNNABLE if find_spec(name))


def script_names():
    """What the board of somebody's own game may import."""
    names = re.findall(r"^export (?:function|const) (\w+)", DOM.read_text(encoding="utf-8"), re.MULTILINE)
    return (f"script foxfire/front/dom.js {name}" for name in names)


def generators():
    """By default an assignment chooses its generator. Each can still be asked for by its number."""
    return (f"foxfire.teaching.assignments.Assignment(*, generator={number})" for number in VERSIONS)


def code_lines():
    rules = [*GENERAL, *(id for game in foxfire.games() for id in game.rules)]
    names = {*python_names(), *returned_names(), *script_names(), *generators()}
    return {*names, *commands(), *runnable_modules(), *(f"rule {id}" for id in rules)}


def url_lines(site):
    pages = [path.relative_to(site).as_posix() for path in site.rglob("index.html")]
    notebooks = [path.relative_to(site / "jupyter/files").as_posix() for path in site.glob("jupyter/files/**/*.ipynb")]
    urls = [page for page in pages if not page.startswith(("jupyter/", "previews/"))]
    return {f"url {each}" for each in (*urls, *(f"jupyter/notebooks/index.html?path={name}" for name in notebooks))}


if __name__ == "__main__":
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("site", nargs="?", default="_site", type=Path, help="a built site")
    lines = released() | code_lines() | url_lines(arguments.parse_args().site)
    SNAPSHOT.write_text("".join(f"{line}\n" for line in sorted(lines)), encoding="utf-8", newline="\n")
