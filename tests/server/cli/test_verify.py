import json

import pytest
from click.testing import CliRunner

from plyproof import encode_review
from plyproof_server.cli.main import main
from tests.support import forgeries
from tests.support.recorded import recorded_review

REVIEW = recorded_review("black-starts", "lichess")
TEXT = encode_review(REVIEW).decode()


def run(data, *options):
    return CliRunner().invoke(main, ["verify", "-", *options], input=data)


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode(),
        f"{TEXT}\r\n".encode("utf-8-sig"),
        f"{TEXT}\r\n".encode("utf-16"),
        json.dumps(json.loads(TEXT), indent=2).encode(),
    ],
    ids=["plain", "Notepad", "PowerShell", "indented"],
)
def test_a_review_is_checked_however_it_was_saved(data):
    result = run(data)
    assert result.exit_code == 0
    assert result.stdout.startswith(f"checked {REVIEW.report.digest}")


def test_only_a_replay_catches_one_centipawn_and_the_other_reviews_are_still_done():
    honest = recorded_review("fools-mate", "lichess")
    reviews = forgeries.one_centipawn_off(honest), forgeries.changed_label(honest), honest
    data = b"\n".join(map(encode_review, reviews))
    assert run(data).stdout.startswith("Review 1: checked")
    result = run(data, "--replay")
    assert result.exit_code == 1
    assert result.stdout.startswith(f"Review 3: replayed {honest.report.digest}")
    first, second = result.stderr.splitlines()
    assert first.startswith("Review 1: refused (replay)")
    assert second.startswith("Review 2: refused (digest)")


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"", "empty"), (b'[Event "?"]', "not a JSON object"), (TEXT[:99], "truncated")],
)
def test_a_file_that_is_no_review_is_refused(data, cause):
    result = run(data)
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr
