"""What a release wrote opens whole. Each folder here was written by the commit that it is named
after, and is never made again."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from plyproof import decode_review, digest_of, encode_review
from plyproof.bridge.sharing import read_game_link
from plyproof_server import Reviewer
from plyproof_server.cli.main import main
from plyproof_server.engine.cache import SearchCache
from tests.server.harness import JSON, Command, client_of_app, eventually

FIRST = Path(__file__).parent / "2301298"
DOCUMENTS = sorted(FIRST.parent.glob("*/review-*.json"))
SHARES = json.loads((FIRST / "shares.json").read_bytes())

each_document = pytest.mark.parametrize("path", DOCUMENTS, ids=lambda path: path.stem)


def released(rulebook):
    return decode_review((FIRST / f"review-{rulebook}.json").read_bytes())


def lost(old, new, place=""):
    """The places in `old` that `new` lacks or holds otherwise. It may have more fields."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [p for key in old for p in lost(old[key], new.get(key, ...), f"{place}.{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [p for i, each in enumerate(old) for p in lost(each, new[i], f"{place}[{i}]")]
    return [] if old == new else [place]


@pytest.fixture
def old_database(tmp_path):
    return f"sqlite:///{shutil.copy(FIRST / 'server.db', tmp_path)}"


@pytest.fixture(scope="module")
def api(tmp_path_factory):
    with client_of_app(database=f"sqlite:///{tmp_path_factory.mktemp('db')}/db") as client:
        yield client


@each_document
def test_a_document_opens_with_every_field_and_its_digest(path):
    written, review = json.loads(path.read_bytes()), decode_review(path.read_bytes())
    assert lost(written, json.loads(encode_review(review))) == []
    assert digest_of(review) == written["report"]["digest"]


@each_document
def test_a_document_passes_verify_and_its_replay(path):
    result = CliRunner().invoke(main, ["verify", str(path), "--replay"])
    assert result.exit_code == 0, result.stderr
    assert result.stdout.startswith(f"replayed {decode_review(path.read_bytes()).report.digest}")


@each_document
def test_a_document_can_be_shared(api, path):
    receipt = api.post("/api/reviews", content=path.read_bytes(), headers=JSON)
    assert receipt.status_code == 201, receipt.text
    shared = api.get(f"/api/reviews/{receipt.json()['id']}").json()
    written = json.loads(path.read_bytes())
    assert shared["report"]["digest"] == written.pop("report")["digest"]
    assert lost(written, shared) == []


def test_the_forged_version_0_that_the_release_took_is_refused(api):
    forged = FIRST / "forged-version-0.json"
    reply = api.post("/api/reviews", content=forged.read_bytes(), headers=JSON)
    assert (reply.status_code, reply.json()["cause"]) == (422, "rulebook")
    result = CliRunner().invoke(main, ["verify", str(forged), "--replay"])
    assert (result.exit_code, result.stdout) == (1, "")
    assert "never had a version 0" in result.stderr


def test_a_link_opens_with_its_game_rulebook_and_digest():
    linked, review = read_game_link((FIRST / "link.txt").read_text()), released("rookahead")
    assert (linked.game, linked.rulebook) == (review.game, review.rulebook)
    assert linked.digest == review.report.digest


def test_a_search_cache_without_checksums_opens_and_is_searched_again(tmp_path):
    path = Path(shutil.copy(FIRST / "searches.db", tmp_path))
    review = released("gchess")
    with closing(SearchCache(path)) as cache:
        assert not any(cache.get(result.search) for result in review.evidence)
    with Reviewer(cache=path) as reviewer:
        assert reviewer.review(review.game, "gchess").report.digest == review.report.digest
    with closing(SearchCache(path)) as cache:
        assert tuple(cache.get(result.search) for result in review.evidence) == review.evidence


def test_a_database_keeps_every_share_and_its_delete_token(old_database):
    with client_of_app(database=old_database) as client:
        for name, share in SHARES.items():
            address = f"/api/reviews/{share['id']}"
            reply, page = client.get(address), client.get(f"/r/{share['id']}")
            if name == "deleted":
                assert (reply.status_code, page.status_code) == (404, 404)
                continue
            found = reply.json()
            assert digest_of(decode_review(reply.content)) == share["digest"]
            for field in ("status", "reason", "regraded", "created_at"):
                assert found[field] == share[field], (name, field)
            assert "Légal vs Saint Brie" in page.text
            assert ("This review is unproven" in page.text) == (name == "unchecked")
            token = {"Authorization": f"Bearer {share['delete_token']}"}
            assert client.delete(address, headers=token).status_code == 204


def test_a_database_keeps_its_waiting_audit(old_database, tmp_path):
    arguments = "serve", "--port", "0", "--database", old_database
    with closing(Command(tmp_path / "log", *arguments)) as server:

        def status():
            return server.client.get(f"/api/reviews/{SHARES['waiting']['id']}").json()["status"]

        eventually(lambda: status() != "checked")
        assert status() == "replayed"


def test_a_database_keeps_its_disagreements(old_database):
    arguments = ["disagreements", "--database", old_database, "--format", "json"]
    dispute = json.loads(CliRunner().invoke(main, arguments).stdout)
    assert (dispute["move"], dispute["comment"]) == ("f3e5", "Only a trap.")
