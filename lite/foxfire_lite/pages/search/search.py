"""All that can be searched for, as one file. search.js indexes it in the browser."""

import json
import re
from collections.abc import Iterator

from foxfire.core.game import AnyGame
from foxfire.core.hooks.table import Json
from foxfire.core.rules import Rule
from foxfire_lite.files import Files
from foxfire_lite.lessons.model import Lesson, Question
from foxfire_lite.pages.guides.guides import summary_of
from foxfire_lite.pages.rules.rules import card_names
from foxfire_lite.rendering.addresses import lesson_url, rule_url, tonight_url
from foxfire_lite.rendering.authority import caveats, rules_of
from foxfire_lite.rendering.games import drawn_games, short_title
from foxfire_lite.rendering.prose import plain_text, plain_title, word_anchor
from foxfire_lite.rendering.shelves import Shelf
from foxfire_lite.rendering.site import Site

_FIRST_QUESTION_WEIGHT = 1.1
"""A notebook's first question is the general one, and the others are its special cases."""


def pages(site: Site) -> Files:
    """Each entry has `kind`, `game`, `title`, `text` and `url` to show, and perhaps more to find it by."""
    entries = [entry for shelf in site.listed for entry in _lessons(site, shelf)]
    entries += [entry for game in drawn_games() for entry in (*_book(game), *_tonight(game))]
    # An entry is also found by its game's name, unless that is a card's name too: "fox power" means the card.
    cards = {name.lower() for game in drawn_games() for name in _numbered(game)}
    entries = [entry | {"tag": "" if entry["game"] in cards else entry["game"]} for entry in entries]
    games = {shelf.name: shelf.full_title for shelf in site.listed} | {game.name: repr(game) for game in drawn_games()}
    searchable = {"games": games, "books": [game.name for game in drawn_games()], "entries": entries}
    return {"search.json": json.dumps(searchable, separators=(",", ":")).encode()}


def _lessons(site: Site, shelf: Shelf) -> Iterator[Json]:
    for lesson, question in shelf.questions:
        yield {"game": shelf.name, **_question(site, lesson, question)}
    for lesson in (*shelf.of_kind("course"), *shelf.of_kind("guide")):
        yield {
            "kind": "lesson",
            "game": shelf.name,
            "title": plain_title(lesson.title),
            "text": summary_of(lesson),
            "url": lesson_url(lesson),
        }


def _question(site: Site, lesson: Lesson, question: Question) -> Json:
    predictions = [exhibit.value["question"] for exhibit in site.shown_by(lesson, question) if exhibit.is_prediction]
    rules = rules_of(lesson, question)
    # Only the first passage after the answer is searched. Later ones are about similar cases and further reading.
    opening = next((cell.source for cell in question.cells[2:] if cell.kind == "markdown"), "")
    return {
        "kind": "question",
        "title": plain_title(question.title),
        "text": plain_text(question.answer),
        "url": lesson_url(lesson, question.slug),
        "caveat": caveats(lesson, question),
        "weight": _FIRST_QUESTION_WEIGHT if question is lesson.questions[0] else 1,
        "names": " ".join([question.slug, *(rule.id.partition("-")[2] for rule in rules)]),
        "asked": _wordings(question, lesson.rule_set),
        "topic": " ".join(dict.fromkeys(rule.topic for rule in rules)),
        "more": " ".join([plain_text(opening), *predictions, *(rule.statement for rule in rules)]),
    }


def _numbered(game: AnyGame) -> dict[str, str]:
    """The cards that are also known by a number: those with a topic such as "Witch (9)" in the rule book."""
    topics = (re.fullmatch(r"(.+) \((\d+)\)", topic) for topic in game.rules.topics)
    return {found[1]: found[2] for found in topics if found}


def _wordings(question: Question, game: AnyGame | None) -> list[str]:
    """A question's other wordings, with copies that say "9" for "Witch" and "Witch" for "9"."""
    numbered = _numbered(game).items() if game else ()
    wordings = [question.title, *question.asked]
    for wording in wordings[:]:
        by_name = by_number = wording
        for name, number in numbered:
            by_name = re.sub(rf"(?<![\d.]){number}s?\b", name, by_name)
            by_number = re.sub(rf"\b{re.escape(name)}(?:e?s)?\b", number, by_number)
        wordings += [by_name, by_number]
    return list(dict.fromkeys(wordings))[1:]


def _book(game: AnyGame) -> Iterator[Json]:
    names = card_names(game)
    for rule in game.rules.values():
        yield _rule(game, rule, names.get(rule.id, ""))
    for word, meaning in game.words.items():
        url = rule_url(game.name, word_anchor(word))
        yield {"kind": "word", "game": game.name, "title": word, "text": meaning, "url": url}


def _tonight(game: AnyGame) -> Iterator[Json]:
    """The questions of someone who has just opened the box."""
    if not game.tonight:
        return
    tonight, url, name = game.tonight(), tonight_url(game.name), game.name
    questions = {
        "": (
            f"Set up {short_title(game)}, and teach it tonight",
            " ".join(f"{step.heading} {step.text}" for step in tonight.set_up),
            [
                f"set up {name}",
                f"{name} setup",
                f"setting up {name}",
                f"teach {name}",
                f"explain {name} to a friend",
                "teach it tonight",
            ],
        ),
        "#box": (
            "What is in the box?",
            tonight.box,
            [
                f"{name} box",
                "box contents",
                "what comes in the box",
                "components",
                "what is included",
                "sort the cards",
            ],
        ),
    }
    for anchor, (title, text, asked) in questions.items():
        yield {"kind": "tonight", "game": name, "title": title, "text": text, "url": url + anchor, "asked": asked}


def _rule(game: AnyGame, rule: Rule, card: str) -> Json:
    return {
        "kind": "card" if card else "rule",
        "game": game.name,
        "title": card or rule.topic,
        "text": rule.statement.removeprefix(f"{card}.").strip().replace("\n\n", "\n"),
        "url": rule_url(game.name, rule.id),
        "caveat": rule.caveat,
        "rule": rule.id,
        "more": rule.house_note,
    }
