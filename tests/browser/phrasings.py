"""How often the search box puts the right answer first, for the words in phrasings.tsv."""

from pathlib import Path
from typing import NamedTuple

from tests.pages import answer_path

TARGET = 0.85
_FIRST_HITS = """async (queries) => {
    const box = document.getElementById("ask");
    const firsts = [];
    for (const query of queries) {
        box.value = query;
        box.dispatchEvent(new Event("input"));
        await new Promise((resolve) => setTimeout(resolve));
        firsts.push(document.querySelector(".hits a")?.href ?? "");
    }
    return firsts;
}"""


class Phrasing(NamedTuple):
    half: str
    question: str
    words: str


_LINES = Path(__file__).with_suffix(".tsv").read_text(encoding="utf-8").splitlines()
PHRASINGS = [Phrasing(*line.split("\t")) for line in _LINES if not line.startswith("#")]


def first_hits(page, site_url, queries):
    """The address of each query's first hit on the front door, from the top of the site, with no game chosen."""
    page.goto(site_url + "index.html?q=trump")
    page.wait_for_selector(".hits a")
    return [url.removeprefix(site_url) for url in page.evaluate(_FIRST_HITS, list(queries))]


def score(page, site_url, half):
    """How many of a half's phrasings find their own question's page first, and how many there are."""
    asked = [phrasing for phrasing in PHRASINGS if phrasing.half == half]
    hits = first_hits(page, site_url, (phrasing.words for phrasing in asked))
    return sum(hit == answer_path(phrasing.question) for phrasing, hit in zip(asked, hits, strict=True)), len(asked)
