"""Wheels for the browser: making Foxfire's own, trimming other people's, and listing them for Pyodide."""

import json
import re
from base64 import urlsafe_b64encode
from collections.abc import Iterable, Mapping
from email import message_from_bytes
from email.message import Message
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from foxfire_lite.errors import SiteError
from foxfire_lite.files import PACKAGE, Files, read_tree, sha256
from foxfire_lite.runtime.compiler import bytecode
from foxfire_lite.runtime.pins import PYODIDE_INFO, PYTHON_VERSION

# The engine is a wheel of its own, so that a page without Jupyter can load it alone.
OWN_PACKAGES = {
    "foxfire": (),
    "foxfire_widgets": ("foxfire", "anywidget", "ipywidgets"),
    "foxfire_kernel": ("foxfire_widgets",),
}
# Importing one of these modules fetches the package, so that other lessons never do.
ON_DEMAND = {"chardet": ["foxfire.teaching"], "leather": ["foxfire_widgets.charts"]}
# Copies of a package's JavaScript, which the browser's Python never reads.
_FRONT_END = re.compile(r"\.data/|/(lab|nb)extension/")
_BROWSER = {
    "os_name": "posix",
    "sys_platform": "emscripten",
    "platform_system": "Emscripten",
    "platform_machine": PYODIDE_INFO["arch"],
    "python_version": PYTHON_VERSION,
    "python_full_version": PYODIDE_INFO["python"],
}


def own_wheels(python: Path | None) -> dict[str, bytes]:
    """Foxfire's packages with their sources, for `??` and tracebacks, and beside those the bytecode of `python`."""
    wheels: dict[str, bytes] = {}
    for package, requires in OWN_PACKAGES.items():
        files = {f"{package}/{name}": data for name, data in read_tree(_folder_of(package)).items()}
        if python:
            files |= bytecode(files, python, has_columns=False)
        wheels |= own_wheel(package, files, requires)
    return wheels


def own_wheel(package: str, files: Files, requires: Iterable[str], modules: Iterable[str] = ()) -> dict[str, bytes]:
    """One wheel, by its name. Give its `modules` if they are not simply the names at its top."""
    fields = [*(f"Requires-Dist: {name}" for name in requires), *(f"Import-Name: {name}" for name in modules)]
    # The folder's hash tells releases apart, and a checkout has no installed version to ask for.
    return {f"{package}-0-py3-none-any.whl": zipped({**files, **_dist_info(package, fields, files)})}


def _folder_of(package: str) -> Path:
    if package == "foxfire_kernel":  # Only the browser has it under this name.
        return PACKAGE / "web/jupyter/kernel"
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise SiteError(f"The package {package} is missing. Reinstall Foxfire.")
    return Path(spec.origin).parent


def _dist_info(package: str, more_fields: Iterable[str], files: Files) -> dict[str, bytes]:
    folder = f"{package}-0.dist-info"
    fields = ["Metadata-Version: 2.1", f"Name: {package}", "Version: 0", *more_fields]
    info = {
        f"{folder}/METADATA": "\n".join(fields).encode(),
        f"{folder}/WHEEL": b"Wheel-Version: 1.0\nGenerator: foxfire\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    record = [
        f"{name},sha256={urlsafe_b64encode(bytes.fromhex(sha256(data))).decode().rstrip('=')},{len(data)}\n"
        for name, data in sorted({**files, **info}.items())
    ]
    return {**info, f"{folder}/RECORD": "".join([*record, f"{folder}/RECORD,,\n"]).encode()}


def zipped(files: Files) -> bytes:
    """An archive without dates, so that the same files give the same hash."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = ZipInfo(name)
            entry.create_system = 3  # Unix, whichever system this is.
            archive.writestr(entry, files[name], ZIP_DEFLATED)
    return buffer.getvalue()


def without_front_end(files: Files) -> Files:
    return {name: data for name, data in files.items() if not _FRONT_END.search(name)}


def unzipped(archive: bytes) -> dict[str, bytes]:
    with ZipFile(BytesIO(archive)) as source:
        return {name: source.read(name) for name in source.namelist() if not name.endswith("/")}


def lock_file(wheels: Files, others: Mapping[str, dict[str, Any]] | None = None) -> bytes:
    """A pyodide-lock.json for these wheels, each given by its address from that file, and for some ready entries."""
    entries = [lock_entry(address, data) for address, data in wheels.items()]
    packages = {entry["name"]: entry for entry in entries}
    for entry in entries:
        entry["depends"] = [name for name in entry["depends"] if name in packages]
    return json.dumps({"info": PYODIDE_INFO, "packages": {**(others or {}), **packages}}, sort_keys=True).encode()


def lock_entry(address: str, data: bytes) -> dict[str, Any]:
    with ZipFile(BytesIO(data)) as wheel:
        tops = {re.sub(r"/.*|(\..*)?\.(pyc?|so)$", "", name) for name in wheel.namelist()}
    fields = _metadata(data)
    package = canonicalize_name(fields["Name"])
    stated = [name.partition(";")[0].strip() for name in fields.get_all("Import-Name", [])]
    return {
        "name": package,
        "version": fields["Version"],
        "file_name": address,
        "sha256": sha256(data),
        "install_dir": "site",
        "package_type": "package",
        "imports": [*(stated or sorted(filter(str.isidentifier, tops))), *ON_DEMAND.get(package, ())],
        "depends": [canonicalize_name(required.name) for required in requirements_of(data)],
    }


def requirements_of(wheel: bytes, extras: Iterable[str] = ()) -> list[Requirement]:
    """What a wheel needs in the browser."""
    requirements = map(Requirement, _metadata(wheel).get_all("Requires-Dist", []))
    return [required for required in requirements if any(applies(required, extra) for extra in ("", *extras))]


def applies(requirement: Requirement, extra: str = "") -> bool:
    return not requirement.marker or requirement.marker.evaluate({**_BROWSER, "extra": extra})


def _metadata(data: bytes) -> Message:
    with ZipFile(BytesIO(data)) as wheel:
        name = next(name for name in wheel.namelist() if re.fullmatch(r"[^/]+-info/METADATA", name))
        return message_from_bytes(wheel.read(name))
