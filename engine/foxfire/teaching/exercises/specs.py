"""Reading an exercise back from its `spec`, which may have come in anyone's link."""

from foxfire.core import registry
from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.game import AnyGame
from foxfire.core.hooks.drills import Choice, Question
from foxfire.core.record import load
from foxfire.core.state import AnyState
from foxfire.core.words import Card
from foxfire.teaching.exercises.base import LONGEST_TEXT, MOST_RULINGS, Markable, read_reasons, read_reply
from foxfire.teaching.exercises.choices import MOST_CHOICES, Choose
from foxfire.teaching.exercises.lines import LONGEST_LINE, MOST_LINES, Line, Play, Setting
from foxfire.teaching.exercises.typed import Number, Sentences
from foxfire.teaching.fields import Fields, as_list, as_text, as_texts

LONGEST_RECORD = 50_000


def from_spec(spec: object) -> Markable:
    """The exercise whose `spec` this is. A function or a bot has none to read back: its checks are Python."""
    fields = Fields(spec, "an exercise")
    kind, question = fields.text("kind").lower(), fields.text("question", longest=LONGEST_TEXT)
    hint, rule = fields.text("hint", "", LONGEST_TEXT), fields.text("rule", "")
    if kind == Choose.kind:
        cards = [_card(entry) for entry in fields.entries("cards", 40)]
        variant = _variant(fields)
        return Choose(_question(question, fields, variant), hint=hint, rule=rule, cards=cards, rule_set=variant)
    if kind == Play.kind:
        state = load(fields.text("state", longest=LONGEST_RECORD))
        setting = Setting(state, fields.flag("both"), fields.flag("open_hands"), fields.flag("strict"))
        pairs = [_parts(entry, "A move with its reply", 2) for entry in fields.entries("replies", MOST_LINES)]
        replies = {as_text(move, "A move"): read_reply(reply, state.rule_set) for move, reply in pairs}
        lines, refutations = _lines(fields, "lines"), _lines(fields, "refutations")
        return Play(question, setting, lines, refutations, replies, hint=hint, rule=rule)
    if kind == Number.kind:
        return Number(question, fields.text("answer"), *_shown(fields), hint=hint, rule=rule)
    if kind == Sentences.kind:
        return Sentences(question, *_shown(fields), hint=hint, rule=rule)
    raise FoxfireError(f"An exercise of the kind {quoted(kind)} cannot be done on a plain page.")


def _variant(fields: Fields) -> AnyGame | None:
    """The variant that a question with no position is about, if any."""
    if fields.get("variant") is None:
        return None
    game, key = _parts(fields.get("variant"), "A game with its variant", 2)
    return registry.game(str(game), version=str(key))


def _shown(fields: Fields) -> tuple[AnyState | None, int | None]:
    """The position of a question, if it has one, and the seat that sees it."""
    record = fields.text("record", "", LONGEST_RECORD)
    return load(record) if record else None, None if fields.get("seat") is None else fields.number("seat", 0, 1)


def _question(text: str, fields: Fields, variant: AnyGame | None) -> Question:
    state, seat = _shown(fields)
    game = state.rule_set if state else variant
    choices = []
    for entry in fields.entries("choices", MOST_CHOICES):
        label, is_right, reply = _parts(entry, "A choice", 3)
        choices.append(Choice(as_text(label, "A choice"), is_right is True, read_reply(reply, game) if reply else None))
    because = read_reasons(fields.entries("because", MOST_RULINGS), game)
    return Question(text, state, tuple(choices), because, fields.flag("several"), seat)


def _card(entry: object) -> Card:
    parts = as_list(entry, "A game with its card", 3)
    game, card, version = parts if len(parts) == 3 else (*_parts(parts, "A game with its card", 2), "")
    found: Card = registry.game(str(game), version=str(version)).read_card(str(card))
    return found


def _lines(fields: Fields, key: str) -> list[Line]:
    return [tuple(as_texts(line, "The moves of a line", LONGEST_LINE)) for line in fields.entries(key, MOST_LINES)]


def _parts(entry: object, what: str, count: int) -> list[object]:
    parts = as_list(entry, what, count)
    if len(parts) != count:
        raise FoxfireError(f"{what} has {count} parts, not {quoted(entry)}.")
    return parts
