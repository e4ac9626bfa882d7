"""The site in Chromium: a cold open against stock JupyterLite, the download, a click, and memory over ten matches."""

import gzip
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from foxfire_lite.build import build
from tests.benchmarks.host import hosting
from tests.benchmarks.stock import build_stock, open_stock
from tests.browser import chromium
from tests.browser.harness import TIMEOUT_MS, lesson_url, serving, wait_until_ready
from tests.lessons.samples import code, lessons_from

OPENS = 3
MATCHES = 10
COLD_OPEN_TARGET = 0.45
DOWNLOAD_TARGET_MB = 14.5
GROWTH_TARGET = 1.1
"""The most that memory after the last match may be, as a multiple of that after the second."""

TABLE = "from foxfire import fox\nfrom foxfire_widgets import Table\nTable(fox.new_game(1))"
# Plays both sides, so that no time goes on the computer's pause. Gives the milliseconds from each click to its frame.
PLAY_A_MATCH = """async () => {
    const table = () => document.querySelector(".ff-table");
    async function click(selector) {
        const turn = table().dataset.turn;
        const start = performance.now();
        await new Promise((resolve) => {
            const observer = new MutationObserver(() => {
                if (table().dataset.turn === turn) return;
                observer.disconnect();
                requestAnimationFrame(() => setTimeout(resolve));
            });
            observer.observe(table().closest(".ff-root"), { childList: true, subtree: true });
            table().querySelector(selector).click();
        });
        return performance.now() - start;
    }
    const times = [];
    if ("over" in table().dataset) await click("[data-do=new]");
    while (!("over" in table().dataset)) times.push(await click("[data-move][data-legal]"));
    return times;
}"""
PYTHON_MEMORY = """async () => {
    const python = await foxfirePython;
    const objects = python.runPython("import gc; gc.collect(); len(gc.get_objects())");
    return [python._module.HEAPU8.length, objects];
}"""


def open_ours(page, url):
    page.goto(lesson_url(url, "fox/two-witches"), wait_until="commit")
    page.wait_for_selector(".ff-table button[data-move]", timeout=TIMEOUT_MS)


def cold_open(playwright, folder, open_page):
    """The seconds that it takes in a new browser, and the gzipped megabytes that the server sends.

    The browser has no service worker yet, so both count its installation and any reload that follows.
    """
    with hosting(folder) as host, chromium.launch(playwright) as browser:
        page = browser.new_page()
        start = time.perf_counter()
        open_page(page, host.url)
        seconds = time.perf_counter() - start
    return seconds, sum(len(gzip.compress((folder / name).read_bytes(), 6)) for name, _ in host.sent) / 1e6


def compare_opens(playwright, ours, stock):
    runs = [(cold_open(playwright, ours, open_ours), cold_open(playwright, stock, open_stock)) for _ in range(OPENS)]
    medians = []
    for name, results in zip(("Foxfire, to a live table", "Stock, to a widget"), zip(*runs, strict=True), strict=True):
        seconds, sizes = zip(*results, strict=True)
        medians.append(median(seconds))
        print(
            f"{name}: {median(seconds):.1f} s ({min(seconds):.1f} to {max(seconds):.1f}), {max(sizes):.1f} MB gzipped"
        )
    ratio = medians[0] / medians[1]
    print(f"Cold open: {ratio:.2f} of stock (target: at most {COLD_OPEN_TARGET})")
    download = max(size for (_, size), _ in runs)
    print(f"Download: {download:.2f} MB gzipped (target: at most {DOWNLOAD_TARGET_MB})")
    return ratio <= COLD_OPEN_TARGET and download <= DOWNLOAD_TARGET_MB


def memory(page, tools):
    """What the tab holds once its garbage is collected."""
    wasm, objects = page.workers[0].evaluate(PYTHON_MEMORY)
    page.wait_for_timeout(1000)  # Until the last animation has ended.
    tools.send("HeapProfiler.collectGarbage")
    return {
        "page's JavaScript heap (MB)": tools.send("Runtime.getHeapUsage")["usedSize"] / 1e6,
        "DOM nodes": tools.send("Memory.getDOMCounters")["nodes"],
        "Python's WebAssembly memory (MB)": wasm / 1e6,
        "Python's objects": objects,
    }


def play_matches(playwright, folder):
    with serving(folder) as url, chromium.launch(playwright) as browser:
        page = browser.new_page()
        page.goto(lesson_url(url, "fox/table"))
        wait_until_ready(page)
        page.wait_for_selector(".ff-table")
        tools = page.context.new_cdp_session(page)
        clicks, readings = [], []
        for _ in range(MATCHES):
            clicks += page.evaluate(PLAY_A_MATCH)
            readings.append(memory(page, tools))
    slow = quantiles(clicks, n=20)[-1]
    print(f"Click to redraw: median {median(clicks):.0f} ms, 95% within {slow:.0f} ms ({len(clicks)} clicks)")
    early, late = readings[1], readings[-1]
    print(f"Memory after 2 matches and after {MATCHES} (target: at most {GROWTH_TARGET} times)")
    for name in early:
        print(f"  {name}: {early[name]:,.1f} and {late[name]:,.1f}, {late[name] / early[name]:.2f} times")
    return all(late[name] <= GROWTH_TARGET * early[name] for name in early)


def main():
    with tempfile.TemporaryDirectory() as temporary, sync_playwright() as playwright:
        scratch = Path(temporary)
        build(scratch / "ours")
        build_stock(scratch / "stock")
        lessons_from(scratch / "lessons", {"fox/table.md": code(TABLE)})
        build(scratch / "table", tutorials=scratch / "lessons")
        opens_quickly = compare_opens(playwright, scratch / "ours", scratch / "stock")
        return play_matches(playwright, scratch / "table") and opens_quickly
