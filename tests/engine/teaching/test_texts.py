import gzip
import subprocess
import sys
from pathlib import Path

import pytest

import foxfire
from foxfire.teaching.texts import decoded

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
TEXTS = {
    "one name": "Inés Côté\n",
    "an accent at the very end": "Name\nAnn Lee\nChloé",
    "like Windows-1250": "Name\nSøren Ødegård\nJoão Conceição\n",
    "curly quotes": "Name\nSeán O\u2019Brien\n",
    "Ctrl+Z": "Name\nZoë Núñez\n\x1a",
    "an accent far from the start": "Name\n" + "Ann Lee\n" * 30_000 + "Zoë Adams\n",
}


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("text", TEXTS.values(), ids=TEXTS)
def test_a_file_reads_as_it_was_written(text, encoding):
    assert decoded(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_any_script_and_any_line_ending_is_read(encoding):
    assert decoded("李 小龍\r\nЮлия Шмидт\rŁukasz\n".encode(encoding)) == "李 小龍\nЮлия Шмидт\nŁukasz\n"


@pytest.mark.parametrize("data", [bytes(100), bytes(range(256)), gzip.compress(b"abc" * 999, mtime=0), b"Zo\x81 Adams"])
def test_what_is_not_text_gives_none(data):
    assert decoded(data) is None


def test_no_library_is_loaded_until_a_file_is_opened():
    code = "import sys; from foxfire.teaching.api import assignments, marking; "
    code += "sys.exit('chardet' in sys.modules or 'openpyxl' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], cwd=Path(foxfire.__file__).parents[1], check=True)
