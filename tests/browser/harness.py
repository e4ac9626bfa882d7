"""What the browser tests and the benchmarks share."""

import json
from contextlib import contextmanager
from threading import Thread
from urllib.parse import urlsplit

from foxfire_lite.build import MANIFEST
from foxfire_lite.server import SiteServer

TIMEOUT_MS = 180_000
"""Long enough for Python to start on a slow, busy machine."""
BLANK = '<!doctype html><link rel="icon" href="data:,">'
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


@contextmanager
def serving(folder, prefix="/some/class/"):
    """Serve a folder under a sub-path, and give its address."""
    with running(SiteServer(folder, prefix=prefix)) as server:
        yield server.url


@contextmanager
def running(server):
    with server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def hashed_folders(site, url=""):
    """The site's hashed folders by kind: their addresses if the site's is given, or else their paths."""
    return {kind: url + path for kind, path in json.loads((site / MANIFEST).read_bytes()).items()}


def watch(context):
    """A list that collects a browser context's console errors, uncaught exceptions and requests to other hosts."""
    problems = []

    def on_console(message):
        if message.type == "error":
            problems.append(f"{message.text} ({message.location.get('url')})")

    def on_request(request):
        url = urlsplit(request.url)
        if url.scheme in ("http", "https") and url.hostname != "127.0.0.1":
            problems.append(f"A request left the site: {request.url}")

    context.on("console", on_console)
    context.on("weberror", lambda error: problems.append(f"Uncaught: {error.error}\n{error.error.stack}"))
    context.on("request", on_request)
    return problems


def lesson_url(site_url, key):
    """`key` is such as `fox/two-witches`, or `fox/monarch#its-name` for one question."""
    key, mark, anchor = key.partition("#")
    return f"{site_url}jupyter/notebooks/index.html?path={key}.ipynb{mark}{anchor}"


def wait_until_ready(page):
    """Wait until a notebook page has run the cells that run by themselves."""
    bar = page.wait_for_selector("#ff-bar:not([data-state=starting])", timeout=TIMEOUT_MS)
    assert bar.get_attribute("data-state") == "ready", page.inner_text("#ff-problem")


class Pyodide:
    """The site's own Python, with Foxfire loaded, in a page without Jupyter."""

    def __init__(self, page, site, site_url):
        self.page = page
        # The site's own pages allow WebAssembly only in a worker.
        page.route(f"{site_url}blank", lambda route: route.fulfill(content_type="text/html", body=BLANK))
        page.goto(f"{site_url}blank")
        page.evaluate(
            """async (folders) => {
                const { startPython } = await import(`${folders.assets}web/python/python.js`);
                window.python = await startPython(folders, ["foxfire-widgets"], () => {});
            }""",
            hashed_folders(site, site_url),
        )

    def __call__(self, code, **names):
        """The value of the code's last expression, in a fresh namespace that holds `names`. Both go as JSON."""
        wrapped = (
            "import json, pyodide.code\n"
            f"json.dumps(pyodide.code.eval_code({code!r}, json.loads({json.dumps(names)!r})))"
        )
        return json.loads(self.page.evaluate("(code) => python.runPython(code)", wrapped))
