"""The service worker that keeps the site offline, with its list of the files of this release."""

import json
from collections.abc import Mapping
from pathlib import Path

from foxfire_lite.files import MANIFEST, NOT_FOUND, fingerprint, sha256, visible_files, write_tree
from foxfire_lite.runtime.pins import CORE, LIBRARY

SERVICE_WORKER = "service-worker.js"
"""A browser that has kept the site looks for updates at this address, so it must never change."""
_NEVER_KEPT = (SERVICE_WORKER, MANIFEST, NOT_FOUND, "sitemap.xml")
"""A page reads the manifest to learn whether the site has been updated, so that must come from the site itself."""


def write_service_worker(site: Path, paths: Mapping[str, str]) -> None:
    """Add the service worker to a site that is otherwise complete."""
    notebooks_only = ("jupyter/", *(paths[kind] for kind in ("runtime", "packages", "previews") if kind in paths))
    pyodide = {paths["runtime"] + name for name in CORE if name != LIBRARY}
    files: dict[str, tuple[str, int]] = {}
    notebooks: dict[str, tuple[str, int]] = {}
    for path in visible_files(site):
        name = path.relative_to(site).as_posix()
        if not name.startswith(_NEVER_KEPT):
            data = path.read_bytes()
            group = notebooks if name.startswith(notebooks_only) and name not in pyodide else files
            group[name] = (sha256(data)[:16], len(data))
    release = {
        "name": fingerprint(files),
        "assets": paths["assets"],
        "files": files,
        "notebooks": {"name": fingerprint(notebooks), "files": notebooks},
    }
    worker = paths["assets"] + "pages/offline/offline-worker.js"
    script = f"self.release = {json.dumps(release)};\nimportScripts({json.dumps(worker)});\n"
    write_tree(site, {SERVICE_WORKER: script.encode()})
