"""The backup page. Its scripts do all the work, and need no Python."""

from foxfire_lite.files import Files
from foxfire_lite.rendering.site import Site


def pages(site: Site) -> Files:
    return site.page("backup/index.html", "pages/backup/backup.html")
