import json
import pkgutil
import sys
from importlib import import_module
from zipfile import ZipFile

import pytest

import foxfire
from foxfire import fox
from foxfire.teaching.api import tables
from foxfire.teaching.api.calls import call
from foxfire.teaching.api.parts import MissingPart, Parts


def test_an_absent_part_is_listed_and_asked_for_and_is_imported_once_it_has_arrived(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "meta_path", sys.meta_path.copy())
    monkeypatch.setattr(foxfire, "__path__", foxfire.__path__.copy())
    monkeypatch.setitem(sys.path_importer_cache, "<parts>", None)
    parts = Parts(json.dumps({"owl": {"has": ["foxfire.owl"]}}))
    parts.install()
    assert "owl" in [module.name for module in pkgutil.iter_modules(foxfire.__path__)]
    assert json.loads(call("games.options", '{"game": "owl"}')) == {"missing": "owl"}
    with pytest.raises(ModuleNotFoundError):
        import_module("foxfire.wolf")

    with ZipFile(tmp_path / "owl.zip", "w") as archive:
        archive.writestr("foxfire/owl/__init__.py", "")
        archive.writestr("foxfire/owl/cry.py", "CRY = 'hoot'")
    parts.add("owl", str(tmp_path / "owl.zip"))
    assert import_module("foxfire.owl.cry").CRY == "hoot"
    del sys.modules["foxfire.owl"], sys.modules["foxfire.owl.cry"], foxfire.owl


def test_a_move_that_stops_for_a_download_is_made_only_once(monkeypatch):
    start = fox.position(hands=("10B 8B 4K", "2B 6B 2M"), decree="6M")
    tables.open_table(1, {"record": start.record()})
    tables.act(1, {"do": "play", "move": "10B"})
    answer = json.dumps({"table": 1, "intent": {"do": "play", "move": "2B"}})

    def stop(*_):
        raise MissingPart("owl")

    with monkeypatch.context() as patch:
        patch.setattr(tables, "summary_of", stop)
        assert json.loads(call("tables.act", answer)) == {"missing": "owl"}
    report = json.loads(call("tables.act", answer))["result"]
    assert (report["record"], report["scene"]["refusal"]) == (start.play("10B", "2B").record(), None)
    tables.close_table(1)
