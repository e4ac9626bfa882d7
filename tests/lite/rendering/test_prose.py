import re

from foxfire_lite.rendering.prose import Glossary


def test_a_word_is_marked_once_in_any_of_its_forms_and_never_inside_a_link_or_code():
    glossary = Glossary({"follow suit": "", "suit": "", "exhausted": "", "Witch": ""})
    prose = glossary.render("[suit](a.html) `suit` witch lawsuit. Following suit, **exhaust** the suits of a suit.")
    assert re.findall(r'popovertarget="word-([\w-]+)"[^>]*>(.*?)<', prose.html) == [
        ("follow-suit", "Following suit"),
        ("exhausted", "exhaust"),
        ("suit", "suits"),
    ]
    assert prose.new_words == ("follow suit", "suit")
