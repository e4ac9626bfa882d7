"""The wandering harness passes a page that keeps its work, and fails each kind of page that does not."""

import pytest

from tests.browser.harness import BLANK, serving
from tests.browser.wandering import PageOfWork, discard_tab, reload, reload_before_python, wander

COUNTER = """<main><button>0</button></main><script>
const button = document.querySelector("button");
const storage = %(storage)s;
button.inert = %(waits)s;
button.onclick = () => (storage.count = ++button.textContent);
document.documentElement.dataset.engine = "starting";
new Worker("engine-worker.js").onmessage = () => {
    button.textContent = storage.count ?? 0;
    button.inert = false;
    document.documentElement.dataset.engine = "ready";
};
</script>"""


class Counter(PageOfWork):
    """A button that counts its clicks, and shows the kept count once its worker has started."""

    def __init__(self, url, storage="localStorage", waits="true"):
        self.url = url
        self.html = BLANK + COUNTER % {"storage": storage, "waits": waits}

    def open(self, page):
        page.goto(self.url)

    def act(self, page, random):
        page.click("button")

    def settle(self, page):
        page.wait_for_selector("html[data-engine=ready]")

    def work(self, page):
        return page.inner_text("button")


@pytest.fixture
def counter(tmp_path):
    (tmp_path / "engine-worker.js").write_text("postMessage('ready')")
    with serving(tmp_path) as url:

        def counter(**faults):
            subject = Counter(url, **faults)
            (tmp_path / "index.html").write_text(subject.html)
            return subject

        yield counter


def test_a_page_that_keeps_its_work_passes(page, counter):
    wander(page, counter(), seed=1)


@pytest.mark.parametrize(
    ("fault", "interruption", "message"),
    [
        ({"storage": "{}"}, reload, "after a reload"),
        ({"storage": "sessionStorage"}, discard_tab, "after a discarded tab"),
        ({"waits": "false"}, reload_before_python, "before Python started"),
    ],
)
def test_a_page_that_loses_its_work_fails(page, counter, fault, interruption, message):
    with pytest.raises(AssertionError, match=message):
        wander(page, counter(**fault), seed=1, interruptions=[interruption])
