import json
from io import BytesIO
from zipfile import ZipFile

from foxfire_lite.files import MANIFEST


def test_python_is_precompiled_and_foxfire_keeps_its_sources(site):
    paths = json.loads((site / MANIFEST).read_bytes())
    for archive in [*(site / paths["runtime"]).glob("*.whl"), site / paths["runtime"] / "python_stdlib.zip"]:
        assert not [name for name in ZipFile(BytesIO(archive.read_bytes())).namelist() if name.endswith(".py")]
    with ZipFile(site / paths["packages"] / "foxfire-0-py3-none-any.whl") as wheel:
        assert {"foxfire/__init__.py", "foxfire/__pycache__/__init__.cpython-314.pyc"} <= set(wheel.namelist())
