import pytest

from tests.lessons.samples import lessons_from


@pytest.fixture
def read(tmp_path):
    """Reads some Markdown as a lesson."""
    return lambda text: lessons_from(tmp_path, {"a.md": text})[0]
