import json
from io import BytesIO
from zipfile import ZipFile

from foxfire_lite.files import MANIFEST
from foxfire_lite.runtime.download import fetch_core, fetch_wheels
from foxfire_lite.runtime.import_statements import module_of
from foxfire_lite.runtime.pins import CORE, LIBRARY, WHEELS, kernel_wheels


def test_python_is_precompiled_and_foxfire_keeps_its_sources(site):
    paths = json.loads((site / MANIFEST).read_bytes())
    for archive in [*(site / paths["runtime"]).glob("*.whl"), site / paths["runtime"] / "python_stdlib.zip"]:
        assert not [name for name in ZipFile(BytesIO(archive.read_bytes())).namelist() if name.endswith(".py")]
    with ZipFile(site / paths["packages"] / "foxfire-0-py3-none-any.whl") as wheel:
        assert {"foxfire/__init__.py", "foxfire/__pycache__/__init__.cpython-314.pyc"} <= set(wheel.namelist())


def test_each_module_that_was_downloaded_is_in_the_site_once(site):
    def modules(archives):
        names = [name for archive in archives for name in ZipFile(BytesIO(archive.read_bytes())).namelist()]
        return sorted(module_of(name) for name in names if name.endswith((".py", ".pyc")) and ".data/" not in name)

    runtime = site / json.loads((site / MANIFEST).read_bytes())["runtime"]
    downloads = [*fetch_core({LIBRARY: CORE[LIBRARY]}), *fetch_wheels(WHEELS), *kernel_wheels()]
    assert modules([*runtime.glob("*.whl"), runtime / LIBRARY]) == modules(downloads)
