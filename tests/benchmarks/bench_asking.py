"""How well the search box answers the blind questions, and how soon.

It prints no failures. A set whose failures have been read is no longer blind: add it to the tuning set, and write a
new one from the rules alone.
"""

from statistics import median, quantiles

from tests.benchmarks.built_site import page_on_site
from tests.benchmarks.intervals import share_of
from tests.browser.asking import ask, missed_targets, read_set, replies_to, rule_scores, trick_scores
from tests.browser.stored import put, sample

FRAME_MS = 1000 / 60


def score(page, url, with_game):
    scores = rule_scores(replies_to(page, url, read_set("blind"), with_game=with_game))
    scores |= trick_scores(replies_to(page, url, read_set("blind-tricks"), with_game=with_game))
    return report("With the game chosen" if with_game else "With none", scores, with_game)


def score_reborn(page, url):
    """As someone who has said which box they have, with the game chosen and then with none."""
    questions = read_set("blind-reborn")
    put(page, url, sample("box-storage-1.json"))
    return [
        report(heading, rule_scores(replies_to(page, url, questions, with_game=with_game)), with_game)
        for heading, with_game in [("Reborn, with the game chosen", True), ("Reborn, with only its box chosen", False)]
    ]


def report(heading, scores, with_game):
    missed = missed_targets(scores, with_game=with_game)
    print(heading)
    for name, (met, count) in scores.items():
        print(f"  {name}: {met}, {share_of(met, count)}{', short of its target' * (name in missed)}")
    return not missed


def keystrokes(page, url):
    """Types every tenth question a letter at a time, with no game chosen, which is the slower way."""
    questions = [asked.words for asked in (*read_set("blind"), *read_set("blind-tricks"))][::10]
    typed = [words[:length] for words in questions for length in range(1, len(words) + 1)]
    times = [reply.milliseconds for reply in ask(page, url, typed)]
    slow = quantiles(times, n=100)[98]
    print(f"{len(times)} keystrokes, laid out: median {median(times):.1f} ms; 99% within {slow:.1f} ms,")
    print(f"  which is {slow / FRAME_MS:.2f} of a frame (target: under 1)")
    return slow < FRAME_MS


def main():
    with page_on_site() as (page, url):
        met = [score(page, url, with_game=True), score(page, url, with_game=False), keystrokes(page, url)]
        met += score_reborn(page, url)
    return all(met)
