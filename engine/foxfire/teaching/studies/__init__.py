"""Studies: a teacher's own positions, words and questions, as plain data. See docs/studies.md."""

from foxfire.teaching.studies.study import Study, from_file, from_link

__all__ = ["Study", "from_file", "from_link"]
