"""The scanner of JavaScript's imports."""

import pytest

from foxfire_widgets.imports import WIDGETS, find_imports

WRAPPED = 'import {\n  h,\n  button as key,\n} from "foxfire/front/dom.js";'


@pytest.mark.parametrize(
    ("source", "target", "names"),
    [
        ('import { a, b } from "./near.js";', "./near.js", " a, b "),
        ('import { a } from "../../far/away.js";', "../../far/away.js", " a "),
        (WRAPPED, "foxfire/front/dom.js", "\n  h,\n  button as key,\n"),
        ("import{from}from'./terse.js'", "./terse.js", "from"),
        ('import Search from "./default.js";', "./default.js", None),
        ('import Search, { a } from "./both.js";', "./both.js", None),
        ('import * as all from "./all.js";', "./all.js", None),
        ('import "./effect.js";', "./effect.js", None),
        ('export {\n  a,\n} from "./again.js";', "./again.js", None),
        ('export * from "./again.js";', "./again.js", None),
    ],
)
def test_every_form_of_statement_is_found_whole(source, target, names):
    [found] = find_imports(f"// A module.\n\n{source}\n\nexport const name = 'from';\n")
    assert (found.text, found.target, found.names, found.is_dynamic) == (source, target, names, False)


def test_a_call_of_import_is_dynamic():
    found = find_imports('const a = await import("./a.js");\nconst b = await import(\n  "../b.js"\n);')
    assert [(call.target, call.is_dynamic) for call in found] == [("./a.js", True), ("../b.js", True)]


@pytest.mark.parametrize(
    "source",
    [
        '/** @typedef {import("./types.js").Scene} Scene */',
        '/**\nimport { a } from "./example.js";\n*/',
        'const draw = (/** @type {typeof import("./board.js")} */ board) => board;',
        '  // await import("./old.js");',
        'export const from = "./not-an-import.js";',
        "const module = await import(`${folder}board.js`);",
    ],
)
def test_comments_and_computed_targets_are_passed_over(source):
    assert find_imports(source) == []


def test_a_target_leads_to_its_file(tmp_path):
    imports = find_imports(f'import "./a.js";\nimport "../b.js";\n{WRAPPED}')
    files = [found.file(tmp_path / "inner" / "board.js") for found in imports]
    assert files == [tmp_path / "inner" / "a.js", tmp_path / "b.js", WIDGETS / "front" / "dom.js"]
