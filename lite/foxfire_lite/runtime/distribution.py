"""Pyodide's distribution: the packages that its makers have built for the browser, as their lock file lists them."""

import json
from functools import cache
from typing import Any

from packaging.utils import canonicalize_name

from foxfire_lite.runtime import download
from foxfire_lite.runtime.pins import DISTRIBUTION

Entry = dict[str, Any]
"""One package, as a pyodide-lock.json describes it."""


@cache
def distribution() -> dict[str, Entry]:
    """The packages by their canonical names, without those that only hold another's tests."""
    [lock] = download.fetch_core(DISTRIBUTION)
    return {
        name: {**entry, "name": name, "depends": [canonicalize_name(needed) for needed in entry["depends"]]}
        for name, entry in json.loads(lock.read_bytes())["packages"].items()
        if not name.endswith("-tests")
    }


def on_the_cdn() -> dict[str, Entry]:
    """The same packages, for `%pip install` to find.

    Pyodide fetches a package when a cell imports one of its `imports`. These are on another host, which only the
    learner may choose to ask. So their modules are listed as `provides`, which is read only to give advice.
    """
    return {
        name: {
            **{key: entry[key] for key in ("name", "version", "sha256", "install_dir", "package_type", "depends")},
            "file_name": download.PYODIDE_CDN + entry["file_name"],
            "imports": [],
            "provides": entry["imports"],
        }
        for name, entry in distribution().items()
    }
