"""Each rule claims no more authority than its sources give it, and docs/sources.md says what would settle it."""

import re
from pathlib import Path

from foxfire import reborn

SOURCES = (Path(__file__).parents[3] / "docs/sources.md").read_text().partition("\n## Ashes Reborn")[2]
GENERAL = {id: rule for id, rule in reborn.RULES.items() if "-CARD-" not in id}
OWN = {id.removeprefix("ASHR-"): rule for id, rule in GENERAL.items() if id.startswith("ASHR-")}


def own(condition):
    return " ".join(sorted(name for name, rule in OWN.items() if condition(rule)))


def test_the_rules_that_do_not_claim_the_rulebook():
    assert own(lambda rule: rule.authority == "faq") == "DECLARE ERRATA EXHAUST SEARCH"
    assert own(lambda rule: rule.authority == "derived") == (
        "ALERT CANCEL CONCEALED COPY EVASION QUICKSTRIKE REDIRECT SPELLGUARD"
    )
    assert own(lambda rule: rule.confidence == "one source") == "CEREMONIAL CHARM FULL IDLE ILLUSION"
    assert own(lambda rule: rule.confidence == "two sources") == (
        "AFTERBATTLE BATTLE CHAINED ONCE SIMULTANEOUS UNIQUE WINDOWS"
    )


def test_the_only_rules_with_no_caveat():
    assert own(lambda rule: not rule.caveat) == (
        "ALERT ALTERATION ATTACK-UNIT BLOCK CONCEALED EVASION EXHAUST FATIGUE FIRSTPLAYER MOVE PARALLEL SPELLGUARD ZERO"
    )


def test_the_sources_page_has_every_rule_with_a_caveat_and_every_card_with_a_reading_of_ours():
    named = set(re.findall(r"`(ASHR?-[A-Z-]+)`", SOURCES))
    assert named == {id for id, rule in GENERAL.items() if rule.caveat}
    assert [card.name for card in reborn.CARDS.values() if card.house_note and card.name not in SOURCES] == []
