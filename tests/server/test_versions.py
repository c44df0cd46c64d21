"""Two versions of one rulebook side by side, in an installation with one more file."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest
from click.testing import CliRunner

import plyproof
from plyproof import decode_review
from plyproof_server.cli.main import main
from tests.server.harness import JSON, PLYPROOF, eventually

TESTS = Path(__file__).parents[1]
FIRST = (TESTS / "releases/2301298/review-gchess.json").read_bytes().strip()


def run(*arguments, data):
    return subprocess.run(
        [PLYPROOF, *arguments], input=data, capture_output=True, check=True
    ).stdout


@pytest.fixture
def second(tmp_path, monkeypatch):
    """The released review's game by version 2, which every new process now knows."""
    copy = shutil.copytree(Path(plyproof.__file__).parent, tmp_path / "later/plyproof")
    shutil.copy(TESTS / "support/gchess_2.py", copy / "rulebooks")
    monkeypatch.setenv("PYTHONPATH", str(copy.parent))
    moves = " ".join(move.san for move in decode_review(FIRST).report.moves).encode()
    return run("review", "-", "--rulebook=gchess", "--no-cache", "--format=json", data=moves)


def test_both_versions_verify_and_replay_on_the_command_line(second):
    old, new = decode_review(FIRST), decode_review(second)
    assert {result.nodes for result in new.evidence} == {20_000, 50_000}
    assert [move.label for move in old.report.moves] != [move.label for move in new.report.moves]
    one, two = run("verify", "-", "--replay", data=FIRST + b"\n" + second).decode().splitlines()
    assert f"replayed {old.report.digest}" in one and one.endswith("gchess 1)")
    assert f"replayed {new.report.digest}" in two and two.endswith("gchess 2)")

    without_the_file = CliRunner().invoke(main, ["verify", "-"], input=second)
    assert without_the_file.exit_code == 1
    assert "up to version 1, not 2. Update Plyproof." in without_the_file.stderr


@pytest.mark.thorough
def test_the_server_replays_both_and_holds_each_to_its_own_plan(second, launch, tmp_path):
    api = launch("serve", "--port", "0", "--database", f"sqlite:///{tmp_path}/db").client
    for document, other_version in ((FIRST, 2), (second, 1)):
        share = api.post("/api/reviews", content=document, headers=JSON).json()["id"]
        eventually(lambda: api.get(f"/api/reviews/{share}").json()["status"] != "checked")  # noqa: B023
        stored, sent = api.get(f"/api/reviews/{share}").json(), json.loads(document)
        assert (stored["status"], stored["rulebook"]) == ("replayed", sent["rulebook"])
        assert stored["report"]["digest"] == sent["report"]["digest"]

        sent["rulebook"]["version"] = other_version
        refused = api.post("/api/reviews", json=sent)
        assert (refused.status_code, refused.json()["cause"]) == (422, "plan")
