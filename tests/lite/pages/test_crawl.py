"""A crawl of the built site under a sub-path, from its home page. tests/browser/test_access.py runs the scripts."""

import json
import re
from urllib.error import HTTPError
from urllib.parse import parse_qs, unquote, urldefrag, urljoin, urlsplit
from urllib.request import ProxyHandler, build_opener

import pytest
from bs4 import BeautifulSoup

from foxfire_lite.files import write_tree
from foxfire_lite.rendering.addresses import lesson_path
from foxfire_lite.rendering.editions import editions
from foxfire_widgets.imports import find_imports
from tests.browser.harness import serving
from tests.pages import LESSONS, plain_pages

_STYLED = re.compile(r"""(?:url\(|@import\s+["'])["']?([^"')]+)""")


def read(url, text):
    """A page's anchors, the addresses that a browser fetches for a file, and those that it leads to."""
    if url.endswith(".html"):
        page = BeautifulSoup(text, "html.parser")
        fetched = [tag.get("src") or tag["href"] for tag in page.select("[src], link[href], use[href]")]
        links = [tag.get("href") or tag["action"] for tag in page.select("a[href], form[action]")]
        if page.select_one("form[role=search]"):
            shelves = ["search.json", *(f"search-{edition.game.name}.json" for edition in editions())]
            links += [page.select_one("a.home")["href"].replace("index.html", name) for name in shelves]
        return {tag["id"] for tag in page.select("[id]")}, fetched, links
    if url.endswith(".css"):
        return None, _STYLED.findall(text), []
    if url.endswith(".js"):
        return None, [found.target for found in find_imports(text)], []
    if url.endswith(".webmanifest"):
        manifest = json.loads(text)
        return None, [icon["src"] for icon in manifest["icons"]], [manifest["start_url"]]
    if re.search(r"/search(-\w+)?\.json$", url):
        return None, [], [entry["url"] for entry in json.loads(text)["entries"]]
    return None, [], []


def crawl(root):
    """The files that can be reached, from the top of the site, and whatever is wrong on the way."""
    anchors, faults = {}, []
    waiting = [(root + "index.html", "the start")]
    for address, source in waiting:
        url, fragment = urldefrag(address)
        url, _, query = url.partition("?")
        name = unquote(url.removeprefix(root))
        if name.startswith("jupyter/") and "path" in parse_qs(query):
            waiting.append((f"{root}jupyter/files/{query.removeprefix('path=')}", source))
        if name not in anchors:
            try:
                with build_opener(ProxyHandler({})).open(url) as reply:
                    text = reply.read().decode(errors="replace")
            except HTTPError:
                faults.append(f"{source}: {name} is missing")
                continue
            anchors[name], fetched, links = (None, [], []) if name.startswith("jupyter/") else read(url, text)
            for link in (*fetched, *links):
                target = urljoin(url, link)
                if target.startswith(root):
                    waiting.append((target, name))
                elif urlsplit(target).netloc == urlsplit(root).netloc:
                    faults.append(f"{name}: {link} leaves the sub-path")
                elif link in fetched and not link.startswith("data:"):
                    faults.append(f"{name}: {link} is fetched from outside")
        is_for_a_script = fragment.endswith(".end") or name == "puzzles/index.html"  # A shared link, or a puzzle.
        if fragment and anchors[name] is not None and unquote(fragment) not in anchors[name] and not is_for_a_script:
            faults.append(f"{source}: {name} has no #{fragment}")
    return set(anchors), sorted(set(faults))


@pytest.fixture(scope="module")
def crawled(site_url):
    return crawl(site_url)


def test_no_link_is_broken_and_nothing_is_fetched_from_outside(crawled):
    assert not crawled[1], "\n".join(crawled[1][:30])


def test_every_page_and_notebook_can_be_reached_from_the_home_page(crawled, site):
    opened_by_a_link = {"embed/index.html", "assignment/index.html", "guides/shared-game/index.html"}
    opened_by_a_link.add("guides/shared-variant/index.html")
    opened_by_a_link.add("pairs/index.html")  # A search hit's.
    opened_by_a_link.add("assignment/notebook.html")  # A student's own notebook.
    opened_by_a_link.add("slip/index.html")  # A student's feedback.
    opened_by_a_link |= {lesson_path(lesson) for lesson in LESSONS if lesson.game == "classroom"}  # An assignment's.
    assert set(plain_pages(site)) - crawled[0] <= opened_by_a_link
    notebooks = {f"jupyter/files/{lesson.notebook}" for lesson in LESSONS}
    assert notebooks - crawled[0] <= {"jupyter/files/shared-game.ipynb", "jupyter/files/shared-variant.ipynb"}


def test_the_crawl_finds_each_kind_of_fault(tmp_path):
    index = """<a href="gone.html"></a> <a href="/top.html"></a> <a href="#nowhere"></a> <a id="here" href="#here"></a>
        <a href="https://example.org/source"></a> <script src="a.js"></script> <link href="a.css">"""
    files = {"index.html": index, "a.js": 'import { b } from "./b.js";', "a.css": "a{mask:url(//example.org/a.svg)}"}
    write_tree(tmp_path, {name: text.encode() for name, text in files.items()})
    with serving(tmp_path) as url:
        assert crawl(url)[1] == [
            "a.css: //example.org/a.svg is fetched from outside",
            "a.js: b.js is missing",
            "index.html: /top.html leaves the sub-path",
            "index.html: gone.html is missing",
            "index.html: index.html has no #nowhere",
        ]
