"""A page's later downloads go through web/lib/fetching.js, which notices a stall or an update of the site."""

import re

from foxfire_lite.rendering.assets import assets

OWN_WAY = ("pages/missing/", "pages/offline/", "pages/teach/device.js", "pages/watch/", "pages/search/vendor/")


def test_no_page_imports_or_fetches_in_a_way_of_its_own():
    scripts = {name: data for name, data in assets().items() if name.startswith("pages/") and name.endswith(".js")}
    code = {name: re.sub(r"(?s)/\*.*?\*/", "", data.decode()) for name, data in scripts.items()}
    bare = [name for name, text in code.items() if re.search(r"(?<!arrival\()\b(import|fetch)\(", text)]
    assert [name for name in bare if not name.startswith(OWN_WAY)] == []
