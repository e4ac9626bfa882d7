"""The real lessons, and small ones written for the tests."""

from pathlib import Path

import pytest

from foxfire_lite.files import TUTORIALS, write_tree
from foxfire_lite.lessons.reading import find_lessons, read_lesson

each_lesson = pytest.mark.parametrize("lesson", find_lessons(TUTORIALS), ids=lambda lesson: lesson.key)


def lessons_from(folder, texts):
    write_tree(folder, {name: text.encode() for name, text in texts.items()})
    return find_lessons(folder)


def code(source, *tags):
    quoted = ", ".join(f'"{tag}"' for tag in tags)
    return f"\n```python{f' tags=[{quoted}]' if tags else ''}\n{source}\n```\n"


MONARCH = f"""---
jupyter:
  foxfire:
    order: 2
---

# Must I answer a Monarch?

> **Answer** (FOX-MONARCH, FOX-FOLLOW): Yes, with your *highest* card,
> or the 1.

See [below](#no-suit), [the sandbox](../duet/play.md) and `[code](monarch.md)`.
{code("x = 1")}{code("assert x == 1", "check")}
That is all.

## And with none of the suit? {{#no-suit}}

> **Answer** (FOX-FOLLOW): Play anything.
{code("x + 1")}
Back to [the start](monarch.md), or [elsewhere](https://example.org/a.md).
"""

SAVED = Path(__file__).parents[1] / "samples/lessons"
"""Lessons as teachers' own tools save them."""


def saved(name):
    return read_lesson(SAVED / name, SAVED)
