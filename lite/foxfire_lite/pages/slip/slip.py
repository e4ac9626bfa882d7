"""The page that opens a student's slip."""

from foxfire_lite.files import Files
from foxfire_lite.rendering.site import Site


def pages(site: Site) -> Files:
    return site.page("slip/index.html", "pages/slip/slip.html")
