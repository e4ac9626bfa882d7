"""Mutation testing of the rules: `make mutate ARGS=fox`. It prints each change that no test noticed, and the score.

mutmut needs the package at the top of its folder, so it works on a copy. The letters inside strings are left alone.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parents[1]
RULES = {
    "fox": "rules/turns rules/dealing rules/following rules/position rules/scoring rules/winner "
    "rules/swan rules/fox rules/woodcutter rules/treasure rules/witch rules/monarch",
    "duet": "rules/turns rules/dealing rules/following rules/distance rules/combining rules/path rules/rounds "
    "rules/ending rules/musician rules/foxes rules/gazelle rules/gift rules/heir",
    "ashes": "flow/attack flow/battle flow/damage",
}
NOT_OF_THE_RULES = "casual|bots|table|drills|coach|hint|games|core_set|setting_up|deck_lists|referee|rule_sets|contents"
SHOW = """
import sys
from mutmut.__main__ import show
for name in sys.argv[1:]:
    show([name], standalone_mode=False)
"""


def settings(game):
    tests = sorted(path.relative_to(ROOT).as_posix() for path in ROOT.glob(f"tests/engine/{game}/**/test_*.py"))
    rules_only = [path for path in tests if not re.search(NOT_OF_THE_RULES, path)]
    return f"""
[tool.pytest.ini_options]
pythonpath = ["."]
addopts = "--import-mode=importlib -m 'not slow' -p no:hypothesispytest -p no:xdist"
markers = ["slow"]

[tool.mutmut]
source_paths = ["foxfire"]
only_mutate = {json.dumps([f"foxfire/{game}/{name}.py" for name in RULES[game].split()])}
pytest_add_cli_args_test_selection = {json.dumps(rules_only)}
disable_mutation_types = ["string"]
"""


def mutate(game, folder):
    shutil.copytree(ROOT / "engine/foxfire", folder / "foxfire")
    shutil.copytree(ROOT / "tests/engine", folder / "tests/engine")
    shutil.copytree(ROOT / "tests/samples", folder / "tests/samples")
    (folder / "pyproject.toml").write_text(settings(game), encoding="utf-8")

    def python(*arguments):
        environment = {**os.environ, "PYTHONPATH": ""}
        done = subprocess.run([sys.executable, *arguments], cwd=folder, env=environment, capture_output=True, text=True)
        if done.returncode:
            sys.exit(done.stdout[-4000:] + done.stderr[-4000:])
        return done.stdout

    python("-m", "mutmut", "run", "--max-children", "1")
    results = dict(re.findall(r"^ +(\S+): (.*)", python("-m", "mutmut", "results", "--all", "true"), re.MULTILINE))
    missed = [name for name, result in results.items() if result in ("survived", "no tests")]
    print(python("-c", SHOW, *missed))
    print(f"{game}: {len(results) - len(missed)} of {len(results)} caught. {dict(Counter(results.values()))}")


if __name__ == "__main__":
    for name in sys.argv[1:] or RULES:
        with tempfile.TemporaryDirectory() as temporary:
            mutate(name, Path(temporary))
