"""What a search result says about the other edition."""

import json

import pytest


@pytest.fixture
def entries(site):
    return [
        entry
        for game in ("ashes", "reborn")
        for entry in json.loads((site / f"search-{game}.json").read_text())["entries"]
    ]


@pytest.mark.parametrize(
    ("page", "lacks"),
    [
        ("rules/ashes/ash-card-protect", "Protect"),
        ("rules/ashes/ash-respark", "such rule"),
        ("questions/ashes/two-spiked-armors", "Spiked Armor"),
        ("rules/reborn/ashr-card-cover", "Cover"),
        ("rules/reborn/ashr-redirect", None),
        ("rules/ashes/ash-guard", None),
    ],
)
def test_a_result_says_what_the_other_edition_lacks(entries, page, lacks):
    (entry,) = (entry for entry in entries if entry["url"] == f"{page}/index.html")
    assert entry.get("lacks") == lacks


def test_an_answer_is_promised_only_where_the_link_leads_to_one(entries):
    for entry in entries:
        if "elsewhere" in entry:
            folder, game, *rest = entry["elsewhere"].split("/")
            is_answer = folder in ("rules", "questions") and game != entry["game"] and len(rest) == 2
            assert is_answer != ("lacks" in entry or "isUnanswered" in entry), entry["url"]
