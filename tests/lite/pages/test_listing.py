from importlib import import_module

import pytest

from foxfire_lite.errors import SiteError
from foxfire_lite.files import PACKAGE
from foxfire_lite.pages import listing
from foxfire_lite.rendering.site import Site


def test_every_folder_that_builds_pages_is_listed():
    files = (PACKAGE / "pages").glob("*/**/[!_]*.py")
    modules = [import_module(".".join(file.relative_to(PACKAGE.parent).with_suffix("").parts)) for file in files]
    assert {module.pages for module in modules if hasattr(module, "pages")} == set(listing.BUILDERS)


def test_two_pages_cannot_share_an_address(monkeypatch):
    monkeypatch.setattr(listing, "BUILDERS", [lambda site: {"club/index.html": b""}] * 2)
    with pytest.raises(SiteError, match=r"club/index\.html"):
        listing.all_pages(Site([], {}, None))
