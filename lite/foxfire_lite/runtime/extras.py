"""The packages that a teacher adds to the site's Python, with all that they depend on.

Each comes from the teacher's own wheel if one is named, or else from Pyodide's distribution, or else through pip.
"""

import sys
import zlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from zipfile import BadZipFile

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from foxfire import FoxfireError
from foxfire_lite.errors import SiteError
from foxfire_lite.files import read_bytes
from foxfire_lite.runtime.cache import note, warn
from foxfire_lite.runtime.distribution import Entry, distribution, on_the_cdn
from foxfire_lite.runtime.download import fetch_from_distribution, fetch_from_index
from foxfire_lite.runtime.package_names import Wanted, parse_names
from foxfire_lite.runtime.pins import PLATFORM, WHEELS, kernel_wheels
from foxfire_lite.runtime.wheels import OWN_PACKAGES, applies, lock_entry, requirements_of, unzipped


@dataclass(frozen=True)
class Package:
    entry: Entry
    data: bytes
    """The file that the entry names, exactly as it was published."""

    @property
    def is_pure(self) -> bool:
        return bool(self.entry["file_name"].endswith("-none-any.whl"))


@dataclass(frozen=True)
class Extras:
    packages: dict[str, Package] = field(default_factory=dict)
    left_out: dict[str, list[str]] = field(default_factory=dict)
    """The packages that could not be fetched, each with the modules that it would have brought."""

    @property
    def files(self) -> dict[str, bytes]:
        return {package.entry["file_name"]: package.data for package in self.packages.values()}

    def entries(self, folder: str) -> dict[str, Entry]:
        """For the site's lock file: these packages, in `folder`, and the rest of the distribution where it is."""
        return on_the_cdn() | {
            name: {**package.entry, "file_name": folder + package.entry["file_name"]}
            for name, package in self.packages.items()
        }


def fetch_extras(names: Iterable[str]) -> Extras:
    """A package that cannot be had whole is left out with a warning, so that the lessons are still published."""
    wanted = {_package_name(package): package for package in parse_names(names) if applies(package.requirement)}
    packages: dict[str, Package] = {}
    failed = []
    for name, package in wanted.items():
        if package.requirement.name in sys.stdlib_module_names and not package.wheel:
            note(f"Notice: {name} is part of Python itself, so there is nothing to add.")
            continue
        try:
            packages = _with_dependencies(name, packages, wanted)
        except FoxfireError as error:
            warn(f"The site is built without {name}. {error}")
            failed.append(name)
    left_out: dict[str, list[str]] = {}
    for name in failed:  # The list grows as it is read.
        if name not in {*packages, *left_out, *_built_in()}:
            entry = distribution().get(name, {"imports": [name.replace("-", "_")], "depends": []})
            left_out[name] = entry["imports"]
            failed += entry["depends"]
    return Extras(packages, left_out)


def _package_name(package: Wanted) -> str:
    """People often give the name that they import, such as `sklearn` for scikit-learn."""
    written = package.requirement.name
    name: str = canonicalize_name(written)
    if package.wheel or name in distribution():
        return name
    return next((other for other, entry in distribution().items() if entry["imports"] == [written]), name)


def _with_dependencies(root: str, chosen: Mapping[str, Package], wanted: Mapping[str, Wanted]) -> dict[str, Package]:
    """`chosen`, with one more package and whatever it needs. A version, once chosen, is not changed."""
    packages = dict(chosen)
    built_in = _built_in()
    needs = [(root, wanted[root].requirement)]
    for name, requirement in needs:  # The list grows as it is read.
        if name.replace("-", "_") in OWN_PACKAGES:
            continue
        if name in built_in:
            _check_version(requirement, built_in[name])
            continue
        more: list[Requirement] = []
        if name not in packages:
            packages[name], more = _fetch(name, wanted.get(name, Wanted(requirement)))
        entry, data = packages[name].entry, packages[name].data
        _check_version(requirement, entry["version"])
        if requirement.extras:
            more += requirements_of(data, requirement.extras)
        more_needs: list[tuple[str, Requirement]] = [(canonicalize_name(needed.name), needed) for needed in more]
        depends = {*entry["depends"], *(other for other, _ in more_needs)} - {name}
        packages[name] = Package({**entry, "depends": sorted(depends)}, data)
        needs += [need for need in more_needs if need not in needs]
    return packages


def _built_in() -> dict[str, str]:
    """The version of each package that every site has."""
    parts = [file.split("-") for file in (*WHEELS, *(path.name for path in kernel_wheels()))]
    return {canonicalize_name(name): version for name, version, *_ in parts}


def _check_version(requirement: Requirement, version: str) -> None:
    if not requirement.specifier.contains(version, prereleases=True):
        raise SiteError(f"It needs {requirement.name}{requirement.specifier}, but the site has version {version}.")


def _fetch(name: str, wanted: Wanted) -> tuple[Package, list[Requirement]]:
    """One package, and what it requires."""
    if wanted.requirement.url:
        raise SiteError(f"It needs {wanted.requirement}. Download that wheel, and name its file too.")
    versions = wanted.requirement.specifier
    entry = distribution().get(name)
    if entry and not wanted.wheel and versions.contains(entry["version"], prereleases=True):
        [path] = fetch_from_distribution({entry["file_name"]: entry["sha256"]})
        return Package(entry, path.read_bytes()), [Requirement(needed) for needed in entry["depends"]]
    path = wanted.wheel or fetch_from_index(f"{name}{versions}")
    if not path.name.endswith(("-none-any.whl", f"-{PLATFORM}.whl")):
        raise SiteError(f"{path.name} is built for another kind of computer. A pure wheel's name ends in none-any.whl.")
    data = read_bytes(path, largest=100_000_000)
    try:
        unzipped(data)  # Reading them checks each one's CRC.
        return Package({**lock_entry(path.name, data), "depends": []}, data), requirements_of(data)
    except (BadZipFile, zlib.error, StopIteration, ValueError, TypeError) as error:
        raise SiteError(f"{path} is damaged, or is not a wheel.") from error
