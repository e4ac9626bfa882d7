"""JupyterLite: the application, built once and cached, then given the lessons and Foxfire's scripts."""

import json
import re
import shutil
import sys
import tempfile
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from importlib import metadata
from pathlib import Path
from typing import Any

from foxfire_lite.errors import SiteError
from foxfire_lite.files import LITE_CONFIG, PACKAGE, Files, fingerprint, write_tree
from foxfire_lite.lessons.data_files import shipped_files
from foxfire_lite.lessons.model import Lesson
from foxfire_lite.lessons.notebooks import notebook_files
from foxfire_lite.rendering.assets import imported_by
from foxfire_lite.rendering.templates import render
from foxfire_lite.runtime.cache import cached, note, run
from foxfire_lite.runtime.pins import EXTENSIONS, extension_folder


def install(folder: Path, lessons: Sequence[Lesson], paths: Mapping[str, str]) -> None:
    """Put JupyterLite in `folder`. `paths` says where the site's hashed folders are."""
    settings = {
        path.name: path.read_bytes() for path in (LITE_CONFIG, PACKAGE / "web/jupyter/patches/jupyter-lite.json")
    }
    shutil.copytree(application(settings), folder, copy_function=shutil.copyfile)
    notebooks = notebook_files(lessons)
    folders = add_contents(folder, {**shipped_files(lessons), **notebooks})
    versions = {path: json.loads(data)["metadata"]["foxfire"]["version"] for path, data in notebooks.items()}
    config = {"lessons": versions, "worker": _add_workers(folder, paths["assets"])}
    for page in (folder / "index.html", *folder.glob("*/index.html")):
        root = "../" * len(page.relative_to(folder).parts)
        _insert(page, "(?=</head>)", f'<link rel="icon" href="{root}{paths["assets"]}web/icons/icon.svg">')
        _insert(page, "(?=</head>)", f'<meta name="foxfire-root" content="{root}">')
    modules = imported_by("web/jupyter/notebook-page.js")
    for name in ("notebooks", "tree", "edit"):
        addition = render("web/jupyter/every-head.html", paths=paths, folders=folders, name=name)
        _insert(folder / name / "index.html", "(?=</head>)", addition)
    page = folder / "notebooks" / "index.html"
    _insert(page, r"(?=await import\(\s*'../config-utils)", "await window.foxfireIsolation;\n")
    for place, template in (
        ('<meta charset="utf-8">', "web/jupyter/isolation.html"),
        ("(?=</head>)", "web/jupyter/notebook-head.html"),
        ("<body[^>]*>", "web/jupyter/notebook-body.html"),
    ):
        addition = render(template, root="../../", paths=paths, config=config, modules=modules)
        _insert(page, place, addition)


def _add_workers(folder: Path, assets: str) -> str:
    """Add our service worker in place of JupyterLite's, and the kernel's worker. Returns the path of the second.

    The service worker can add its headers only to a worker whose address is in this folder.
    """
    kernel = f"kernel-worker.{fingerprint(assets)}.js"
    files = {
        "service-worker.js": (PACKAGE / "web/jupyter/isolation-worker.js").read_bytes(),
        kernel: f'import "../{assets}web/jupyter/patches/kernel-worker.js";\n'.encode(),
    }
    # On an isolated page the kernel would use its other worker, with a /drive and an input() that cannot be stopped.
    for script in folder.glob("extensions/@jupyterlite/pyodide-kernel-extension/static/*.js"):
        files[script.relative_to(folder).as_posix()] = script.read_bytes().replace(b"crossOriginIsolated", b"false")
    write_tree(folder, files)
    return f"{folder.name}/{kernel}"


def _insert(page: Path, after: str, addition: str) -> None:
    html, count = re.subn(after, lambda found: found[0] + addition, page.read_text(encoding="utf-8"), count=1)
    if not count:
        raise SiteError(f"JupyterLite's {page.parent.name} page is not as expected. Reinstall Foxfire's `site` extra.")
    page.write_text(html, encoding="utf-8")


def application(settings: Files) -> Path:
    """JupyterLite as built from a folder of these files, with our lab extensions and no others."""

    def make(folder: Path) -> None:
        note("Building JupyterLite (once)...")
        with tempfile.TemporaryDirectory() as scratch:
            write_tree(Path(scratch), settings)
            command = [sys.executable, "-m", "jupyterlite_core", "build", "--output-dir", str(folder)]
            command += [f"--LiteBuildConfig.federated_extensions={extension_folder(name)}" for name in EXTENSIONS]
            run(command, "JupyterLite could not be built.", cwd=Path(scratch))

    versions = [metadata.version(name) for name in ("jupyterlite-core", *EXTENSIONS)]
    return cached("jupyterlite", (versions, sorted(settings.items())), make)


def add_contents(folder: Path, files: Files) -> list[str]:
    """Add files, with the listings that stand in for a Jupyter server's contents API. Returns their folders."""
    write_tree(folder / "files", files)
    now = datetime.now(UTC).isoformat(timespec="seconds").replace("+00:00", "Z")

    def entry(path: str) -> dict[str, Any]:
        return {
            "name": path.rpartition("/")[2],
            "path": path,
            "type": "directory" if path not in files else "notebook" if path.endswith(".ipynb") else "file",
            "size": len(files[path]) if path in files else None,
            "created": now,
            "last_modified": now,
            "writable": True,
            **dict.fromkeys(("content", "format", "mimetype")),
        }

    children: dict[str, set[str]] = {"": set()}
    for path in files:
        while path:
            parent = path.rpartition("/")[0]
            children.setdefault(parent, set()).add(path)
            path = parent
    for parent, paths in children.items():
        listing = {**entry(parent), "format": "json", "content": [entry(path) for path in sorted(paths)]}
        write_tree(folder / "api" / "contents" / parent, {"all.json": json.dumps(listing).encode()})
    return sorted(children)
