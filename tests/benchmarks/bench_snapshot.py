"""What a Pyodide memory snapshot gives the plain pages' worker, and whether the notebooks' kernel can have one."""

import json
import os
import sys
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from foxfire_lite.build import MANIFEST, build
from tests.browser import chromium
from tests.browser.harness import serving

STARTS = 5

FIRST_ANSWER = """async (assets) => {
    const { call } = await import(`${assets}web/python/engine.js`);
    const start = performance.now();
    await call("games.new", { game: "fox", answers: {} });
    return (performance.now() - start) / 1000;
}"""
TAKE_THE_SNAPSHOT_OUT = """async (address) => {
    let kept;
    while (!(kept = await caches.match(address))) await new Promise((resolve) => setTimeout(resolve, 50));
    const memory = await kept.blob();
    const packed = await new Response(memory.stream().pipeThrough(new CompressionStream("gzip"))).blob();
    for (const name of await caches.keys()) await (await caches.open(name)).delete(address);
    return [memory.size / 1e6, packed.size / 1e6];
}"""
KERNEL = """async ({ runtime, packages }) => {
    const { loadPyodide } = await import(`${runtime}pyodide.mjs`);
    const python = await loadPyodide({
        lockFileURL: `${packages}pyodide-lock.json`,
        packages: ["micropip", "piplite", "ipykernel", "foxfire-widgets"],
        _makeSnapshot: true,
    });
    python.runPython("import piplite, pyodide_kernel, anywidget");
    try {
        return `${python.makeMemorySnapshot().length / 1e6} MB`;
    } catch (error) {
        return `refused by Pyodide (${error.message})`;
    }
}"""


def measure(site, starts):
    with serving(site) as url, sync_playwright() as playwright, chromium.launch(playwright) as browser:
        folders = {name: url + path for name, path in json.loads((site / MANIFEST).read_bytes()).items()}
        page = browser.new_page()

        def visit():
            page.goto(f"{url}offline/index.html")
            return page.evaluate(FIRST_ANSWER, folders["assets"])

        visit()  # From here on, every file is in the browser.
        with_it, without = [], []
        for _ in range(starts):
            size, gzipped = page.evaluate(TAKE_THE_SNAPSHOT_OUT, f"{folders['engine']}memory")
            without.append(visit())
            page.wait_for_timeout(1000)  # It is stored in the background.
            with_it.append(visit())
        print(f"A later visit's first answer from the engine, median of {starts}:")
        print(f"  without the snapshot {median(without):.2f} s, with it {median(with_it):.2f} s")
        print(f"  ratio {median(with_it) / median(without):.2f}")
        print(f"The snapshot is {size:.1f} MB on the device. To ship it would add {gzipped:.1f} MB, gzipped.")
        page.goto(url + MANIFEST)  # A plain page allows WebAssembly only in a worker.
        print(f"A snapshot of the notebooks' kernel: {page.evaluate(KERNEL, folders)}")


def main(starts=STARTS):
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(os.environ.get("FOXFIRE_SITE") or Path(scratch, "site"))
        if not (site / MANIFEST).exists():
            build(site)
        measure(site, starts)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
