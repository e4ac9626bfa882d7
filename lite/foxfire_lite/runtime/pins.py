"""The versions that work together."""

import tomllib
from importlib import metadata
from pathlib import Path

from foxfire_lite.errors import SiteError

PINS = tomllib.loads(Path(__file__).with_name("pins.toml").read_text(encoding="utf-8"))
PYODIDE_VERSION: str = PINS["pyodide"]["version"]
PYODIDE_INFO: dict[str, str] = PINS["pyodide"]["info"]
PYTHON_VERSION = PYODIDE_INFO["python"].rpartition(".")[0]
PLATFORM = f"pyemscripten_{PYODIDE_INFO['abi_version']}_{PYODIDE_INFO['arch']}"
CORE: dict[str, str] = PINS["core"]
DISTRIBUTION: dict[str, str] = PINS["distribution"]
LIBRARY = "python_stdlib.zip"
WHEELS: dict[str, str] = PINS["wheels"]

# The lab extensions of the site, by the distribution that brings each.
EXTENSIONS = {
    "jupyterlite-pyodide-kernel": "@jupyterlite/pyodide-kernel-extension",
    "jupyterlab_widgets": "@jupyter-widgets/jupyterlab-manager",
    "anywidget": "anywidget",
}


def extension_folder(distribution: str) -> Path:
    """Where a lab extension is installed. It must be the same version as its Python half in the browser."""
    installed = metadata.distribution(distribution)
    for name, version, *_ in (wheel.split("-") for wheel in WHEELS):
        if name == distribution and version != installed.version:
            raise SiteError(
                f"The site needs {name} {version}, not {installed.version}. "
                f"Run: python -m pip install {name}=={version}"
            )
    for file in installed.files or ():
        if file.as_posix().endswith(f"labextensions/{EXTENSIONS[distribution]}/package.json"):
            return Path(str(file.locate())).resolve().parent
    raise SiteError(f"{distribution} is installed without its lab extension. Reinstall it with pip.")


def kernel_wheels() -> list[Path]:
    """The wheels that come with the kernel's extension, less its stand-in for ipywidgets 7."""
    folder = extension_folder("jupyterlite-pyodide-kernel") / "static" / "pypi"
    return sorted(path for path in folder.glob("*.whl") if not path.name.startswith("widgetsnbextension-3"))
