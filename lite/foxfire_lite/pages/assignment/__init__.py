"""assignment/, where a student does an assignment."""
