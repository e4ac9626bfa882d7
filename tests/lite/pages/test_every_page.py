"""What every plain page says before any script has run."""

import json
from collections import Counter

import pytest

from tests.notation import notation_in
from tests.pages import GAMES, parsed, plain_pages, words_in


def test_every_page_has_its_own_title_a_description_and_a_policy(site):
    titles = Counter()
    for path in plain_pages(site):
        page = parsed(site / path)
        titles[page.title.string] += 1
        assert len(page.select_one("meta[name=description]")["content"]) >= 20, path
        assert "default-src 'self'" in page.select_one("meta[http-equiv=Content-Security-Policy]")["content"], path
        assert not page.select("[style], style, script:not([src], [type='application/json'])"), path
        assert [id for id, count in Counter(tag["id"] for tag in page.select("[id]")).items() if count > 1] == []
    assert [title for title, count in titles.items() if count > 1] == []


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_every_page_of_a_game_names_its_edition_and_its_makers(site, game):
    own = [path for path in plain_pages(site) if game.name in path.split("/")[1:2]]
    assert len(own) >= 2
    for path in own:
        page = parsed(site / path)
        assert repr(game) in page.title.string, path
        assert game.edition in words_in(page.main), path
        assert game.credit in words_in(page.body) and "unofficial" in words_in(page.body), path


def test_no_page_shows_notation_outside_its_python(site):
    for path in plain_pages(site):
        page = parsed(site / path)
        python = {id(text) for part in page.select("script, code, pre.output") for text in part.find_all(string=True)}
        texts = [text for text in page.body.find_all(string=True) if id(text) not in python]
        labels = [tag[name] for name in ("aria-label", "alt", "title") for tag in page.select(f"[{name}]")]
        scenes = [json.loads(script.string) for script in page.select("script[type='application/json']")]
        in_scenes = [text for text in notation_in(scenes) if " " in text]  # an exercise files its replies by card
        assert notation_in([texts, labels]) + in_scenes == [], path
