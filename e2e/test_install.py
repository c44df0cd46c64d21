"""Plyproof as pip installs it, away from the checkout."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from e2e.support.pages import DESKTOP, review
from e2e.support.serving import served
from tests.support.recorded import PGN, recorded_review

ROOT = Path(__file__).parents[1]
UV = Path(sys.executable).with_name("uv")


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def repository_of_the_working_tree(folder):
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in filter(lambda name: (ROOT / name).is_file(), listed.split("\0")):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    author = ["-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=false"]
    for command in (["init"], ["add", "."], [*author, "commit", "-m", "The working tree"]):
        run("git", *command, cwd=folder)
    return folder


@pytest.mark.thorough
def test_a_wheel_built_from_a_git_url_serves_and_reviews(new_page, rulebook, tmp_path):
    source = repository_of_the_working_tree(tmp_path / "source")
    pip_wheel = [sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", tmp_path]
    run(*pip_wheel, f"git+{source.as_uri()}")
    shutil.rmtree(source)
    [wheel] = tmp_path.glob("plyproof-*.whl")
    venv = tmp_path / "venv"
    run(UV, "venv", "--python", sys.executable, venv)
    run(UV, "pip", "install", "--python", venv, "--constraints", ROOT / "requirements.txt", wheel)

    # With nothing else on the path, neither Node nor the checkout can help.
    plyproof, env = venv / "bin" / "plyproof", os.environ | {"PATH": str(venv / "bin")}
    env.pop("PLYPROOF_WASMTIME_CACHE", None)  # A user has none.
    digest = recorded_review("fools-mate", rulebook).report.digest
    command = [plyproof, "review", "-", "--rulebook", rulebook, "--format", "json", "--no-cache"]
    printed = run(*command, input=PGN["fools-mate"], env=env, cwd=tmp_path)
    assert json.loads(printed)["report"]["digest"] == digest
    with served(tmp_path, env=env, program=plyproof) as address:
        page = new_page(DESKTOP, base_url=address)
        page.goto("./")
        assert review(page, PGN["fools-mate"]) == digest
