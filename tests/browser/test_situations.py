"""The search box's verdicts on a described trick, hand or score."""

import gzip
import random
import re
from pathlib import Path
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from foxfire import duet, fox
from tests.browser.axe import check_access
from tests.browser.harness import PHONE

LINES = Path(__file__).with_name("situations.txt").read_text(encoding="utf-8").splitlines()
TABLE = [[part.strip() for part in line.split("|")] for line in LINES if line and not line.startswith("#")]

READ = """async (queries) => {
  const { assets } = JSON.parse(document.getElementById("ff-site").textContent);
  const { loadReader } = await import(new URL(assets + "pages/search/situations/reader.js", location));
  const read = await loadReader();
  return queries.map(([game, query]) => {
    const reading = read(query, game);
    if (!reading?.isAnswer) return null;
    const cards = (selector) => [...reading.hit.querySelectorAll(selector)].map((card) => card.dataset.card);
    return {
      ...reading.hit.dataset,
      headline: reading.hit.querySelector("strong").textContent,
      text: reading.hit.textContent,
      wins: cards("[data-mark=wins] [data-card]"),
      allowed: cards(".situation-hand [data-mark=''] [data-card]"),
    };
  });
}"""

TRICKS = (
    "trump is {trump}, I led the {led} and she played the {answer}, who wins?",
    "I answered his {led} with the {answer}. The decree is the {decree}.",
    "{answer} played on a led {led} with {trump} as trump",
)


def read(page, site_url, queries):
    page.goto(site_url)
    return page.evaluate(READ, queries)


def in_short(hit):
    """As situations.txt writes it."""
    if hit is None:
        return "rules"
    if "winner" in hit:
        return " ".join([hit["winner"], *hit["wins"]])
    if "sure" not in hit or hit["wins"]:
        return "ask"
    if points := re.search(r"(\d+) point", hit["headline"]):
        return f"points {points[1]}"
    return "refused" if "may not" in hit["headline"] else " ".join(["may", *hit["allowed"]])


def spelt(card, chance):
    return chance.choice([str(card), card.name, f"{card.character or card.rank} of {card.suit_name}".lower()])


def without_a_swap(state):
    while state.asks in ("ask", "swap", "discard"):
        state = state.play("keep" if state.asks == "swap" else state.legal_moves()[0])
    return state


def random_tricks(game, chance):
    for _ in range(150):
        led, answer, decree = chance.sample(game.cards, 3)
        state = without_a_swap(game.position(([led], [answer]), decree).play(led)).play(answer)
        [winner] = (ruling.text.split()[0] for ruling in state.log if ruling.rule.endswith("-WINNER"))
        names = {"led": spelt(led, chance), "answer": spelt(answer, chance), "decree": spelt(decree, chance)}
        query = chance.choice(TRICKS).format(trump=decree.suit_name, **names)
        yield game.name, f"leader {led}" if winner == "South" else f"follower {answer}", query


def random_hands(game, chance):
    for _ in range(100):
        size = chance.randint(2, 7)
        decree, led, *rest = chance.sample(game.cards, 2 * size + 1)
        hand = rest[:size]
        state = without_a_swap(game.position(([led, *rest[size:]], hand), decree).play(led))
        if state.asks == "card":  # A Gift changes the hand.
            query = f"she led the {spelt(led, chance)} and I have {', '.join(spelt(card, chance) for card in hand)}"
            yield game.name, " ".join(["may", *(card for card in hand if card in state.legal_moves())]), query


def test_each_sentence_gets_the_verdict_of_the_rules_and_random_ones_get_the_engines(page, site_url):
    chance = random.Random(14)
    made = [
        row for game in (fox.GAME, duet.GAME) for rows in (random_tricks, random_hands) for row in rows(game, chance)
    ]
    rows = TABLE + made
    hits = read(page, site_url, [(game, query) for game, _, query in rows])
    assert {query: in_short(hit) for (_, _, query), hit in zip(rows, hits, strict=True)} == {
        query: expected for _, expected, query in rows
    }
    for hit in filter(None, hits):
        assert hit["rules"]
        assert not re.search(r"[{}]|undefined|South|North", hit["text"])


def test_all_that_it_downloads_is_small(site):
    patterns = ("situations.json", "boards/*/all-cards.js", "assets/*/pages/search/situations/*")
    files = [path for pattern in patterns for path in site.glob(pattern)]
    assert len(files) == 4
    assert sum(len(gzip.compress(path.read_bytes())) for path in files) < 40_000


def ask(page, site_url, query):
    page.goto(f"{site_url}index.html?q={quote(query)}")
    return page.locator("#hits [data-hit]").first


@pytest.mark.slow
def test_taps_supply_what_is_missing_and_correct_the_reading_and_the_referee_agrees(new_page, site_url):
    page = new_page(**PHONE)
    hit = ask(page, site_url, "I led the 4 of bells and she played the 6 of keys, who wins")
    expect(hit).to_contain_text("Which suit is trump?")
    assert hit.get_attribute("data-winner") is hit.get_attribute("data-sure") is None
    check_access(page, "#hits")
    hit.get_by_role("button", name="Moons").tap()
    expect(hit).to_have_attribute("data-winner", "leader")
    expect(hit).to_contain_text("Your 4 of Bells wins.")
    hit.get_by_role("button", name="The other card was led").tap()
    expect(hit).to_contain_text("Your opponent's 6 of Keys wins.")
    hit.get_by_role("button", name="4 of Bells").tap()
    check_access(page, "#hits")
    hit.get_by_role("button", name="9", exact=True).tap()
    expect(hit).to_have_attribute("data-winner", "follower")
    expect(hit).to_have_attribute("data-rules", re.compile("FOX-WITCH"))
    hit.get_by_role("link", name="Open it in the referee").tap()
    expect(page.locator("#headline")).to_contain_text("The 9 of Bells wins: North, who answered.")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("query", "taps", "verdict", "referee"),
    [
        (
            "moons trump, I led 10B, she played 3K and swapped the decree",
            ["Keys"],
            "3 of Keys wins",
            "Keys are trump now",
        ),
        ("4D vs 6R, stars trump", ["The 6 of Roses"], "moves 3 spaces toward the leader", "6 of Roses wins: South"),
        ("moons trump, I led 4B, she played 2M, then 8K", ["That is the trick"], "2 of Moons wins", "2 of Moons wins"),
        ("moons trump, she led 11K, I have the 1, 4 and 8", [], "the 1 of Keys or the 8", "the 1 of Keys or the 8"),
        (
            "7 tricks and two 7s, how many points",
            ["7s they won", "1"],
            "4 points for your opponent",
            "South 8, North 4",
        ),
        ("we won level 1 in round 2 with 4 cards left, score?", ["3"], "33 points", "33 points"),
    ],
)
def test_each_kind_of_reading_is_finished_by_taps_and_opens_in_the_referee(
    page, site_url, query, taps, verdict, referee
):
    hit = ask(page, site_url, query)
    for name in taps:
        hit.get_by_role("button", name=re.compile(f"^{name}(:|$)")).click()
    expect(hit).to_contain_text(verdict)
    expect(hit).to_have_attribute("data-sure", "")
    hit.get_by_role("link", name="Open it in the referee").click()
    expect(page.locator("#headline")).to_contain_text(referee)
