"""Fits the weights in shelf-index.js to the tuning questions, by logistic regression over each one's candidates.

Fit before you add phrasings for the questions that fail. Afterwards those are too easy, and the weights too confident.
"""

import json

import numpy as np
from scipy.optimize import minimize

from tests.benchmarks.built_site import page_on_site
from tests.browser.asking import read_set

SHRINKAGE = 0.02
_CANDIDATES = """async (questions) => {
    const folder = new URL(JSON.parse(document.getElementById("ff-site").text).assets + "pages/search/", location);
    const { shelfIndex } = await import(folder + "shelf-index.js");
    const { nameReader } = await import(folder + "which-game.js");
    const read = async (name) => (await fetch(name)).json();
    const { games, entries, notCovered } = await read("search.json");
    for (const { game } of JSON.parse(document.getElementById("ff-boxes").text))
        entries.push(...(await read(`search-${game}.json`)).entries);
    const own = (game) => entries.filter((entry) => entry.game === game.name);
    const indexes = new Map(games.map((game) => [game.name, shelfIndex(own(game), game, notCovered)]));
    const readNames = nameReader(games);
    return JSON.stringify(questions.map(([game, , words]) =>
        indexes.get(game).score(readNames(words).rest).map(({ entry, measures }) => [
            entry ? String(entry.rules) : "-", measures,
        ])));
}"""


def main():
    questions = read_set("tuning")
    with page_on_site() as (page, url):
        page.goto(url)
        found = json.loads(page.evaluate(_CANDIDATES, [list(asked) for asked in questions]))
    rows = [
        (number, rule in asked.expected.split(), measures)
        for number, (asked, candidates) in enumerate(zip(questions, found, strict=True))
        if any(rule in asked.expected.split() for rule, _ in candidates)
        for rule, measures in candidates
    ]
    names = list(dict.fromkeys(name for *_, measures in rows for name in measures))
    _, question = np.unique([number for number, *_ in rows], return_inverse=True)
    is_right = np.array([is_right for _, is_right, _ in rows])
    table = np.array([[measures.get(name, 0) for name in names] for *_, measures in rows])

    def loss(weights):
        odds = np.exp(table @ weights)
        chances = np.bincount(question, odds * is_right) / np.bincount(question, odds)
        return -np.log(chances).sum() + SHRINKAGE * weights @ weights

    for name, weight in zip(names, minimize(loss, np.zeros(len(names)), method="L-BFGS-B").x, strict=True):
        print(f"  {name}: {weight:.1f},")


if __name__ == "__main__":
    main()
