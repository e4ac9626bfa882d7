"""Joining the front end's files into one module."""

import pytest

import foxfire
from foxfire_widgets import add_board
from foxfire_widgets.bundle import bundle
from foxfire_widgets.imports import find_imports

WRAPPED = 'import {\n  h,\n  button as key,\n} from "foxfire/front/dom.js";'


def test_the_bundler_links_a_wrapped_import_and_one_from_a_folder_above(tmp_path, own_games):
    (tmp_path / "inner").mkdir()
    (tmp_path / "shared.js").write_text('export const colour = "from the folder above";', encoding="utf-8")
    board = tmp_path / "inner" / "board.js"
    board.write_text(f'{WRAPPED}\nimport {{ colour }} from "../shared.js";', encoding="utf-8")
    add_board("other", board)
    linked = bundle(["other"])
    assert "from the folder above" in linked
    assert "button: key" in linked
    assert find_imports(linked) == []


@pytest.mark.parametrize(
    ("source", "cause"), [('import x from "y";', "cannot be bundled"), ('import { a } from "./board.js";', "itself")]
)
def test_the_bundler_refuses_what_it_cannot_link(tmp_path, own_games, source, cause):
    (tmp_path / "board.js").write_text(source, encoding="utf-8")
    add_board("other", tmp_path / "board.js")
    with pytest.raises(foxfire.FoxfireError, match=cause):
        bundle(["other"])
