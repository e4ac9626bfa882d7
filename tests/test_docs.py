"""The code in the manual runs as written, and its links and paths lead somewhere."""

import doctest
import re
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = {path: path.read_text(encoding="utf-8") for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}
SOURCE_FOLDERS = ("engine/", "widgets/", "lite/", "tests/", "examples/", "tutorials/")
SOURCES = [path for folder in SOURCE_FOLDERS for path in (ROOT / folder, *(ROOT / folder).rglob("*"))]
JAR_IN_A_FORK = {"engine/foxfire/jar/", "widgets/foxfire_widgets/boards/jar/", "tutorials/jar/"}
"""Where the manual tells its reader to copy the example game."""


@pytest.mark.parametrize("path", [path for path in PAGES if ">>> " in PAGES[path]], ids=lambda path: path.name)
def test_the_examples_run_as_written(path, monkeypatch, own_games):
    monkeypatch.chdir(ROOT)
    for name in [name for name in sys.modules if name.startswith("examples")]:
        monkeypatch.delitem(sys.modules, name)
    text = re.sub(r"^```$", "", PAGES[path], flags=re.MULTILINE)
    test = doctest.DocTestParser().get_doctest(text, {}, path.name, str(path), 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE).run(test)
    assert (failed, attempted > 0) == (0, True)


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_to_files_and_headings(path):
    prose = re.sub(r"(`+).*?\1", "", PAGES[path], flags=re.DOTALL)
    for name, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", prose):
        target = (path.parent / name).resolve() if name else path
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", PAGES[target], flags=re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in headings]


def named_paths(page):
    """The source files and folders that a page names in code spans, such as `core/state.py` or `tests/lite/`."""
    spans = re.findall(r"`(\w[\w./-]*)`", PAGES[page])
    return {span for span in spans if span.endswith(".py") or span.startswith(SOURCE_FOLDERS)}


@pytest.mark.parametrize("page", [page for page in PAGES if named_paths(page)], ids=lambda page: page.name)
def test_the_paths_that_a_page_names_exist(page):
    # A page may give a path from some folder that it has named, so only the end has to match.
    known = [f"/{path.relative_to(ROOT).as_posix()}" for path in SOURCES]
    missing = {name for name in named_paths(page) if not any(path.endswith(f"/{name.strip('/')}") for path in known)}
    assert missing - JAR_IN_A_FORK == set()


def test_the_pages_that_the_code_cites_exist():
    texts = [path.read_text(encoding="utf-8") for path in SOURCES if path.suffix in (".py", ".js", ".toml", ".md")]
    cited = {name for text in texts for name in re.findall(r"(?<![\w/])docs/[\w-]+\.md", text)}
    assert cited
    assert {name for name in cited if not (ROOT / name).exists()} == set()


def test_the_readme_lists_every_page():
    listed = set(re.findall(r"\(docs/([\w-]+\.md)\)", PAGES[ROOT / "README.md"]))
    assert listed == {page.name for page in ROOT.glob("docs/*.md")}
