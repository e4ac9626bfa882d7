"""The publisher's five questions and a whole match, by clicks, in the built site's notebooks."""

import pytest
from playwright.sync_api import expect

from tests.browser.tables import click, settle

QUESTIONS = [
    ("power-timing", ["10B", "3K", "swap 6K"], ".ff-news [data-rule=FOX-FOX-NOW]", [0, 1]),
    ("leading-a-witch", ["9K", "10M"], ".ff-refusal [data-rule=FOX-WITCH-SUIT]", [0, 0]),
    ("witch-on-a-trump-lead", ["8M", "9K"], ".ff-refusal [data-rule=FOX-WITCH-SUIT]", [0, 0]),
    ("two-witches", ["9B", "9K"], ".ff-news [data-rule=FOX-WITCH-TWO]", [1, 0]),
    ("two-swans", ["1B", "1K"], ".ff-news [data-rule=FOX-SWAN-TWO]", [1, 0]),
]


def tallies(table, name):
    return [int(table.locator(f'[data-seat="{seat}"] [data-tally={name}] b').inner_text()) for seat in (0, 1)]


@pytest.mark.parametrize(("name", "moves", "ruling", "tricks"), QUESTIONS, ids=[question[0] for question in QUESTIONS])
@pytest.mark.slow
def test_a_question_is_answered_on_the_table_with_its_rule(open_lesson, name, moves, ruling, tricks):
    page = open_lesson(f"fox/{name}")
    expect(page.locator(".jp-OutputArea-output[data-mime-type$='stderr']")).to_have_count(0)
    table = page.locator(".ff-table").first
    click(table, *moves)
    expect(table.locator(ruling)).to_be_visible()
    assert tallies(table, "tricks") == tricks


def play_a_round(table):
    while not table.locator('[data-move="deal"]').count() and table.get_attribute("data-over") is None:
        table.locator("button[data-move][data-legal]").first.click(position={"x": 10, "y": 20})
        settle(table)
    assert sum(tallies(table, "tricks")) == 13
    expect(table.locator(".ff-news [data-rule=FOX-SCORE]").first).to_be_attached()


@pytest.mark.slow
def test_a_round_is_played_against_the_computer(open_lesson):
    table = open_lesson("fox/learn-6-a-match").locator(".ff-table").first
    play_a_round(table)
    assert max(tallies(table, "score")) >= 6  # however the tricks fall, one player scores 6


@pytest.mark.slow
def test_the_kernel_keeps_one_message_however_many_clicks_there_are(open_lesson):
    page = open_lesson("fox/two-witches")
    table = page.locator(".ff-table").first
    ask = """async () => (await foxfirePython).runPython(`
        message = __import__("pyodide_kernel").kernel_instance.get_parent()
        f"{id(message)} {message['header']['msg_id']}"
    `)"""
    seen = []
    for move in ("9B", "9K"):
        click(table, move)
        seen.append(page.workers[0].evaluate(ask).split())
    places, messages = map(set, zip(*seen, strict=True))
    assert (len(places), len(messages)) == (1, 2)


@pytest.mark.slow
def test_a_match_is_played_against_the_computer(open_lesson):
    table = open_lesson("fox/play").locator(".ff-table").first
    play_a_round(table)
    while table.get_attribute("data-over") is None:
        click(table, "deal")
        play_a_round(table)
    assert max(tallies(table, "score")) >= 21
