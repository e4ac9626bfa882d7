import os
import shutil
from importlib import metadata

import pytest

from tests.lite.test_cli import SOURCES


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("FOXFIRE_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def with_chardet(tmp_path_factory):
    """An environment for `python -S`, in which Foxfire's sources and chardet are the only packages."""
    folder = tmp_path_factory.mktemp("packages")
    for file in metadata.files("chardet"):
        if ".." not in file.parts and file.suffix != ".pyc":
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file.locate(), folder / file)
    return SOURCES | {"PYTHONPATH": os.pathsep.join([SOURCES["PYTHONPATH"], str(folder)])}
