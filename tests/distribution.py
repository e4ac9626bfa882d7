"""A stand-in for Pyodide's distribution, on this machine: the real NumPy, and some small pure packages."""

import os
from contextlib import contextmanager
from unittest.mock import patch

from foxfire_lite.build import build
from foxfire_lite.files import sha256, write_tree
from foxfire_lite.runtime import download
from foxfire_lite.runtime.distribution import distribution
from foxfire_lite.runtime.wheels import lock_entry, zipped
from tests.browser.harness import serving

NUMPY = "numpy==2.6.0"
NUMPY_SHA256 = "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc"


def wheel(name, source="", requires=(), version="1.0", module=None):
    """The file of a pure package with one module, by its name."""
    fields = ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {version}"]
    stem = f"{name.replace('-', '_')}-{version}"
    files = {
        f"{module or name.replace('-', '_')}/__init__.py": source,
        f"{stem}.dist-info/METADATA": "\n".join(fields + [f"Requires-Dist: {needed}" for needed in requires]),
        f"{stem}.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        f"{stem}.dist-info/RECORD": "",
    }
    return {f"{stem}-py3-none-any.whl": zipped({path: text.encode() for path, text in files.items()})}


PURE = {
    **wheel("mock-deck", "from mock_suits import SUITS\nCARDS = 11 * len(SUITS)", ["mock_suits", "traitlets"]),
    **wheel("mock-suits", "SUITS = ('Bells', 'Keys', 'Moons')"),
    **wheel("mock-dice-kit", "SIDES = 6", module="mock_dice"),
}


def numpy_wheel():
    path = download.fetch_from_index(NUMPY)
    assert sha256(path.read_bytes()) == NUMPY_SHA256
    return {path.name: path.read_bytes()}


@contextmanager
def mock_distribution(folder, wheels):
    """Add these wheels to the real lock file's list, and serve them from `folder` in place of the CDN.

    A site that is built meanwhile looks for the rest of the distribution in its own folder `mirror`.
    """
    write_tree(folder, wheels)
    entries = {entry["name"]: entry for entry in (lock_entry(name, data) for name, data in wheels.items())}
    with (
        patch.dict(distribution(), entries),
        serving(folder) as url,
        patch.dict(os.environ, FOXFIRE_PYODIDE_URL=url, no_proxy=f"127.0.0.1,{os.environ.get('no_proxy', '')}"),
        patch.object(download, "PYODIDE_CDN", "../../mirror/"),
    ):
        yield


def build_with_numpy(site, **options):
    """Build a site with NumPy and mock-deck, and with `build`'s options. mock-dice-kit is left for `%pip install`."""
    with mock_distribution(site.with_name("distribution"), PURE | numpy_wheel()):
        build(site, packages=["numpy", "mock-deck"], **options)
    write_tree(site / "mirror", PURE)
