"""404.html, at any depth and under any sub-path."""

import pytest
from playwright.sync_api import expect

from foxfire import fox
from foxfire.teaching.links import to_link
from foxfire_lite.files import MANIFEST, write_tree
from foxfire_lite.pages.missing.missing import missing_page
from foxfire_lite.rendering.site import Site
from tests.browser.flaky_server import forgive_failed_downloads
from tests.browser.harness import serving
from tests.browser.plain_pages import is_too_wide, press


def go_astray(page, address):
    assert page.goto(address).status == 404
    page.wait_for_selector("html[data-root]")
    forgive_failed_downloads(page)


def small_site(folder, base_url):
    pages = {"index.html": b'<title>Top</title><link rel="icon" href="data:,">', MANIFEST: b'{"assets": ""}'}
    write_tree(folder, {**pages, **missing_page(Site([], {}, base_url), pages)})
    return folder


@pytest.mark.parametrize("prefix", ["/", "/a/long/way/down/"])
@pytest.mark.parametrize("base_url", [None, "https://example.org/elsewhere/"])
def test_its_links_lead_into_the_site_wherever_that_is(phone, tmp_path, prefix, base_url):
    with serving(small_site(tmp_path, base_url), prefix) as url:
        for address in ("gone", "one/two/three.html", "x/" * 40, "/doubled", "%zz/%3Cb%3E"):
            go_astray(phone, url + address)
            links = phone.locator("a[href]").evaluate_all("(links) => links.map((link) => link.href)")
            assert {f"{url}index.html", f"{url}referee/index.html"} <= set(links), address
            assert all(link.startswith(url) for link in links), address


def test_with_a_base_url_its_links_need_no_script(new_page, tmp_path):
    page = new_page(java_script_enabled=False)
    with serving(small_site(tmp_path, "https://example.org/some/class/")) as url:
        page.goto(f"{url}one/two/")
        page.get_by_role("link", name="Home All the games").click()
        expect(page).to_have_title("Top")
    forgive_failed_downloads(page)


def test_it_searches_for_an_answer_that_has_moved(phone, site_url):
    go_astray(phone, f"{site_url}questions/fox/both-played-a-witch/")
    assert not is_too_wide(phone)
    expect(phone.locator("#nearest-link")).to_have_attribute("href", f"{site_url}questions/index.html")
    press(phone, "Search")
    expect(phone.locator(".hits a").first).to_contain_text("Witches")


@pytest.mark.parametrize("typed", ["Referee/", "referee/index.html.", "referee/index.htm", "referee/old/page"])
def test_the_nearest_page_is_given_the_game_in_the_address(phone, site_url, typed):
    link = to_link(fox.new_game(1))
    go_astray(phone, f"{site_url}{typed}?game=fox#{link}")
    expect(phone.locator("#nearest-link")).to_have_attribute("href", f"{site_url}referee/index.html?game=fox#{link}")


def test_a_folder_with_no_page_is_not_listed(phone, site_url):
    go_astray(phone, f"{site_url}assets/")
    expect(phone.locator("h1")).to_have_text("There is no page here")
