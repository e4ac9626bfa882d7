"""What in a .md file is code, and what is its header."""

import pytest

from foxfire_lite.errors import LessonError
from tests.lessons.samples import saved


def code_of(lesson):
    return [cell.source for cell in lesson.cells if cell.kind == "code"]


def test_a_shell_example_is_prose_and_a_py_fence_is_code():
    lesson = saved("shell-example.md")
    assert code_of(lesson) == ["1 + 1", "2"]
    assert lesson.cells[0].source.endswith("type:\n\n```bash\ntouch was-run.txt\n```")
    assert code_of(saved("fencepy.md")) == ["print(1)"]


@pytest.mark.parametrize("fence", ["```Python", "``` python3", "```ipython3", "~~~python", "````py"])
def test_python_is_code_however_its_fence_is_typed(read, fence):
    assert code_of(read(f"{fence}\nx = 1\n{fence.rstrip('ipPython3 ')}\n\nText")) == ["x = 1"]


@pytest.mark.parametrize("language", ["sh", "javascript", "html", "R", "sql", "pycon", "", "python .noeval"])
def test_any_other_fence_is_prose_even_if_it_is_the_commonest(read, language):
    example = f"```{language}\na\n\n\nb\n```"
    lesson = read(f"{example}\n\n{example}\n\n```python\n1\n```")
    assert [cell.source for cell in lesson.cells] == [f"{example}\n\n{example}", "1"]


def test_an_example_of_a_lesson_is_prose(read):
    text = '````markdown\n```python tags=["key"]\n1\n```\n<!-- #region tags=["key"] -->\n````'
    assert [cell.source for cell in read(text).cells] == [text]


def test_a_myst_notebook_says_for_itself_what_is_code(read):
    assert code_of(read("```python\n1\n```\n\n```{code-cell} ipython3\n2\n```")) == ["2"]


def test_an_ordinary_answer_is_a_quotation(read):
    for lesson in (saved("answer.md"), read("# Q?\n\n> **Answer** (in points): 42"), read("> **Answer** (B): 42")):
        assert (lesson.kind, lesson.cells[0].source[-2:]) == ("guide", "42")


@pytest.mark.parametrize("header", ["foxfire:\n  order: 2", "jupyter:\n  order: 2", "title: T\norder: 2"])
def test_a_header_is_read_without_its_outer_lines(read, header):
    lesson = read(f"---\n{header}\n---\n\n# T")
    assert (lesson.order, [cell.source for cell in lesson.cells]) == (2, ["# T"])


def test_a_mistake_in_such_a_header_is_named():
    with pytest.raises(LessonError, match="a plan has no part 'subject'"):
        saved("bare-header.md")


NESTED = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
MERGED = "a0: &a0 {x: 1}\n" + "".join(f"a{n + 1}: &a{n + 1} {{<<: [*a{n}, *a{n}]}}\n" for n in range(40))


@pytest.mark.parametrize(
    "text",
    [
        f"---\n{NESTED}jupyter: *a40\n---",
        f"<!--\n\n---\n{MERGED}---\n\n-->",
        "---\njupyter: &a [*a]\n---",
        f"```{{code-cell}}\n---\n{NESTED}---\n1\n```",
        f"---\ntitle: {'x' * 100_000}\n---",
    ],
    ids=["nested", "merged", "endless", "in a cell", "long"],
)
def test_a_header_that_would_fill_the_memory_is_refused(read, text):
    with pytest.raises(LessonError, match=r"a\.md: a header is at most 100,000 characters, with its YAML aliases"):
        read(text)


def test_an_ordinary_alias_is_followed(read):
    assert read("---\njupyter:\n  mine: &n 3\n  foxfire: {order: *n}\n---\n# T").order == 3
