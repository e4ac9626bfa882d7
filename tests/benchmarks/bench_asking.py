"""How well the search box answers the blind questions, and how soon.

It prints no failures. A set whose failures have been read is no longer blind: add it to the tuning set, and write a
new one from the rules alone.
"""

from statistics import median, quantiles

from tests.benchmarks.built_site import page_on_site
from tests.benchmarks.intervals import share_of
from tests.browser.asking import ask, missed_targets, read_set, replies_to, rule_scores, trick_scores

FRAME_MS = 1000 / 60


def score(page, url, with_game):
    scores = rule_scores(replies_to(page, url, read_set("blind"), with_game=with_game))
    scores |= trick_scores(replies_to(page, url, read_set("blind-tricks"), with_game=with_game))
    missed = missed_targets(scores, with_game=with_game)
    print("With the game chosen" if with_game else "With none")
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
    return all(met)
