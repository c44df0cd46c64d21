"""The import rules of `make lint-py` fail on what they forbid."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("module", "planted", "broken"),
    [
        ("plyproof/board/phases.py", "plyproof.grade.turns", "on a game's road"),
        ("plyproof/grade/readings.py", "plyproof.grade.losses", "in a circle"),
        ("plyproof_server/storage/shares.py", "plyproof_server.audit.queue", "in a circle"),
        ("plyproof_server/cli/verify.py", "plyproof.bridge.library", "the page's alone"),
    ],
)
def test_a_planted_import_fails_the_check(tmp_path, module, planted, broken):
    for package in ("grading/plyproof", "server/plyproof_server"):
        ignored = shutil.ignore_patterns("app", "__pycache__")
        shutil.copytree(ROOT / package, tmp_path / Path(package).name, ignore=ignored)
    with (tmp_path / module).open("a") as file:
        file.write(f"import {planted}\n")
    command = [Path(sys.executable).with_name("lint-imports"), "--config", ROOT / ".importlinter"]
    env = os.environ | {"COLUMNS": "200"}
    checked = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
    assert checked.returncode == 1
    assert f"{broken} BROKEN" in checked.stdout
