"""The teacher's page."""

from foxfire_lite.files import Files
from foxfire_lite.pages.marking import marking
from foxfire_lite.pages.teach.picks import pick_tabs
from foxfire_lite.rendering.site import Site


def pages(site: Site) -> Files:
    tabs = pick_tabs(site)
    picks = {pick.id: pick._asdict() for tab in tabs for group in tab.groups.values() for pick in group}
    return site.page("teach/index.html", "pages/teach/teach.html", tabs=tabs, picks=picks, **marking.values(site))
