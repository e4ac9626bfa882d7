"""The one script that is outside the hashed folders, so that it is still there when a page's others have gone."""

from foxfire_lite.files import PACKAGE, Files
from foxfire_lite.rendering.site import Site

PAGE_WATCH = "page-watch.js"


def pages(site: Site) -> Files:
    return {PAGE_WATCH: (PACKAGE / "pages/watch" / PAGE_WATCH).read_bytes()}
