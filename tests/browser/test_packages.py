"""Packages in a notebook: those that the site was built with, those that a learner installs, and the missing."""

import json

import pytest
from playwright.sync_api import expect

from foxfire_lite.files import sha256, write_tree
from tests.browser.flaky_server import FlakyServer
from tests.browser.harness import lesson_url, running, wait_until_ready
from tests.distribution import wheel

pytestmark = pytest.mark.slow

USE_INDEX = """import js, micropip
index = js.location.href.partition("jupyter/")[0] + "index/{package_name}.json"
micropip.package_index.DEFAULT_INDEX_URLS[:] = [index]
micropip.set_index_urls(index)"""
"""Puts a folder of the site in the place of the public index."""


class Notebook:
    def __init__(self, page, server):
        self.page, self.server, self.asked = page, server, []
        page.context.on("request", lambda request: self.asked.append(request.url.rpartition("/")[2]))
        page.goto(lesson_url(server.url, "fox/two-witches"))
        wait_until_ready(page)

    def run(self, code):
        """Run some code in the first cell, and give what it shows."""
        cell = self.page.locator(".jp-CodeCell").first
        prompt = cell.locator(".jp-InputPrompt")
        before = prompt.inner_text()
        cell.locator(".cm-content").click()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(code)
        self.page.keyboard.press("ControlOrMeta+Enter")
        expect(prompt).not_to_have_text(before)
        expect(prompt).not_to_contain_text("*")
        return "".join(cell.locator(".jp-OutputArea-output").all_inner_texts()).strip()

    def wheels(self):
        """The packages that were asked for since the last call."""
        names = {name.partition("-")[0] for name in self.asked if name.endswith(".whl")}
        self.asked.clear()
        return names

    def forgive_failed_downloads(self):
        self.page.problems[:] = [problem for problem in self.page.problems if "A request left" in problem]


@pytest.fixture
def notebook(page, numpy_site):
    with running(FlakyServer(numpy_site)) as server:
        yield Notebook(page, server)


def test_packages_load_on_first_import_even_from_a_module(notebook):
    assert not notebook.wheels() & {"numpy", "mock_deck", "mock_suits"}
    assert notebook.run("import mock_deck\nmock_deck.CARDS") == "33"
    assert notebook.wheels() == {"mock_deck", "mock_suits"}

    helper = "import numpy\\ndef solve(): return numpy.linalg.solve([[2, 0], [0, 4]], [6, 20]).tolist()"
    notebook.run(f"import sys\nsys.path.append('/tmp')\nwith open('/tmp/helper.py', 'w') as f: f.write('{helper}')")
    notebook.server.is_down = True
    assert "wasm32.whl did not arrive whole. Check the connection" in notebook.run("import helper")
    notebook.forgive_failed_downloads()
    notebook.server.is_down = False
    assert notebook.run("import helper\nhelper.solve()") == "[3.0, 5.0]"
    assert notebook.wheels() == {"numpy"}
    assert notebook.run("import numpy as np\nlen(np.random.default_rng(0).permutation(33))") == "33"
    assert notebook.wheels() == set()


def test_a_missing_module_says_how_to_get_it_and_that_works(notebook, numpy_site):
    notebook.wheels()
    assert "%pip install scikit-learn" in notebook.run("import sklearn")
    assert "put helpr.py beside this notebook" in notebook.run("import helpr")
    assert "cannot work in a browser" in notebook.run("import tkinter")
    assert "%pip install mock-dice-kit" in notebook.run("import mock_dice")
    assert notebook.wheels() == set()
    shown = notebook.run("%pip install mock-dice-kit\nimport mock_dice\nprint(mock_dice.SIDES, 'sides')")
    assert "Installed mock-dice-kit 1.0" in shown
    assert "6 sides" in shown
    assert notebook.run("pip install foxfire") == "Already installed."
    assert "numpy==2.6.0" in notebook.run("%pip list")
    assert "pip can do" in notebook.run("%pip uninstall numpy")

    [(file, data)] = wheel("mock-score", "import numpy\nTOTAL = int(numpy.arange(7).sum())", ["numpy"]).items()
    release = {"filename": file, "url": f"{notebook.server.url}index/{file}", "digests": {"sha256": sha256(data)}}
    listing = {"info": {"name": "mock-score"}, "releases": {"1.0": [release]}}
    write_tree(numpy_site / "index", {file: data, "mock-score.json": json.dumps(listing).encode()})
    assert notebook.run(USE_INDEX) == ""
    assert "Installed mock-score 1.0, numpy 2.6.0" in notebook.run("!pip install -q -U mock-score")
    assert notebook.run("import mock_score\nmock_score.TOTAL") == "21"

    [(file, data)] = wheel("mine", "NAME = 'Mine'").items()
    notebook.run(f"from pathlib import Path\nPath('{file}').write_bytes(bytes.fromhex('{data.hex()}'))")
    assert "Installed mine 1.0" in notebook.run(f"%pip install {file}")

    assert notebook.run("%pip install nosuch").startswith("Could not install nosuch. Check its spelling")
    assert "could not be downloaded" in notebook.run("%pip install sympy")  # The mirror lacks it.
    notebook.forgive_failed_downloads()


def test_everyday_work_needs_no_more_downloads_and_the_rest_of_python_is_still_there(notebook):
    assert not notebook.wheels() & {"more_standard_library", "more_ipython", "more_pygments", "prompt_toolkit"}
    everyday = {
        "import csv, doctest, gzip, tomllib, unittest, xml.etree.ElementTree\n'é'.encode('cp1252')": r"b'\xe9'",
        "import foxfire\nfoxfire.load??": "def load(",
        "help(len)": "Return the number of items",
        "%timeit -n1 -r1 1 + 1": "per loop",
        "def half(n): return n / 0\nhalf(1)": "ZeroDivisionError",
    }
    for code, shown in everyday.items():
        assert shown in notebook.run(code)
    assert notebook.wheels() == set()
    assert notebook.run("'é'.encode('cp850')") == r"b'\x82'"
    assert notebook.wheels() == {"more_standard_library"}
    rare = "import multiprocessing, xmlrpc.client\nfrom email.mime.text import MIMEText\nMIMEText('a')['Content-Type']"
    assert "text/plain" in notebook.run(rare)
    assert notebook.run("from IPython.display import Code\nCode('int x;', language='c')") == "int x;"
    assert notebook.run("from IPython.terminal.debugger import TerminalPdb\nTerminalPdb.__name__") == "'TerminalPdb'"
    assert notebook.wheels() == {"more_pygments", "more_ipython", "prompt_toolkit", "wcwidth"}
