"""Finding games by name."""

import sys

import pytest

import foxfire


@pytest.fixture
def stray_folder(tmp_path, monkeypatch):
    """A package among the games that is not one."""
    (tmp_path / "notes").mkdir()
    (tmp_path / "notes" / "__init__.py").touch()
    monkeypatch.setattr(foxfire, "__path__", [*foxfire.__path__, str(tmp_path)])
    yield
    sys.modules.pop("foxfire.notes", None)


def test_a_folder_that_is_not_a_game_is_passed_over(stray_folder):
    assert [game.name for game in foxfire.games()] == ["fox", "duet", "ashes", "reborn"]
    with pytest.raises(
        foxfire.FoxfireError, match=r"There is no game 'notes'\. Foxfire has ashes, duet, fox and reborn\."
    ):
        foxfire.game("notes")
