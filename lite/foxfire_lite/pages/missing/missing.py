"""The page that a host sends for an address that has no file.

It may be shown at any depth, where no relative address holds. So its script, styles and icon are in the page itself.
"""

import hashlib
import html
import re
from base64 import b64encode
from urllib.parse import urlsplit

from foxfire_lite.files import NOT_FOUND, Files
from foxfire_lite.rendering.assets import assets
from foxfire_lite.rendering.site import Site

_STYLES = ("web/lib/colours.css", "web/lib/site.css", "web/lib/base.css", "pages/missing/missing.css")


def missing_page(site: Site, others: Files) -> Files:
    """`others` are the site's pages, of which it offers the nearest."""
    script = assets()["pages/missing/missing.js"].decode()
    style = "".join(assets()[name].decode() for name in _STYLES)
    return site.page(
        NOT_FOUND,
        "pages/missing/missing.html",
        root=urlsplit(site.base_url or "/").path,
        icon=f"data:image/svg+xml;base64,{b64encode(assets()['web/icons/icon.svg']).decode()}",
        script=script,
        style=style,
        inline_policy=f"; script-src {_allowing(script)}; style-src {_allowing(style)}",
        titles={path: _title(data) for path, data in others.items() if path.endswith(".html")},
    )


def _allowing(text: str) -> str:
    """What a Content-Security-Policy needs to allow this inline script or style. HTML drops carriage returns."""
    digest = hashlib.sha256(text.replace("\r", "").encode()).digest()
    return f"'sha256-{b64encode(digest).decode()}'"


def _title(page: bytes) -> str:
    title: str = re.findall(r"<title>(.*?)</title>", page.decode(), re.DOTALL)[0]
    return html.unescape(title).removesuffix(" · Foxfire")
