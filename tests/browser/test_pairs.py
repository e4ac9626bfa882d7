"""Questions about two cards, in the search box and on their own page."""

import gzip

import pytest
from playwright.sync_api import expect

from foxfire import ashes
from tests.browser.axe import check_access
from tests.browser.harness import PHONE

VEIL_BLAST, FIGHT = ["Golden Veil", "Water Blast"], ["Hammer Knight", "Living Doll"]
NOT_SURE = None
READINGS = {
    # The two as understood, and the answer's opening: "" for an answer with no Yes or No.
    "can Golden Veil stop Water Blast?": (VEIL_BLAST, "Yes."),
    "CAN I USE GOLDEN VIEL TO CANCEL ARADEL'S WATERBLAST": (VEIL_BLAST, "Yes."),
    "in ashes, can water blast be countered by veil": (VEIL_BLAST, "Yes."),
    "he plays water blast, can I play golden veil?": (VEIL_BLAST, "Yes."),
    "does golden veil protect my unit from water blast": (VEIL_BLAST, "Yes."),
    "water blast vs golden veil": (VEIL_BLAST, ""),
    "can water blast stop golden veil": (VEIL_BLAST, NOT_SURE),
    "can golden veil stop water blast if I have already played a reaction": (VEIL_BLAST, NOT_SURE),
    "can golden veil stop my own water blast": (VEIL_BLAST, NOT_SURE),
    "can golden veil stop water blast on my seaside raven": (VEIL_BLAST, NOT_SURE),
    "can golden veil stop the frog": (["Golden Veil", "natural power"], "Yes."),
    "does veil work against the wolf die": (["Golden Veil", "illusion power"], "No."),
    "does golden veil protect against fear": (["Golden Veil", "Fear"], "Yes."),
    "can golden veil stop fade away": (["Golden Veil", "Fade Away"], "No."),
    "why can't golden veil stop fade away": (["Golden Veil", "Fade Away"], ""),
    "can golden veil stop molten gold on my phoenixborn": (["Golden Veil", "Molten Gold"], ""),
    "can golden veil stop hammer knight": (["Golden Veil", "Hammer Knight"], "Yes, in part."),
    "can golden veil stop hammer knight from attacking": (["Golden Veil", "Hammer Knight's attack"], "No."),
    "can I stop final cry with golden veil": (["Golden Veil", "Final Cry"], "Yes."),
    "can final cry stop golden veil": (["Final Cry", "Golden Veil"], "No."),
    "can I play final cry after sympathy pain": (["Final Cry", "Sympathy Pain"], ""),
    "can I redirect molten gold": (["Redirect", "Molten Gold"], "No."),
    "can molten gold be redirected": (["Redirect", "Molten Gold"], "No."),
    "can I cancel throw 1 using golden veil": (["Golden Veil", "Throw"], "Yes."),
    "can I play golden veil against iron rhino": (["Golden Veil", "Iron Rhino"], "No."),
    "can I play shadow counter against living doll": (["Shadow Counter", "Living Doll"], ""),
    "can I redirect to gilder": (["Redirect", "Gilder"], NOT_SURE),
    "can aradel use redirect": (["Redirect", "Aradel Summergaard"], NOT_SURE),
    "can sympathy pain stop ambush": (["Sympathy Pain", "Ambush"], "No."),
    "can I play sympathy pain in response to ambush": (["Sympathy Pain", "Ambush"], "Yes."),
    "does molten gold trigger sympathy pain": (["Sympathy Pain", "Molten Gold"], "No."),
    "can sympathy pain damage seaside raven": (["Sympathy Pain", "Seaside Raven"], NOT_SURE),
    "can I play final cry on seaside raven": (["Final Cry", "Seaside Raven"], NOT_SURE),
    "can I play final cry when my gilder dies": (["Final Cry", "Gilder"], NOT_SURE),
    "can I play shadow counter when the rhino attacks": (["Shadow Counter", "Iron Rhino's attack"], "Yes."),
    "Hammer Knight vs Living Doll": (FIGHT, ""),
    "who wins, hamer knight or living doll?": (FIGHT, ""),
    "what happens if living doll blocks hammer knight": (FIGHT, ""),
    "I attack his doll with my knight": (FIGHT, ""),
    "can hammer knight attack living doll": (FIGHT, NOT_SURE),
    "can hammer knight attack an exhausted living doll": (FIGHT, NOT_SURE),
    "rhinos versus masked wolves": (["Iron Rhino", "Masked Wolf"], ""),
    "rhino vs rhino": (["Iron Rhino", "Iron Rhino"], ""),
    "seaside raven and fade away": (["Fade Away", "Seaside Raven"], ""),
    "can I put fade away on seaside raven": (["Fade Away", "Seaside Raven"], NOT_SURE),
    "can protect stop molten gold": (["Protect", "Molten Gold"], NOT_SURE),
}
NO_PAIR = (
    *("", "golden veil", "what does aradel's water blast do", "does golden veil protect my phoenixborn"),
    *("does seaside raven have first strike", "does a witch beat a monarch", "<b>fox</b> vs swan", "gilder " * 500),
)
READ_ALL = """async (queries) => {
    const assets = JSON.parse(document.getElementById("ff-site").textContent).assets;
    const { loadReader } = await import(new URL(`${assets}pages/search/pairs/reader.js`, location.href));
    const read = await loadReader([{ name: "ashes", hasPairs: true }]);
    return queries.map(([query, game]) => read(query, game)).map((reading) => reading && [
        [...reading.hit.querySelectorAll(".pair-card b")].map((name) => name.textContent),
        reading.isAnswer ? reading.hit.querySelector(".pair-lead")?.textContent ?? "" : null,
    ]);
}"""


def test_a_yes_or_no_is_given_only_to_the_question_that_was_asked(page, site_url):
    page.goto(site_url)
    found = page.evaluate(READ_ALL, [[query, ""] for query in READINGS])
    assert {query: reading and tuple(reading) for query, reading in zip(READINGS, found, strict=True)} == READINGS
    others = [*([query, ""] for query in NO_PAIR), ["Hammer Knight vs Living Doll", "fox"]]
    assert page.evaluate(READ_ALL, others) == [None] * len(others)

    subjects = ashes.GAME.pairs().subjects
    reactions = [subject.name for subject in subjects if subject.role == "reaction"]
    pairs = [[reaction, subject.name] for reaction in reactions for subject in subjects]
    found = page.evaluate(READ_ALL, [[f"Can {reaction} stop {other}?", "ashes"] for reaction, other in pairs])
    assert [pair for pair, reading in zip(pairs, found, strict=True) if not (reading and reading[1])] == []
    assert [names for names, _ in found] == pairs


@pytest.mark.parametrize("game", ["ashes", "reborn"])
def test_what_the_box_loads_for_pairs_is_small(site, game):
    files = [site / f"pairs-{game}.json", *site.glob("assets/*/pages/search/pairs/*")]
    assert len(files) > 1
    assert sum(len(gzip.compress(file.read_bytes())) for file in files) <= 22_000


@pytest.mark.slow
def test_from_the_question_through_the_line_with_a_reload_on_the_way(new_page, site_url):
    page = new_page(**PHONE)
    page.goto(site_url + "index.html?q=can+Golden+Veil+stop+Water+Blast%3F")
    hit = page.locator("[data-hit]").first
    expect(hit).to_have_attribute("data-sure", "")
    rules = set(hit.get_attribute("data-rules").split())
    assert {"ASH-CARD-GOLDEN-VEIL", "ASH-CARD-ARADEL-SUMMERGAARD", "ASH-CANCEL"} <= rules
    check_access(page, "#hits")
    hit.get_by_role("link", name="Step through it").tap()
    guide, show = page.locator(".ff-guide"), page.get_by_role("button", name="Show me")
    expect(guide).to_contain_text("North holds Golden Veil", timeout=90_000)
    check_access(page)
    for step in (2, 3):
        show.click()
        expect(guide).to_contain_text(f"Step {step} of")
        page.reload()
        expect(guide).to_contain_text(f"Step {step} of", timeout=90_000)
    show.click()
    expect(guide).to_contain_text("Done")
    expect(page.locator("#table")).to_contain_text("Golden Veil cancels")


@pytest.mark.slow
def test_a_tap_swaps_who_attacks_and_a_wrong_address_offers_the_cards(page, site_url):
    page.goto(site_url + "index.html?q=rhino+vs+gilder")
    hit = page.locator("[data-hit]").first
    hit.get_by_role("button", name="Swap who acts").click()
    expect(hit).to_contain_text("Gilder attacks Iron Rhino")
    expect(hit).to_contain_text("Gilder is destroyed, and Iron Rhino survives with 1 wound.")
    page.get_by_role("searchbox").fill("raven vs knight")
    expect(hit).to_contain_text("ASH-GAP-STRIKE house rule")

    page.goto(site_url + "pairs/index.html?game=ashes&first=<b>Gildor&second=iron+rhino")
    expect(page.get_by_role("alert").first).to_contain_text("no card or ability called “<b>Gildor”")
    page.get_by_label("One card").select_option("Fade Away")
    page.get_by_role("button", name="Show these two").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Fade Away and Iron Rhino")
    expect(page.locator('[data-move="play Fade Away"]').first).to_be_visible(timeout=90_000)
