"""An answer page in a new browser, against stock JupyterLite reaching a trivial widget: directly, and on a slow link.

Every time runs from the start of the navigation. The answer page is that of the two Witches, at a phone's size.
"""

import os
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from foxfire_lite.build import build
from tests.benchmarks.host import Link, hosting
from tests.benchmarks.stock import build_stock, open_stock
from tests.browser import chromium
from tests.browser.harness import PHONE, TIMEOUT_MS
from tests.pages import QUESTIONS, answer_path

SLOW_LINK = Link(bits_per_second=10e6, round_trip=0.04)
TARGETS = {"readable": 0.03, "steps": 0.03, "live": 0.15}
SLOW_TARGETS = TARGETS | {"live": 0.22}
LABELS = {"readable": "The answer is readable", "steps": "The board has stepped", "live": "The engine has answered"}
MOST_BYTES = 150_000
MOST_LIVE_BYTES = 5_500_000
SETTLE_MS = 1000
"""A browser that has just been launched is still busy with itself."""

# Plays the lesson's first move as soon as it can, and then one that only the engine can answer.
VISIT = """
const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
const found = (selector) => new Promise((resolve) => {
    const observer = new MutationObserver(look);
    function look() {
        const element = document.querySelector(selector);
        if (!element) return;
        observer.disconnect();
        resolve(element);
    }
    observer.observe(document, { childList: true, subtree: true });
    look();
});
const readable = new Promise((resolve) => new PerformanceObserver((list) => {
    const [paint] = list.getEntriesByName("first-contentful-paint");
    if (paint) found("#answer").then(() => resolve(paint.startTime));
}).observe({ type: "paint", buffered: true }));
window.visit = (async () => {
    (await found("[data-kind=table] [data-move='9B']")).click();
    const offTheLine = await found("[data-kind=table] [data-move='2M']");
    await painted();
    const steps = performance.now();
    offTheLine.click();
    await found("[data-kind=table] [data-rule=FOX-WINNER]");
    await painted();
    return { readable: await readable, steps, live: performance.now() };
})();
"""


def visit(context, host):
    """The seconds to each stage, and the bytes that were sent."""
    host.sent.clear()
    page = context.new_page()
    page.add_init_script(VISIT)
    page.wait_for_timeout(SETTLE_MS)
    page.goto(host.url + answer_path("fox/two-witches"), wait_until="commit")
    times = page.evaluate("visit")
    page.wait_for_timeout(SETTLE_MS)  # Until the browser has stored what it was sent.
    page.close()
    return {stage: time / 1000 for stage, time in times.items()} | {"bytes": sum(size for _, size in host.sent)}


def two_visits(playwright, host):
    with chromium.launch(playwright) as browser:
        context = browser.new_context(**PHONE)
        return visit(context, host), visit(context, host)


def visit_stock(playwright, host):
    host.sent.clear()
    with chromium.launch(playwright) as browser:
        page = browser.new_page()
        page.wait_for_timeout(SETTLE_MS)
        open_stock(page, host.url)
        return {"seconds": page.evaluate("performance.now()") / 1000, "bytes": sum(size for _, size in host.sent)}


def spread(visits, name):
    values = [figures[name] for figures in visits]
    return f"{median(values):.2f} s ({min(values):.2f} to {max(values):.2f})"


def compare(playwright, ours, stock, link, runs):
    """Print the figures for one link, and return whether they meet the targets."""
    with hosting(ours, link) as our_host, hosting(stock, link) as stock_host:
        results = [(*two_visits(playwright, our_host), visit_stock(playwright, stock_host)) for _ in range(runs)]
    first, second, yardstick = zip(*results, strict=True)
    print(f"  Stock, to a widget: {spread(yardstick, 'seconds')}, {yardstick[0]['bytes'] / 1e6:.1f} MB")
    ratios, targets = {}, SLOW_TARGETS if link else TARGETS
    for stage, target in targets.items():
        ratios[stage] = median(figures[stage] for figures in first) / median(
            figures["seconds"] for figures in yardstick
        )
        print(f"  {LABELS[stage]}: {spread(first, stage)}, {ratios[stage]:.3f} of stock (target: at most {target})")
    again = max(figures["bytes"] for figures in second)
    sent = max(figures["bytes"] for figures in first)
    print(f"  Sent by then: {sent / 1e6:.2f} MB (target: at most {MOST_LIVE_BYTES / 1e6})")
    print(f"  A second visit: the engine has answered in {spread(second, 'live')}, {again} bytes sent (target: 0)")
    return again == 0 and sent <= MOST_LIVE_BYTES and all(ratios[stage] <= most for stage, most in targets.items())


def weigh(playwright, ours):
    """What the browser is sent for the usual answer page, and for each game's largest, until its tables are drawn."""
    by_size = sorted(QUESTIONS, key=lambda key: (ours / answer_path(key)).stat().st_size)
    sizes = []
    with hosting(ours) as host, chromium.launch(playwright) as browser:
        for key in dict.fromkeys(["fox/two-witches", *{key.partition("/")[0]: key for key in by_size}.values()]):
            host.sent.clear()
            page = browser.new_page(**PHONE)
            page.goto(host.url + answer_path(key), wait_until="networkidle", timeout=TIMEOUT_MS)
            sizes.append(sum(size for _, size in host.sent))
            print(f"  {key}: {sizes[-1] / 1000:.0f} KB")
    return max(sizes) <= MOST_BYTES


def main(runs=3, slow_runs=3):
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        ours, stock = Path(os.environ.get("FOXFIRE_SITE") or Path(scratch, "ours")), Path(scratch, "stock")
        if not ours.exists():
            build(ours)
        build_stock(stock)
        print(f"Answer pages before Python, gzipped (target: at most {MOST_BYTES // 1000} KB)")
        is_light = weigh(playwright, ours)
        print(f"Directly, median of {runs}")
        is_quick = compare(playwright, ours, stock, None, runs)
        print(f"At 10 Mbit/s and 40 ms, median of {slow_runs}")
        is_quick_when_slow = compare(playwright, ours, stock, SLOW_LINK, slow_runs)
        return is_light and is_quick and is_quick_when_slow
