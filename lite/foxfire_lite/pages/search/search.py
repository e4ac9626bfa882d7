"""All that can be searched for, as one file. search.js indexes it in the browser, and has the types."""

import json
import re
from collections.abc import Iterator

from foxfire.core.game import AnyGame
from foxfire.core.hooks.table import Json
from foxfire_lite.files import Files
from foxfire_lite.lessons.model import Lesson, Question
from foxfire_lite.pages.guides.guides import summary_of
from foxfire_lite.pages.search.wordings import lines, phrasings, wordings
from foxfire_lite.rendering.addresses import lesson_url, rule_page_url, tonight_url
from foxfire_lite.rendering.authority import caveats, rules_of
from foxfire_lite.rendering.games import card_names, drawn_games, short_title
from foxfire_lite.rendering.prose import plain_text, plain_title
from foxfire_lite.rendering.shelves import Shelf
from foxfire_lite.rendering.site import Site


def pages(site: Site) -> Files:
    entries = [entry for game in drawn_games() for entry in (*_rules(game), *_tonight(game))]
    entries += [entry for shelf in site.listed for entry in _lessons(shelf)]
    titles = {game.name: short_title(game) for game in drawn_games()}
    anywhere = phrasings("every-game")
    searchable = {
        "shelves": {shelf.name: shelf.full_title for shelf in site.listed} | titles,
        "games": [_game(game) for game in drawn_games()],
        "entries": [{key: value for key, value in entry.items() if value or key == "game"} for entry in entries],
        "notCovered": lines(anywhere["not_covered"]),
        "otherGames": lines(anywhere["other_games"]),
        "foreignWords": anywhere["foreign_words"].split(),
    }
    return {"search.json": json.dumps(searchable, separators=(",", ":"), ensure_ascii=False).encode()}


def _game(game: AnyGame) -> Json:
    written = phrasings(game.name)
    numbered = (re.fullmatch(r"(.+) \((\d+)\)", topic) for topic in game.rules.topics)
    return {
        "name": game.name,
        "title": short_title(game),
        "names": [game.name, game.title.lower().removeprefix("the "), *written.get("names", [])],
        "signs": [*written.get("signs", []), *(name.lower() for name in card_names(game).values())],
        "synonyms": written.get("synonyms", []),
        "numbers": {found[1]: found[2] for found in numbered if found},
        "words": dict(game.words),
        "expansions": lines(written.get("expansions", "")),
        "notCovered": lines(written.get("not_covered", "")),
    }


def _rules(game: AnyGame) -> Iterator[Json]:
    for id, wording in wordings(game).items():
        rule = game.rules[id]
        said = " ".join([wording.title, wording.answer, *wording.asked])
        yield {
            "kind": "card" if wording.is_card else "rule",
            "game": game.name,
            "rules": [id],
            "title": wording.title,
            "text": wording.answer,
            "url": rule_page_url(game.name, id),
            "caveat": rule.caveat,
            "asked": wording.asked,
            "more": _new_words(f"{rule.statement} {rule.house_note}", said),
        }


def _new_words(text: str, said: str) -> str:
    """The words of a text that have not been said already. The rest would only add to the download."""
    known = set(re.findall(r"\w+", said.lower()))
    return " ".join(word for word in dict.fromkeys(re.findall(r"\w+", text.lower())) if word not in known)


def _lessons(shelf: Shelf) -> Iterator[Json]:
    for lesson, question in shelf.questions:
        yield {"game": shelf.name, **_question(lesson, question)}
    for lesson in (*shelf.of_kind("course"), *shelf.of_kind("guide")):
        yield {
            "kind": "lesson",
            "game": shelf.name,
            "title": plain_title(lesson.title),
            "text": summary_of(lesson),
            "url": lesson_url(lesson),
        }


def _question(lesson: Lesson, question: Question) -> Json:
    return {
        "kind": "question",
        "rules": [rule.id for rule in rules_of(lesson, question)],
        "title": plain_title(question.title),
        "text": plain_text(question.answer),
        "url": lesson_url(lesson, question.slug),
        "caveat": caveats(lesson, question),
        "asked": question.asked,
    }


def _tonight(game: AnyGame) -> Iterator[Json]:
    """The questions of someone who has just opened the box."""
    if not game.tonight:
        return
    tonight, url = game.tonight(), tonight_url(game.name)
    yield {
        "kind": "tonight",
        "game": game.name,
        "rules": list(dict.fromkeys(rule for step in tonight.set_up for rule in step.rules)),
        "title": f"Set up {short_title(game)}, and teach it tonight",
        "text": " ".join(f"{step.heading} {step.text}" for step in tonight.set_up),
        "url": url,
        "asked": lines(phrasings("every-game")["setting_up"]),
    }
    yield {
        "kind": "tonight",
        "game": game.name,
        "title": "What is in the box?",
        "text": tonight.box,
        "url": f"{url}#box",
        "asked": lines(phrasings("every-game")["box"]),
    }
