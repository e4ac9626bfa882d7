"""Asking the search box, and scoring it on the questions in `asked/`."""

from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).with_name("asked")
_ASK_ALL = """async (queries) => {
    const [box, place] = ["ask", "hits"].map((id) => document.getElementById(id));
    const replies = [];
    for (const query of queries) {
        const start = performance.now();
        box.value = query;
        box.dispatchEvent(new Event("input"));
        for (let turn = 0; place.dataset.query !== query; turn++) await (turn < 20 || new Promise(setTimeout));
        place.offsetHeight; // Lays the hits out.
        const milliseconds = performance.now() - start;
        const hits = [...place.querySelectorAll("[data-hit]")].map((hit) => ({
            rules: hit.dataset.rules.split(" "),
            url: hit.querySelector("a")?.href ?? "",
            text: hit.querySelector(".hit-text")?.textContent ?? "",
            is_sure: hit.hasAttribute("data-sure"),
        }));
        const winner = place.querySelector("[data-winner]")?.dataset.winner ?? "";
        const game = place.querySelector(".hit-filter [aria-pressed=true]")?.value ?? "";
        replies.push({ hits, winner, game, said: place.querySelector(".hit-count").textContent, milliseconds });
    }
    return replies;
}"""


class Asked(NamedTuple):
    game: str
    expected: str
    """The ids of the rules that answer it, or "-" for none. For a trick, "leader" or "follower"."""
    words: str


class Hit(NamedTuple):
    rules: list[str]
    url: str
    text: str
    is_sure: bool


class Reply(NamedTuple):
    hits: list[Hit]
    winner: str
    game: str
    said: str
    milliseconds: float

    @property
    def is_sure(self):
        return any(hit.is_sure for hit in self.hits)

    def finds(self, rules, among=1):
        return any(set(hit.rules) & set(rules.split()) for hit in self.hits[:among])


def read_set(name):
    lines = (FOLDER / f"{name}.tsv").read_text(encoding="utf-8").splitlines()
    return [Asked(*line.split("\t")) for line in lines if not line.startswith("#")]


def ask(page, site_url, queries, game=""):
    """What the front door's box shows for each query. Addresses are from the top of the site."""
    page.goto(f"{site_url}index.html?q=start" + (f"&game={game}" if game else ""))
    page.wait_for_selector("#hits[data-query=start]")
    replies = page.evaluate(_ASK_ALL, list(queries))
    for reply in replies:
        reply["hits"] = [Hit(**hit | {"url": hit["url"].removeprefix(site_url)}) for hit in reply["hits"]]
    return [Reply(**reply) for reply in replies]


def first_hits(page, site_url, queries):
    """The address of each query's first hit, with no game chosen."""
    return [reply.hits[0].url if reply.hits else "" for reply in ask(page, site_url, queries)]


def replies_to(page, site_url, questions, *, with_game):
    """Each question with its reply."""
    pairs = []
    for game in dict.fromkeys(asked.game for asked in questions) if with_game else [""]:
        own = [asked for asked in questions if game in ("", asked.game)]
        pairs += zip(own, ask(page, site_url, (asked.words for asked in own), game), strict=True)
    return pairs


def rule_scores(pairs):
    """For each measure, how many replies meet it, and out of how many."""
    covered = [(asked.expected, reply) for asked, reply in pairs if asked.expected != "-"]
    outcomes = {
        "first hit right": [reply.finds(rules) for rules, reply in covered],
        "right among three": [reply.finds(rules, among=3) for rules, reply in covered],
        "sure": [reply.is_sure for _, reply in covered],
        "sure and right": [reply.finds(rules) for rules, reply in covered if reply.is_sure],
        "not covered, but sure": [reply.is_sure for asked, reply in pairs if asked.expected == "-"],
    }
    return {name: (sum(met), len(met)) for name, met in outcomes.items()}


def trick_scores(pairs):
    verdicts = [reply.winner == asked.expected for asked, reply in pairs if reply.winner]
    return {"given a verdict": (len(verdicts), len(pairs)), "wrong verdict": (verdicts.count(False), len(verdicts))}


def missed_targets(scores, *, with_game):
    """The names of the scores that are outside their targets."""
    bounds = {
        "first hit right": (0.85 if with_game else 0.75, 1),
        "sure": (0.5, 1),
        "sure and right": (0.95, 1),
        "not covered, but sure": (0, 0.1),
        "given a verdict": (0.85, 1),
        "wrong verdict": (0, 0),
    }
    shares = {name: met / max(count, 1) for name, (met, count) in scores.items() if name in bounds}
    return [name for name, share in shares.items() if not bounds[name][0] <= share <= bounds[name][1]]
