"""Reading the packages that a teacher names, on the command line or in a file."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import InvalidWheelFilename, parse_wheel_filename

from foxfire_lite.errors import SiteError
from foxfire_lite.files import read_text

# A comma or a space before a name. The others belong to one package, as in `numpy >=2, <3` or `rich[a, b]`.
_BETWEEN_NAMES = re.compile(r"(?<![<>=~!\s])[,\s]+(?=[A-Za-z])(?![^\[]*\])")


@dataclass(frozen=True)
class Wanted:
    requirement: Requirement
    wheel: Path | None = None
    """The teacher's own file, if one was named."""


def parse_names(texts: Iterable[str], folder: Path = Path()) -> list[Wanted]:
    """Each text is the path of a wheel from `folder`, or some names, each with or without a version."""
    wanted = []
    for text in (text.strip().strip(",") for text in texts):
        if "://" in text:
            raise SiteError(f"{text!r} is an address. Download the wheel, and name its file.")
        if text.endswith(".whl"):
            wanted.append(_wheel(folder / text))
        elif text:
            wanted += map(_name, [text] if ";" in text else _BETWEEN_NAMES.split(text))
    return wanted


def read_names(path: Path) -> list[str]:
    """The packages in a file such as packages.txt, in which `#` starts a comment."""
    names = []
    for number, line in enumerate(read_text(path, largest=100_000).splitlines(), start=1):
        try:
            wanted = parse_names([line.partition("#")[0]], path.parent)
        except SiteError as error:
            raise SiteError(f"{path}, line {number}: {error}") from error
        names += [str(package.wheel or package.requirement) for package in wanted]
    return names


def _name(text: str) -> Wanted:
    advice = "Write a name such as numpy or humanize==4.9.0, or the path of a .whl file."
    try:
        requirement = Requirement(text)
    except InvalidRequirement as error:
        raise SiteError(f"{text!r} is not the name of a package. {advice}") from error
    if requirement.url or requirement.name.endswith((".txt", ".gz", ".zip", ".py")):
        raise SiteError(f"{text!r} is not the name of a package. {advice} A list goes after --packages-file.")
    return Wanted(requirement)


def _wheel(path: Path) -> Wanted:
    try:
        name, version, *_ = parse_wheel_filename(path.name)
    except InvalidWheelFilename as error:
        raise SiteError(f"{path} is not named as a wheel is, such as cards-1.0-py3-none-any.whl.") from error
    return Wanted(Requirement(f"{name}=={version}"), path)
