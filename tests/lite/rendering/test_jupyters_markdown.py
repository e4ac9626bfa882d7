"""A lesson's page shows what Jupyter would, and nothing that can run."""

from base64 import b64encode

import pytest
from bs4 import BeautifulSoup
from IPython.display import HTML, SVG, Image, Javascript, Markdown, Math

from foxfire_lite.files import write_tree
from foxfire_lite.lessons.notebooks import learner_notebook
from foxfire_lite.lessons.running import Result
from foxfire_lite.lessons.warnings import warnings_about
from foxfire_lite.pages.guides import guides
from foxfire_lite.rendering.outputs import exhibits_of
from foxfire_lite.rendering.prose import Glossary, block_html, inline_html, plain_text
from foxfire_lite.rendering.site import Site
from tests.lessons.samples import SAVED, code, lessons_from, saved

HAT = (SAVED / "hat.png").read_bytes()
HAT_ADDRESS = f"data:image/png;base64,{b64encode(HAT).decode()}"


def soup(html):
    return BeautifulSoup(html, "html.parser")


def page_of(lesson, *others):
    pages = guides.pages(Site([lesson, *others], {"assets": "assets/", "boards": "boards/"}, None))
    return soup(pages[f"guides/{lesson.key}/index.html"]).main


def test_formulas_are_typeset():
    chance, product, law = page_of(saved("math.ipynb")).select("math")
    assert [fraction.text for fraction in chance.select("mfrac")] == ["1032", "931"]
    assert product.text == "2\u22173\u22174"
    assert (law["display"], len(law.select("mfrac[linethickness='0']"))) == ("block", 3)


@pytest.mark.parametrize(
    "source",
    [
        "**$a_1 < b_1$**",
        "| x |\n|---|\n| $|a|$ |",
        "So\n$$\na\n=\n- b\n$$\nholds.",
        "> $$a\n> + b$$",
        "\\begin{align}a &= 1 \\\\ b &= 2\\end{align}",
        "$$\\begin{aligned}a &= \\mbox{one}\\end{aligned}$$",
        "\\\\(a\\\\)",
        "<center>$a$</center>",
        "![$b$](data:image/png;base64,) `$b$` $a$",
    ],
)
def test_a_formula_is_found_wherever_jupyter_finds_it(source):
    html = soup(block_html(source))
    [formula] = html.select("math")
    assert formula.text.startswith(("a", "|a|")) and ">" not in formula.text
    assert not html.select("code math, em, li, h1")


@pytest.mark.parametrize("source", ["It is $5 or $10.", "a $ b\n\nc $ d", "```\n$a$\n```", "    $a$", r"\$a\$"])
def test_money_and_code_are_not_formulas(source):
    assert soup(block_html(source)).text.count("$") == 2


@pytest.mark.parametrize(
    ("source", "words", "formulas"),
    [
        (r"It is $5 or $10. The chance is $\frac{1}{3}$.", "It is $5 or $10. The chance is .", ["13"]),
        ("Pay $5 ($x$ times), $1,000.50 or $ y $.", "Pay $5 ( times), $1,000.50 or .", ["x", "y"]),
        ("**$5** for **$x$**", "$5 for", ["x"]),
        ("$5 $x$", "$5", ["x"]),
        ("5$ or 10$, $ 5 or $ 10", "5$ or 10$, $ 5 or $ 10", []),
        (r"\\$5 or \\$x", "$5 or $x", []),
        ("$5$ or $2 + 2 $ or $ 3 x $ or 10$^2$", "or  or  or 10", ["5", "2+2", "3x", "2"]),
    ],
)
def test_money_beside_a_formula_stays_money(source, words, formulas):
    html = soup(block_html(source))
    assert [formula.extract().text for formula in html.select("math")] == formulas
    assert html.text.strip() == words


def test_money_is_escaped_for_jupyter_and_read_back_the_same(tmp_path):
    [lesson] = lessons_from(tmp_path, {"a.md": "$5 or $10, `$1` and $2x$"})
    [cell] = learner_notebook(lesson, [lesson])["cells"]
    assert cell["source"] == r"\\$5 or \\$10, `$1` and $2x$"
    assert block_html(cell["source"]) == block_html(lesson.cells[0].source)


def test_a_formula_in_a_summary_keeps_its_signs():
    assert plain_text("*So* $2*3*4$ ways") == "So 2*3*4 ways"


def test_html_is_shown_and_nothing_is_asked_of_another_site():
    page = page_of(saved("colab-badge.ipynb"))
    assert (page.h1.text, page.text.count("Week 1")) == ("Week 1: the Witch", 1)
    assert page.select_one(".prose br + b").text == "follow suit"
    assert page.select_one("details:not([open])").text == "AnswerSouth wins."
    assert page.select_one("a[href='https://example.org/week1.ipynb']").contents == ["Open In Colab"]


def test_what_one_cell_leaves_open_does_not_take_in_the_next():
    assert soup(Glossary({}).render("<details>a", "b").html).details.text.strip() == "a"


def test_bare_links_and_tick_boxes():
    html = soup(block_html("- [x] Read game.py at https://example.org/a_b_"))
    assert html.input.has_attr("checked")
    assert [link["href"][:21] for link in html.select("a")] == ["https://example.org/a"]


@pytest.mark.parametrize(
    "source",
    [
        "<script>alert(1)</script>",
        "<img src=x onerror=alert(1)>",
        "<img alt='<script>alert(1)</script>'> <p title='<img alt=' lang='><script>'>",
        "[a](javascript:alert(1)) <a href=' JaVa\tScript:alert(1)'>b</a>",
        "[a](data:text/html,alert(1))",
        "<svg onload=alert(1)><a xlink:href='javascript:alert(1)'><text>a</text></a></svg>",
        "A <iframe srcdoc='<script>alert(1)</script>'></iframe>",
        "<form action='javascript:alert(1)'><button formaction='javascript:alert(1)'>a</button></form>",
        "<p style='background: url(https://example.org/alert)' data-exhibit='alert'>a</p>",
        "<meta http-equiv=refresh content='0;url=https://example.org/alert'>",
        r"$\text{<img src=x onerror=alert(1)>}$ $\href{javascript:alert(1)}{a}$",
    ],
)
def test_no_script_reaches_a_page(source):
    shown = [exhibit.value or "" for exhibit in exhibits_of(Result(None, (HTML(source), Markdown(source)), ""))]
    for html in (block_html(source), inline_html(source), Glossary({}).render(source).html, *shown):
        for tag in soup(html).select("*"):
            assert tag.name not in ("script", "iframe", "form", "meta") and "alert" not in str(tag.attrs)


def test_a_lessons_id_cannot_take_the_place_of_the_pages_own(tmp_path):
    page = page_of(*lessons_from(tmp_path, {"a.md": "# T\n\n## exhibits\n\n<p id='exhibits'>a</p>"}))
    assert [tag.name for tag in page.select("#exhibits")] == ["script"]


def test_ipythons_own_displays_are_drawn():
    values = (Markdown("*a*"), Math("a"), Image(HAT), SVG("<svg/>"), Javascript("1"))
    *drawn, script = exhibits_of(Result(None, values, ""))
    assert [soup(exhibit.value).select_one("em, math, img[src]").name for exhibit in drawn] == [
        "em",
        "math",
        "img",
        "img",
    ]
    assert script.kind == "notebook"


def test_saved_pictures_are_shown():
    assert [image["src"] for image in page_of(saved("spaced-attachment.ipynb")).select("img")] == [HAT_ADDRESS]
    pictures = page_of(saved("img-tag.ipynb")).select("img")
    assert [(image["src"], image.get("width")) for image in pictures] == [
        (HAT_ADDRESS, width) for width in ("200", "200", None)
    ]


@pytest.mark.parametrize(
    "source",
    [
        '![a](my é/hat (1).png "A hat")',
        "![a](<my é/hat (1).png>)",
        "![a](my%20e%CC%81/hat%20(1).png?raw=true)",
        "<IMG alt=a SRC='my é\\hat (1).png'/>",
    ],
)
def test_a_picture_is_found_however_its_name_is_written(tmp_path, source):
    write_tree(tmp_path, {"my é/hat (1).png": HAT})
    [lesson] = lessons_from(tmp_path, {"a.md": f"{source} and (more)\n\n~~~\n![a](gone.png)\n~~~"})
    assert page_of(lesson).img["src"] == HAT_ADDRESS


def test_a_link_leads_to_its_heading():
    lesson = saved("contents.ipynb")
    page = page_of(lesson)
    assert page.select_one(page.select_one(".prose a")["href"]).text == "The Witch"
    assert "(#The-Witch)" in learner_notebook(lesson, [lesson])["cells"][0]["source"]
    assert not list(warnings_about([lesson]))


def test_a_link_leads_to_any_anchor_in_any_lesson_or_to_a_file(tmp_path):
    links = '[1](#who-wins) <a href="#end">2</a> [3](b%20c.md#Odds-(1)) [4][b] [5](x.csv)\n\n[b]: <b c.md>'
    texts = {"a.md": f"# A\n\n{links}\n{code('1')}\n## Who *wins*?\n\n<a name='end'></a>", "x.csv": ""}
    lessons = lessons_from(tmp_path, texts | {"b c.md": "# B\n\n## Odds (1)"})
    page = page_of(*lessons)
    assert [link["href"] for link in page.select(".prose a[href]")] == [
        "#Who-wins%3F",
        "#lesson-end",
        "../../guides/b%20c/index.html#Odds-%281%29",
        "../../guides/b%20c/index.html",
        "../../jupyter/files/x.csv",
    ]
    assert page.find(id="Who-wins?") and page.find(attrs={"name": "lesson-end"})
    assert page_of(*reversed(lessons)).find(id="Odds-(1)")


def test_what_cannot_be_shown_is_named(tmp_path):
    text = "[a](#Gone) [b](gone.csv) $\\nosuch$ ![c](https://example.org/c.png) <iframe></iframe> `<script>`"
    [lesson] = lessons_from(tmp_path, {"a.md": text})
    causes = ("#Gone", "gone.csv", 'Unknown command "\\nosuch"', "example.org/c.png", "<iframe>")
    for cause, warning in zip(causes, warnings_about([lesson]), strict=True):
        assert "a.md, cell 1" in warning and cause in warning
    assert page_of(lesson).code.text == "$\\nosuch$"
