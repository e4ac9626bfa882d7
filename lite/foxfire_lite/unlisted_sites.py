"""Telling which files a build wrote in a site that has no list of them, as the first releases' sites have none."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from foxfire_lite.files import MANIFEST, NOT_FOUND, folder_name
from foxfire_lite.lessons.notebooks import is_untouched

_UNREADABLE = (OSError, ValueError, LookupError, TypeError, AttributeError)
_SIGNS = {
    "service-worker.js": rb"\Aself\.release = ",
    NOT_FOUND: rb'id="ff-missing"',
    "sitemap.xml": rb"<url><loc>[^<]*/rules/fox/index\.html</loc></url>",
    MANIFEST: rb"\A",
}
"""What shows that one of these is Foxfire's, and not the teacher's own."""


def written_in_unlisted_site(site: Path, present: Mapping[str, str], new: Mapping[str, str]) -> Iterator[str]:
    """`present` has the SHA-256 of each file in the site, and `new` of each in the site that is to replace it."""
    for name, sign in _SIGNS.items():
        if present.get(name) and re.search(sign, (site / name).read_bytes()):
            yield name
    # JupyterLite's own files have no recorded hashes, but they have the same names in the new site.
    yield from (name for name in new if name in present and re.match(r"jupyter/(?!files/)", name))
    for find in (_in_hashed_folders, _in_offline_copy, _notebooks):
        with suppress(*_UNREADABLE):  # Then nothing shows that these are a build's, so they stay.
            yield from find(site, present)


def _in_hashed_folders(site: Path, present: Mapping[str, str]) -> Iterator[str]:
    for folder in json.loads((site / MANIFEST).read_bytes()).values():
        inside = {name.removeprefix(folder): digest for name, digest in present.items() if name.startswith(folder)}
        visible = {name: digest for name, digest in inside.items() if "/." not in f"/{name}"}
        if folder == folder_name(folder.partition("/")[0], visible):
            yield from (folder + name for name in visible)


def _in_offline_copy(site: Path, present: Mapping[str, str]) -> Iterator[str]:
    script = (site / "service-worker.js").read_text(encoding="utf-8")
    release, _ = json.JSONDecoder().raw_decode(script.removeprefix("self.release = "))
    yield from (name for name, (digest, _) in release["files"].items() if present.get(name, "")[:16] == digest)


def _notebooks(site: Path, present: Mapping[str, str]) -> Iterator[str]:
    """Jupyter's listings of folders, and the notebooks in them that nobody has changed."""
    for listing in present:
        if re.fullmatch(r"jupyter/api/contents/(.*/)?all\.json", listing):
            yield listing
            for entry in json.loads((site / listing).read_bytes())["content"]:
                name = f"jupyter/files/{entry['path']}"
                if name in present and is_untouched(site / name):
                    yield name
