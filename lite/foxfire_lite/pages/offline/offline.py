"""The page that keeps the site offline, and the manifest that lets a phone install it."""

import json

from foxfire_lite.files import Files
from foxfire_lite.rendering.site import Site

NIGHT = "#14302a"


def pages(site: Site) -> Files:
    assets = site.paths["assets"]
    manifest = {
        "name": "Foxfire",
        "description": "Learn the rules of card games by playing them.",
        "start_url": "index.html",
        "scope": "./",
        "display": "standalone",
        "background_color": NIGHT,
        "theme_color": NIGHT,
        "icons": [
            {
                "src": f"{assets}web/icons/icon-{size}.png",
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": "any maskable",
            }
            for size in (192, 512)
        ],
        "shortcuts": [{"name": name, "url": f"{name.lower()}/index.html"} for name in ("Referee", "Play")],
    }
    page = site.page("offline/index.html", "pages/offline/offline.html")
    return page | {"manifest.webmanifest": json.dumps(manifest, indent=1).encode()}
