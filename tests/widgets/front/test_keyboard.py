"""A whole game of each kind by keyboard alone: the focus stays on the table, and every move is announced."""

import pytest
from playwright.sync_api import expect

from foxfire_lite.rendering.games import drawn_games
from foxfire_widgets import Table
from tests.browser.bare_widget import show
from tests.browser.tables import skip_pauses
from tests.marks import slow_but_the_first

SHORT = {"fox": {"target": 16}, "ashes": {"decks": ("coal", "noah")}}

FOCUSED = """() => {
  const { move, moves } = document.activeElement.dataset;
  return move ? [move] : JSON.parse(moves ?? "[]");
}"""
IS_SETTLED = "(turn) => !document.querySelector(`[data-busy], [data-waiting], [data-turn='${turn}']`)"
FOCUS_AND_ANNOUNCEMENTS = "[document.activeElement.closest('.ff-table') !== null, announced.splice(0).join()]"
LISTEN = """() => {
  window.announced = [];
  const hear = (changes) => announced.push(...changes.map((change) => change.addedNodes[0].textContent));
  new MutationObserver(hear).observe(document.querySelector("[role=status]"), { childList: true });
}"""


def press(page, move):
    """Go to a move with the arrow keys and make it, through its card's menu or its warning if it has one."""
    for _ in range(150):
        focused = page.evaluate(FOCUSED)
        if move not in focused:
            page.keyboard.press("ArrowRight" if focused else "Tab")
            continue
        page.keyboard.press("Enter")
        if focused == [move]:
            break
    else:
        raise AssertionError(f"The keyboard never reached {move!r}.")
    if page.get_by_role("alertdialog").count():
        page.keyboard.press("Tab")
        page.keyboard.press("Enter")


@pytest.mark.parametrize("game", slow_but_the_first(drawn_games()), ids=lambda game: game.name)
def test_a_whole_game_is_played_by_keyboard(new_page, game):
    page = new_page(reduced_motion="reduce")
    widget = Table(game.new_game(3, **SHORT.get(game.name, {})), "random")
    table, player = show(page, widget), game.bot("casual", 1)
    skip_pauses(page)
    page.evaluate(LISTEN)
    while not widget.state.is_over:
        before, turn = widget.state, widget.scene["turn"]
        move = player.choose(before.view(before.to_act))
        press(page, move)
        page.wait_for_function(IS_SETTLED, arg=turn)
        assert widget.state.moves[len(before.moves)] == move
        has_focus, announced = page.evaluate(
            "[document.activeElement.closest('.ff-table') !== null, announced.splice(0).join()]"
        )
        assert has_focus, f"The focus left the table after {move!r}."
        news = [ruling.text for ruling in widget.state.view(0).log[len(before.view(0).log) :]]
        assert [text for text in (*news, widget.scene["prompt"]) if text not in announced] == []
    expect(table.get_by_role("status")).to_contain_text(widget.state.outcome.text)
