import os
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from foxfire import fox
from foxfire_lite.cli import main
from foxfire_lite.files import read_tree
from foxfire_lite.server import SiteServer

CHECKOUT = Path(__file__).parents[2]
SOURCES = {**os.environ, "PYTHONPATH": os.pathsep.join(str(CHECKOUT / top) for top in ("engine", "widgets", "lite"))}
RECORD = fox.position(hands=("9B 4K", "9K 2M"), decree="5M").play("9B", "9K").record()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_replay_tells_a_record_however_it_was_saved(tmp_path, capsys, encoding):
    (tmp_path / "game.txt").write_bytes(RECORD.replace("\n", "\r\n").encode(encoding))
    assert main(["replay", str(tmp_path / "game.txt")]) == 0
    assert "FOX-WITCH-TWO" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("content", "message"), [(None, "Cannot read"), (b"\x89PNG\0\0\x81", "not a text file"), (b"hello", "record")]
)
def test_replay_names_a_bad_file(tmp_path, capsys, content, message):
    path = tmp_path / "game.txt"
    if content:
        path.write_bytes(content)
    assert main(["replay", str(path)]) == 1
    error = capsys.readouterr().err
    assert str(path) in error
    assert message in error.replace(str(path), "")


def test_without_the_site_extra_replay_works_and_the_rest_say_what_to_install(tmp_path, with_chardet):
    def foxfire(*args):  # -S hides every installed package.
        command = [sys.executable, "-S", "-m", "foxfire_lite", *args]
        return subprocess.run(command, env=with_chardet, cwd=tmp_path, capture_output=True, encoding="utf-8")

    (tmp_path / "game.txt").write_text(RECORD, encoding="utf-8")
    assert "FOX-WITCH-TWO" in foxfire("replay", "game.txt").stdout
    for command in (["build"], ["serve"], ["lessons", "out"]):
        done = foxfire(*command)
        assert done.returncode == 1
        assert 'pip install ".[site]"' in done.stderr


def test_lessons_says_which_files_it_kept(tmp_path, capsys):
    assert main(["lessons", str(tmp_path)]) == 0
    (tmp_path / "fox/two-witches.ipynb").write_bytes(b"mine")
    assert main(["lessons", str(tmp_path)]) == 0
    assert f"Kept your changed {tmp_path / 'fox/two-witches.ipynb'}" in capsys.readouterr().out


@pytest.mark.slow
def test_serve_builds_and_prints_an_address_that_works(tmp_path):
    command = [sys.executable, "-m", "foxfire_lite", "serve", "--port", "0"]
    with subprocess.Popen(command, env=SOURCES, cwd=tmp_path, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            url = server.stdout.readline().split()[3]
            with build_opener(ProxyHandler({})).open(url) as response:
                assert b"two-witches" in response.read()
        finally:
            server.terminate()


def test_serve_names_a_port_that_is_taken(tmp_path, capsys):
    with SiteServer(tmp_path) as other:
        assert main(["serve", "--port", str(other.server_port), "--out", str(tmp_path / "site")]) == 1
    assert f"Cannot listen on port {other.server_port}" in capsys.readouterr().err


@pytest.mark.parametrize("args", [["build", "--base-url", "example.org"], ["serve", "--port", "99999"], []])
def test_bad_arguments_are_refused(args):
    with pytest.raises(SystemExit, match="2"):
        main(args)


@pytest.mark.slow
def test_an_installed_wheel_builds_the_same_site_outside_the_checkout(tmp_path, site):
    install = ["-m", "pip", "install", "--quiet", "--no-deps", "--target", tmp_path / "installed", CHECKOUT]
    subprocess.run([sys.executable, *install], check=True)
    environment = {**os.environ, "PYTHONPATH": str(tmp_path / "installed")}
    subprocess.run([sys.executable, "-m", "foxfire_lite", "build"], env=environment, cwd=tmp_path, check=True)
    assert (tmp_path / "installed/foxfire_lite/bundled/tutorials").is_dir()
    for folder in ("packages", "assets", "jupyter/files"):
        assert read_tree(tmp_path / "_site" / folder) == read_tree(site / folder)
