"""axe-core's verdict on a page. `npm install` fetches it, as `make test` does."""

import os
from pathlib import Path

import pytest

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
_RUN = """async (within) => {
    for (const animation of document.getAnimations()) animation.cancel();
    const { violations } = await axe.run(within ?? document, { preload: false, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary.split("\\n")[1].trim()}`)
        .slice(0, 5));
}"""


def serious_faults(page, within=None, schemes=("light", "dark")):
    """What axe-core calls serious or critical, in each colour scheme. `within` is a selector."""
    if not AXE.is_file():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("This test needs axe-core: run `npm install`.")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8") + ";0")
    faults = []
    for scheme in schemes:
        page.emulate_media(color_scheme=scheme)
        faults += [f"{scheme}: {fault}" for fault in page.evaluate(_RUN, within)]
    return faults


def check_access(page, within=None, schemes=("light", "dark")):
    faults = serious_faults(page, within, schemes)
    assert not faults, "\n".join([page.url, *faults])
