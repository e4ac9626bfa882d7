"""Marking a class: from the files that a teacher hands over to the report and the gradebook."""
