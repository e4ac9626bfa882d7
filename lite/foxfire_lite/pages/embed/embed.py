"""One table alone, for another site's iframe."""

from foxfire_lite.files import Files
from foxfire_lite.rendering.site import Site


def pages(site: Site) -> Files:
    return site.page("embed/index.html", "pages/embed/embed.html")
