"""Promises about the code's shape that import-linter cannot hold."""

import ast
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]


def imported(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module


def test_the_engine_needs_only_the_standard_library_except_to_read_text_and_workbooks():
    imports = {
        (path.name, name.partition(".")[0]) for path in (ROOT / "engine").rglob("*.py") for name in imported(path)
    }
    others = {(file, package) for file, package in imports if package not in {*sys.stdlib_module_names, "foxfire"}}
    assert others == {("texts.py", "chardet"), ("xlsx.py", "openpyxl")}
