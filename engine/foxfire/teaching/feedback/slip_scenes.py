"""All that a slip shows, on a screen or on paper."""

from collections.abc import Sequence
from zlib import crc32

from foxfire.core import registry
from foxfire.core.chance import Chance
from foxfire.core.hooks.table import Json
from foxfire.teaching.exercises.drills import Topic, topics_of
from foxfire.teaching.feedback.answers import answer_scene, game_to_open, question_scene
from foxfire.teaching.feedback.slips import Mistake, Slip
from foxfire.teaching.rule_sets import book_of, find_rule
from foxfire.teaching.table import scenes

PRINTED_QUESTIONS = 3


def shown(slip: Slip, is_paper: bool = False) -> Json:
    """On a screen the practice is a run of drills for each game. On paper it is a few questions, with a key."""
    rules = list(map(_rules, slip.mistakes))
    topics = _topics({(rule["game"], rule["rule"]) for cited in rules for rule in cited if rule["game"]})
    games = {topic.game.name: topic.game.title for topic in topics}
    return slip._asdict() | {
        "lines": [line._asdict() for line in slip.lines],
        "mistakes": [
            {"scene": answer_scene(mistake.exercise, mistake.steps, mistake.title), "rules": cited}
            for mistake, cited in zip(slip.mistakes, rules, strict=True)
        ],
        "bots": [bot._asdict() | {"losses": list(map(game_to_open, bot.losses))} for bot in slip.bots],
        "practice": [
            {"game": name, "title": title, "rules": sorted({topic.rule for topic in topics if topic.game.name == name})}
            for name, title in games.items()
        ],
        "printed": _printed(topics, Chance(crc32(f"{slip.title} {slip.name}".encode()))) if is_paper else [],
    }


def _rules(mistake: Mistake) -> list[Json]:
    """A rule that a variant has changed names no `game`: that game's book and drills would teach the other rule."""
    game, verdict = mistake.exercise.rule_set, mistake.exercise.judge(mistake.steps)
    cited = []
    for id in () if verdict is None else verdict.missed:
        rule = find_rule(id, game)
        is_changed = game is not None and id in game.rules and game.house_rules and rule != game.base.rules.get(id)
        cited.append(scenes.rule(rule) | {"game": None if is_changed else book_of(rule, game)})
    return cited


def _topics(missed: set[tuple[str, str]]) -> list[Topic]:
    """Each is a game's name with a rule's id, since two editions may share an id."""
    games = [registry.game(name) for name in sorted({name for name, _ in missed})]
    return [topic for game in games for topic in topics_of(game, game.drills()) if (game.name, topic.rule) in missed]


def _printed(topics: Sequence[Topic], chance: Chance) -> list[Json]:
    one_for_each_rule = list({topic.rule: topic for topic in chance.shuffled(topics)}.values())
    questions = [topic.ask(chance) for topic in one_for_each_rule[:PRINTED_QUESTIONS]]
    return [
        {"scene": question_scene(question, f"Practice {number}"), "answer": question.right_answers()[0]}
        for number, question in enumerate(questions, 1)
    ]
