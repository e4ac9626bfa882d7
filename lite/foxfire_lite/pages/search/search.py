"""All that can be searched for. search.js indexes it in the browser, and has the types.

It is in search.json, except that each edition of a game has a file of its own, so that a page loads only one of them.
"""

import json
import re
from collections.abc import Iterator

import foxfire
from foxfire.core.game import AnyGame
from foxfire.core.hooks.table import Json
from foxfire_lite.files import Files
from foxfire_lite.lessons.model import Lesson, Question
from foxfire_lite.pages.guides.guides import summary_of
from foxfire_lite.pages.rules.across import across
from foxfire_lite.pages.search.other_answers import other_answer
from foxfire_lite.pages.search.wordings import lines, phrasings, vocabulary, wordings
from foxfire_lite.rendering.addresses import lesson_url, rule_page_url, tonight_url
from foxfire_lite.rendering.authority import caveats, rules_of
from foxfire_lite.rendering.editions import Edition, editions, family_of, other_editions
from foxfire_lite.rendering.games import card_names, drawn_games, short_title
from foxfire_lite.rendering.prose import plain_text, plain_title
from foxfire_lite.rendering.shelves import Shelf
from foxfire_lite.rendering.site import Site


def pages(site: Site) -> Files:
    entries = [entry for game in drawn_games() for entry in (*_rules(game), *_tonight(game))]
    entries += [entry for shelf in site.listed for entry in _lessons(shelf)]
    entries += map(_which_box, editions())
    entries = [_with_other_edition(site, entry) for entry in entries]
    entries = [{key: value for key, value in entry.items() if value or key == "game"} for entry in entries]
    titles = {game.name: short_title(game) for game in drawn_games()}
    anywhere = phrasings("every-game")
    searchable = {
        "shelves": {shelf.name: shelf.full_title for shelf in site.listed} | titles,
        "games": [_game(game) for game in drawn_games()],
        "entries": [entry for entry in entries if not family_of(entry["game"])],
        "notCovered": lines(anywhere["not_covered"]),
        "otherGames": lines(anywhere["other_games"]),
        "foreignWords": anywhere["foreign_words"].split(),
    }
    files = {"search.json": searchable}
    for game, *_ in editions():
        files[f"search-{game.name}.json"] = {"entries": [entry for entry in entries if entry["game"] == game.name]}
    return {name: json.dumps(data, separators=(",", ":"), ensure_ascii=False).encode() for name, data in files.items()}


def _with_other_edition(site: Site, entry: Json) -> Json:
    for other in other_editions(entry["game"]):
        return entry | other_answer(entry, site.lessons, foxfire.game(entry["game"]), other)
    return entry


def _which_box(edition: Edition) -> Json:
    family = family_of(edition.game.name)
    return {
        "kind": "box",
        "game": edition.game.name,
        "title": f"Which box of {edition.box.family} do I have, and what differs?",
        "text": " ".join(f"{it.label} ({it.box.year}): {it.box.lid}" for it in reversed(family)),
        "url": f"index.html#{edition.box.family.lower()}-box",
        "asked": lines(phrasings("every-game")["which_box"]),
    }


def _game(game: AnyGame) -> Json:
    written = vocabulary(game)
    numbered = (re.fullmatch(r"(.+) \((\d+)\)", topic) for topic in game.rules.topics)
    return {
        "name": game.name,
        "title": short_title(game),
        "names": [*_names(game), *written.get("names", [])],
        "hasPairs": bool(game.pairs),
        "editionNames": written.get("edition_names", []),
        "onlyHere": written.get("only_here", []),
        "onlyCards": [card_names(game)[id] for id, it in across(game).items() if it.versions and not it.rules],
        "signs": [*written.get("signs", []), *(name.lower() for name in card_names(game).values())],
        "synonyms": written.get("synonyms", []),
        "numbers": {found[1]: found[2] for found in numbered if found},
        "words": dict(game.words),
        "expansions": lines(written.get("expansions", "")),
        "notCovered": lines(written.get("not_covered", "")) + lines(written.get("not_covered_here", "")),
    }


def _names(game: AnyGame) -> list[str]:
    """What people call it. Every edition answers to the names of the oldest."""
    oldest = next((edition.game for edition in family_of(game.name)), game)
    return [oldest.name, oldest.title.lower().removeprefix("the ")]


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
