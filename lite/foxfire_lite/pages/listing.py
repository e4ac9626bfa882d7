"""The list of the site's plain pages. A new page is added here."""

from collections.abc import Callable
from urllib.parse import quote

from foxfire_lite.errors import SiteError
from foxfire_lite.files import Files
from foxfire_lite.pages.assignment import assignment
from foxfire_lite.pages.backup import backup
from foxfire_lite.pages.classes import classes
from foxfire_lite.pages.embed import embed
from foxfire_lite.pages.guides import guides
from foxfire_lite.pages.home import home
from foxfire_lite.pages.lab import lab
from foxfire_lite.pages.learn import learn
from foxfire_lite.pages.missing.missing import missing_page
from foxfire_lite.pages.offline import offline
from foxfire_lite.pages.pairs import pairs
from foxfire_lite.pages.play import play
from foxfire_lite.pages.puzzles import puzzles
from foxfire_lite.pages.questions import questions
from foxfire_lite.pages.referee import referee
from foxfire_lite.pages.rules import rules
from foxfire_lite.pages.search import search
from foxfire_lite.pages.search.situations import situations
from foxfire_lite.pages.slip import slip
from foxfire_lite.pages.study import study
from foxfire_lite.pages.teach import teach
from foxfire_lite.pages.tonight import tonight
from foxfire_lite.pages.watch import watch
from foxfire_lite.rendering.addresses import notebook_url
from foxfire_lite.rendering.site import Site
from foxfire_lite.rendering.templates import render

BUILDERS: tuple[Callable[[Site], Files], ...] = (
    assignment.pages,
    backup.pages,
    classes.pages,
    embed.pages,
    guides.pages,
    home.pages,
    lab.pages,
    learn.pages,
    offline.pages,
    pairs.pages,
    play.pages,
    puzzles.pages,
    questions.pages,
    referee.pages,
    rules.pages,
    search.pages,
    situations.pages,
    slip.pages,
    study.pages,
    teach.pages,
    tonight.pages,
    watch.pages,
)


def all_pages(site: Site) -> Files:
    """The files of every page, the page for a wrong address, and a sitemap if the site knows its address."""
    files: dict[str, bytes] = {}
    for build_pages in BUILDERS:
        built = build_pages(site)
        if clashes := sorted(files.keys() & built.keys()):
            raise SiteError(f"Two pages would have the address {clashes[0]}. Rename the lesson behind one of them.")
        files |= built
    files |= missing_page(site, files)
    if site.base_url:
        listed = [name for name, data in files.items() if name.endswith(".html") and b'content="noindex"' not in data]
        urls = [*map(quote, listed), *map(notebook_url, site.lessons)]
        files["sitemap.xml"] = render("pages/sitemap.xml", urls=[site.base_url + url for url in urls]).encode()
    return files
