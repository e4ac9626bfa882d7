"""axe-core finds no serious fault on any kind of page or table, in light or dark.

The fixtures also fail a page that logs an error, breaks its policy or asks another host for anything.
"""

import pytest
from playwright.sync_api import expect

from foxfire.teaching import assignments
from foxfire.teaching.links import to_link
from foxfire_widgets import Compare, DeckBuilder, Drills, Predict, PuzzleTable, ReviewTable, Table
from tests.browser.axe import check_access, serious_faults
from tests.browser.bare_widget import show
from tests.browser.harness import PHONE
from tests.browser.plain_pages import is_too_wide, wait_until_drawn
from tests.browser.student import Student
from tests.browser.tables import settle
from tests.pages import GAMES, plain_pages

each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
UNFOLD = "(folds) => folds.forEach((fold) => (fold.open = true))"


def played(game, moves):
    """The first real choice after so many moves, or the end."""
    state, bot = game.new_game(3), game.bot("random", 1)
    while not state.is_over and (len(state.moves) < moves or len(state.legal_moves()) < 2):
        state = state.play(bot.choose(state.view(state.to_act)))
    return state


def test_axe_sees_a_fault_that_only_one_scheme_has(page):
    page.set_content("""<html lang="en"><title>Faint</title>
        <p style="color-scheme: light dark; background: #222; color: light-dark(#fff, #333)">Faint by night</p>""")
    assert [fault.partition(" at ")[0] for fault in serious_faults(page)] == ["dark: color-contrast"]


@pytest.mark.parametrize("every", [False, pytest.param(True, marks=pytest.mark.slow)], ids=["each kind", "all"])
def test_a_plain_page_on_a_phone(new_page, site, site_url, every):
    """Pages of one kind share their top folder, their depth and their file's name."""
    paths = plain_pages(site)
    kinds = {(path.split("/")[0], path.count("/"), path.split("/")[-1]): path for path in paths}
    of_one_rule = [path for path in paths if path.startswith("rules/") and path.count("/") == 3]
    paths = sorted({*paths} - {*of_one_rule} | {*of_one_rule[::10]})  # They are many, and all alike.
    page, faults = new_page(**PHONE, reduced_motion="reduce"), []
    for path in paths if every else kinds.values():
        page.goto(site_url + path)
        page.locator(".fold").evaluate_all(UNFOLD)
        wait_until_drawn(page)
        found = serious_faults(page) + ["it is wider than the screen"] * is_too_wide(page)
        faults += [f"{path}, {fault}" for fault in found]
    assert not faults, "\n".join(faults)


def test_search_hits_and_a_words_meaning(page, site_url):
    page.goto(site_url + "index.html?q=forest+token")
    expect(page.locator(".hits .caveat").first).to_be_visible()
    check_access(page)
    page.goto(site_url + "learn/fox/index.html")
    page.locator(".word").first.click()
    check_access(page, ".meaning")


@each_game
def test_a_table_in_each_of_its_states(new_page, game):
    page = new_page(reduced_motion="reduce")
    state = played(game, 31)
    table = show(page, Table(state, "random", seat=state.to_act))
    if game.hint:
        table.get_by_role("button", name="Hint").click()
        expect(table.locator("[data-hint]")).to_be_visible()
    table = show(page, Table(state))
    if (forbidden := table.locator("button[data-move]:not([data-legal]):visible")).count():
        forbidden.first.dispatch_event("click")
        settle(table)
    table.locator("details").evaluate_all(UNFOLD)
    show(page, Table(state, "hot-seat"))
    show(page, Table(played(game, 10_000)))
    check_access(page)


@pytest.mark.slow
@each_game
def test_the_other_widgets(new_page, game):
    page = new_page(reduced_motion="reduce")
    state = played(game, 31)
    moves = state.legal_moves()
    guess = show(page, Predict("Which?", ["This", "That"], 0, because=state.log[-1:], position=state))
    guess.get_by_role("button", name="That").click()
    show(page, Compare((state, moves[0]), (state, moves[-1]), titles=("First", "Last")))
    if game.drills():
        show(page, Drills(game.name, seed=1))
    if game.puzzles():
        show(page, PuzzleTable(game.puzzles()[0]))
    if game.judge:
        review = ReviewTable(played(game, 6), "random")
        review.review.finish()
        show(page, review)
    if game.draft:
        show(page, DeckBuilder(game=game.name))
    check_access(page)


@pytest.mark.slow
@each_game
@pytest.mark.parametrize("folder", ["play", "referee", "embed"])
def test_a_page_with_a_game_on_it(new_page, site_url, game, folder):
    page = new_page(**PHONE, reduced_motion="reduce")
    page.goto(f"{site_url}{folder}/index.html#{to_link(played(game, 31))}")
    expect(page.locator(".ff-table")).to_be_visible()
    check_access(page)
    assert not is_too_wide(page)


def test_an_assignment_under_way(new_page, site_url):
    work = assignments.Assignment("Tricks", [assignments.drill("fox", "winner", count=3)])
    student = Student(new_page(reduced_motion="reduce"), f"{site_url}assignment/index.html#{work.link}", "Zoë Adams")
    student.answer(0, 0, right=False)
    check_access(student.page)


@pytest.mark.slow
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_what_foxfire_draws_in_a_notebook(open_lesson, scheme):
    page = open_lesson("fox/two-witches", color_scheme=scheme, reduced_motion="reduce")
    expect(page.locator(".ff-table").first).to_be_visible()
    check_access(page, "#ff-bar, .jp-RenderedMarkdown, .jp-OutputArea", [scheme])
