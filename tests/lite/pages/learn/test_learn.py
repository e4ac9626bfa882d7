"""What a course says before any script has run."""

import re

import pytest

from tests.pages import COURSES, parsed, words_in


@pytest.mark.parametrize("name", COURSES)
def test_a_course_explains_each_word_where_it_is_first_used(site, name):
    """Either the lesson introduces it in bold, or its meaning follows that passage."""
    page = parsed(site / f"learn/{name}/index.html")
    first_uses = {word["popovertarget"]: word for word in reversed(page.select(".word"))}
    assert len(first_uses) >= 8
    for anchor, use in first_uses.items():
        word = page.find(id=anchor).strong.string
        passage = use.find_parent(class_="prose")
        introduced = [bold for bold in passage.select("strong") if re.match(word[:3], words_in(bold), re.IGNORECASE)]
        after = passage.find_next_sibling()
        assert introduced or word in [term.string for term in after.select("dt")], word
