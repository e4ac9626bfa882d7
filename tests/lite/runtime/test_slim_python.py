import gzip
import json
from pathlib import Path

import pytest

import foxfire
from foxfire_lite.files import MANIFEST, read_tree
from foxfire_lite.runtime.import_statements import imported
from foxfire_lite.runtime.slim_python import divided
from foxfire_lite.runtime.wheels import unzipped

STANDARD = {
    "json.py": b"import re\n\ndef main():\n    import getopt\n",
    **{f"{name}.py": b"" for name in ("re", "getopt", "csv", "fractions", "turtle")},
}
ENGINE = {
    "foxfire/__init__.py": b"",
    "foxfire/teaching/api/calls.py": b"import json\n\ndef text():\n    import chardet\n",
    "foxfire/tricks/__init__.py": b"",
    "foxfire/fox/__init__.py": b"from foxfire import tricks\n\ndef save():\n    import csv\n",
    "foxfire/fox/puzzles.json": b"[]",
    "chardet/__init__.py": b"import re",
}


def test_a_part_has_its_own_files_and_what_only_it_imports():
    engine, standard = divided(ENGINE, STANDARD)
    assert set(unzipped(standard["python_stdlib.zip"])) == {"json.py", "re.py"}
    assert set(unzipped(engine["foxfire.zip"])) == {"foxfire/__init__.py", "foxfire/teaching/api/calls.py"}
    assert set(unzipped(engine["fox.zip"])) == {"foxfire/fox/__init__.py", "foxfire/fox/puzzles.json", "csv.py"}
    assert set(unzipped(engine["standard-library.zip"])) == {"csv.py", "getopt.py"}
    index = json.loads(engine["parts.json"])
    assert (index["fox"], index["chardet"]["needs"]) == ({"has": ["foxfire.fox"], "needs": ["tricks"]}, [])


def test_a_new_game_adds_nothing_to_the_archives_of_a_fox_page():
    jar = {"foxfire/jar/__init__.py": b"import fractions\nfrom foxfire import tricks\n"}
    (before, library_before), (after, library_after) = divided(ENGINE, STANDARD), divided(ENGINE | jar, STANDARD)
    assert library_after == library_before
    assert {name for name in after if after[name] != before.get(name)} == {
        "jar.zip",
        "parts.json",
        "standard-library.zip",
    }


def test_a_package_that_is_imported_at_the_start_is_in_the_base():
    engine, _ = divided(ENGINE | {"foxfire/teaching/api/tables.py": b"import foxfire.tricks"}, STANDARD)
    assert "foxfire/tricks/__init__.py" in unzipped(engine["foxfire.zip"])
    assert json.loads(engine["parts.json"])["fox"]["needs"] == []


@pytest.mark.parametrize(
    ("source", "is_at_once"),
    [
        ("try:\n    import re\nexcept ImportError:\n    pass", True),
        ("class A:\n    def f(self):\n        pass\n\n    import re", True),
        ("def f(\n    a,\n):\n    pass\n\n    import re", False),
        ("if TYPE_CHECKING:\r\n    import re", False),
    ],
)
def test_an_import_in_a_function_is_told_from_one_at_the_top(source, is_at_once):
    assert ("re" in imported("a.py", source.encode(), in_functions=False)) == is_at_once
    assert "re" in imported("a.py", source.encode(), in_functions=True)


def test_pythons_files_leave_a_fox_page_100_kb_of_its_five_and_a_half_megabytes(site):
    paths = json.loads((site / MANIFEST).read_bytes())
    needs = json.loads((site / paths["engine"] / "parts.json").read_bytes())["fox"]["needs"]
    archives = [site / paths["engine"] / f"{name}.zip" for name in ("foxfire", "fox", *needs)]
    pyodide = [len(gzip.compress(file.read_bytes(), 6)) for file in (site / paths["runtime"]).glob("pyodide.*")]
    sizes = [file.stat().st_size for file in (*archives, site / paths["stdlib"] / "python_stdlib.zip")]
    assert sum(pyodide + sizes) <= 5_400_000


def test_the_variants_of_ashes_are_a_part_that_its_other_pages_do_without():
    duel = {
        "foxfire/duel/__init__.py": b"def vary():\n    import foxfire.duel.variants\n",
        "foxfire/duel/variants/__init__.py": b"",
    }
    index = json.loads(divided(ENGINE | duel, STANDARD)[0]["parts.json"])
    assert (index["duel"]["needs"], index["duel-variants"]) == (
        [],
        {"has": ["foxfire.duel.variants"], "needs": ["duel"]},
    )


def test_no_module_of_the_engine_needs_html_to_be_imported():
    sources = {name: data for name, data in read_tree(Path(foxfire.__file__).parent).items() if name.endswith(".py")}
    assert [name for name, data in sources.items() if "html" in imported(name, data, in_functions=False)] == []
