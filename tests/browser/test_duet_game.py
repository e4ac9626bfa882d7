"""A whole game of Duet, by clicks, in the built site."""

import re
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from foxfire import duet
from foxfire.teaching.table.session import Session
from tests.browser.tables import click

LESSON = "duet/learn-7-a-whole-game"


def eventful_game(start):
    """South's moves, and the end, of a game beside the casual partner that has every kind of decision and a fall."""
    for seed in range(500):
        rng, session, moves = Random(seed), Session(start, opponent="casual"), []
        while not session.state.is_over:
            moves.append(rng.choice([move for move in session.state.legal_moves() if move != "resign"]))
            session.play(moves[-1])
        verbs = {move.split()[0] for move in moves}
        fell = "DUET-OFF-PATH" in [ruling.rule for ruling in session.state.log]
        if fell and {"give", "ask", "swap", "move", "cover", "deal"} <= verbs:
            return moves, session.state
    raise AssertionError("no such game")


@pytest.mark.slow
def test_a_game_is_played_to_its_end_through_a_gift_a_swap_a_choice_and_a_fall(open_lesson):
    source = (Path(__file__).parents[2] / "tutorials" / f"{LESSON}.md").read_text(encoding="utf-8")
    seed = int(re.search(r"new_game\(seed=(\d+), dealer=1\)", source)[1])
    moves, end = eventful_game(duet.new_game(seed, dealer=1))

    table = open_lesson(LESSON).locator(".ff-root:has(.ff-table)")
    click(table, *moves)
    expect(table.locator(".ff-prompt")).to_have_text(end.outcome.text)
    expect(table.locator("[data-tracker]")).to_have_attribute("data-space", str(end.tracker))
    expect(table.locator("[data-forest]")).to_have_count(sum(end.forest))
    expect(table.locator('[data-fact="gems"] b')).to_have_text(str(end.gems_left))
