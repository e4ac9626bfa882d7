"""What a search result says about the other edition of its game."""

from collections.abc import Sequence

from foxfire.core.game import AnyGame
from foxfire.core.hooks.table import Json
from foxfire_lite.lessons.model import Lesson
from foxfire_lite.pages.rules.across import across
from foxfire_lite.rendering.addresses import lesson_url, rule_page_url
from foxfire_lite.rendering.editions import Edition, comparisons, different_answer, same_page
from foxfire_lite.rendering.games import card_names


def other_answer(entry: Json, lessons: Sequence[Lesson], game: AnyGame, other: Edition) -> Json:
    """The fields `elsewhere`, `lacks` and `isUnanswered` of an entry, or none if both editions say the same."""
    if url := different_answer(entry["url"], lessons, other.game):
        return {"elsewhere": url}
    rules, cards = across(game), card_names(game)
    named = [id for id, card in cards.items() if entry["kind"] == "question" and card in entry["title"]]
    differing = [id for id in (*entry.get("rules", ()), *named) if id in rules and not rules[id].is_same]
    if not differing or entry["kind"] == "tonight":
        return {}
    if entry["kind"] == "question" and "#" not in (url := same_page(entry["url"], lessons, game, other.game)):
        return {"elsewhere": url}

    what_changed = next(map(lesson_url, comparisons(lessons, game.name)), f"rules/{other.game.name}/index.html")
    if absent := [cards[id] for id in differing if id in cards and not rules[id].rules]:
        return {"elsewhere": what_changed, "lacks": absent[0]}
    if theirs := [rule for id in differing for rule in rules[id].rules]:
        return {"elsewhere": rule_page_url(other.game.name, theirs[0].id)}
    # A rule with no successor was dropped. But a new rule may only spell out what the older edition left unsaid.
    if other.game.editions and other.game.editions.is_later:
        return {"elsewhere": what_changed, "lacks": "such rule"}
    return {"elsewhere": what_changed, "isUnanswered": True}
