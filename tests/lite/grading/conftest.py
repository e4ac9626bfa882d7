import pytest


@pytest.fixture
def without_lessons(monkeypatch):
    """`foxfire grade` as it runs without the site extra, where it spends no time on reading the lessons."""
    monkeypatch.setattr("foxfire_lite.cli.find_spec", lambda _: None)
