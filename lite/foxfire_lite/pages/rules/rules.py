"""Each game's rule book, its player aid and a page for each rule, made from the engine's rules."""

import json
from itertools import groupby

from foxfire.core.game import AnyGame
from foxfire.core.hooks.table import Json
from foxfire.teaching.table.pictures import picture
from foxfire_lite.files import Files
from foxfire_lite.pages.rules.across import across
from foxfire_lite.pages.rules.entries import Entry, entries_of, examples_of, uses_of
from foxfire_lite.pages.search.wordings import wordings
from foxfire_lite.rendering.addresses import rule_page_url
from foxfire_lite.rendering.authority import short_basis
from foxfire_lite.rendering.games import card_names, drawn_games
from foxfire_lite.rendering.outputs import Exhibit
from foxfire_lite.rendering.site import Site

_NEARBY = 5


def pages(site: Site) -> Files:
    files = site.page("rules/index.html", "pages/rules/rulebooks.html", games=drawn_games())
    for game in drawn_games():
        uses = list(uses_of(site, game))
        examples = examples_of(game, uses)
        entries = list(entries_of(game, uses))
        files |= site.page(
            f"rules/{game.name}/index.html",
            "pages/rules/rulebook.html",
            game=game,
            topics=[(topic, list(group)) for topic, group in groupby(entries, key=lambda entry: entry.rule.topic)],
            examples=examples,
            across=across(game),
            cards=card_names(game),
            wordings=wordings(game),
            pictures={rule: picture(list(cards)) for rule, cards in game.cards_by_rule().items()},
            has_course=any(lesson.kind == "course" and lesson.game == game.name for lesson in site.lessons),
        )
        files[f"rules/{game.name}/examples.json"] = json.dumps(examples, separators=(",", ":")).encode()
        for entry in entries:
            if entry.rule.id in game.rules:
                files |= _rule_page(site, game, entry, examples.get(entry.rule.id))
        if game.aid:
            aid = {heading: [game.rules[id] for id in ids] for heading, ids in game.aid.items()}
            tonight = game.tonight and game.tonight()
            path = f"rules/{game.name}/aid.html"
            files |= site.page(path, "pages/rules/aid.html", game=game, aid=aid, tonight=tonight)
    return files


def _rule_page(site: Site, game: AnyGame, entry: Entry, example: Json | None) -> Files:
    """The rule's short answer, and a table to try it on. The search box leads here."""
    rule = entry.rule
    topic = [other.id for other in game.rules.values() if other.topic == rule.topic]
    first = max(0, topic.index(rule.id) - _NEARBY // 2)
    return site.page(
        rule_page_url(game.name, rule.id),
        "pages/rules/rule.html",
        game=game,
        entry=entry,
        across=across(game).get(rule.id),
        basis=short_basis(rule),
        wordings=wordings(game),
        table=example and Exhibit("table", example),
        nearby=[id for id in topic[first:] if id != rule.id][:_NEARBY],
    )
