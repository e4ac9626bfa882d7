"""Each card, each of Reborn's own rules and each question has a test that is named for it."""

import re
from pathlib import Path

from foxfire import reborn

HERE = Path(__file__).parent
QUESTIONS = 35


def names_in(*patterns):
    files = [path for pattern in patterns for path in HERE.glob(pattern)]
    return [name for path in files for name in re.findall(r"^def test_(\w+)", path.read_text(), re.MULTILINE)]


def start_for(id):
    """How a test of this rule or card begins: `attack_pb_` for ASHR-ATTACK-PB."""
    return re.sub(r"^ASHR?-(CARD-)?", "", id).lower().replace("-", "_") + "_"


def untested(ids, names):
    return [id for id in ids if not any(name.startswith(start_for(id)) for name in names)]


def test_every_card_has_a_test():
    assert untested([card.rule for card in reborn.CARDS.values()], names_in("decks/test_*.py")) == []


def test_every_rule_that_is_new_or_changed_has_a_test():
    own = [id for id in reborn.RULES if id.startswith("ASHR-") and "-CARD-" not in id]
    assert untested([*own, "ASH-NATURAL"], names_in("flow/test_rules.py", "flow/test_combat.py")) == []


def test_every_question_has_a_test_that_names_a_rule():
    starts = tuple(start_for(id) for id in reborn.RULES if "-CARD-" not in id)
    found = [name[:3] for name in names_in("flow/test_questions.py") if name[4:].startswith(starts)]
    assert found == [f"q{number:02}" for number in range(1, QUESTIONS + 1)]
