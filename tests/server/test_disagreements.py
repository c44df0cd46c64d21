import json
import uuid

import pytest
from click.testing import CliRunner

from plyproof.bridge.sharing import prepare_disagreement
from plyproof_server.cli.main import main
from tests.support.recorded import recorded_review

COMMENT = "Zoë's trap\0\x1b[2J\nsecond line"
DISPUTE = json.loads(prepare_disagreement(recorded_review("scholars-mate"), 6, "mistake", COMMENT))


def listed(api, *options):
    url = api.app.state.services.database.url.render_as_string(hide_password=False)
    result = CliRunner().invoke(main, ["disagreements", "--database", url, *options])
    assert result.exit_code == 0
    return result.stdout


def test_the_operator_exports_what_was_sent_once_however_often_it_was_retried(api):
    headers = {"Idempotency-Key": str(uuid.uuid4())}
    first, retry, other = (
        api.post("/api/disagreements", json=dispute, headers=headers)
        for dispute in (DISPUTE, DISPUTE, DISPUTE | {"expected": "best"})
    )
    assert (first.status_code, retry.json(), other.status_code) == (201, first.json(), 409)
    exported = map(json.loads, listed(api, "--format", "json").splitlines())
    (filed,) = (each for each in exported if each["id"] == first.json()["id"])
    assert {name: filed[name] for name in DISPUTE} == DISPUTE


def test_the_list_reads_as_chess_and_a_comment_cannot_steer_the_terminal(api):
    api.post("/api/disagreements", json=DISPUTE)
    *_, heading, fen, first, second = listed(api).splitlines()
    assert heading.endswith("3... Nf6 is blunder, expected mistake")
    assert fen.strip() == DISPUTE["fen"]
    assert (first, second) == ("  > Zoë's trap\ufffd\ufffd[2J", "  > second line")


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"move": "e1e8"}, "game"),
        ({"fen": "nonsense"}, "game"),
        ({"expected": "legendary"}, "rulebook"),
        ({"rulebook": {"id": "mine", "version": 1}}, "rulebook"),
        ({"evidence": [DISPUTE["evidence"][0] | {"multipv": 10**30}]}, "evidence"),
        ({"comment": "x" * 2_001}, "schema"),
        ({"comment": "x" * 70_000}, "size"),
    ],
)
def test_a_refusal_names_its_cause(api, changes, cause):
    assert api.post("/api/disagreements", json=DISPUTE | changes).json()["cause"] == cause
