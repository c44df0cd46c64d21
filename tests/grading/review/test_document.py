import json
from hashlib import sha256

import pytest
from msgspec.structs import replace

from plyproof import decode_review, digest_of, encode_review
from plyproof.model.errors import DocumentError
from tests.support.recorded import ENGINE, GAMES, recorded_analysis, recorded_review


def document():
    return json.loads(encode_review(recorded_review("opera")))


def test_the_digest_follows_from_the_documented_encoding():
    review = document()
    game, report = review["game"], review["report"]
    evidence = sorted(
        [
            *(result[key] for key in ("fen", "moves", "chess960", "nodes", "multipv")),
            [
                [each["depth"], each.get("cp"), each.get("mate"), each["pv"]]
                for each in result["lines"]
            ],
        ]
        for result in review["evidence"]
    )
    parts = [
        "plyproof-digest-1",
        *(game["fen"], game["chess960"], game["moves"]),
        *(review["rulebook"]["id"], review["rulebook"]["version"], review["engine"]["id"]),
        evidence,
        [move["label"] for move in report["moves"]],
        [round(report[side]["accuracy"] * 10) for side in ("white", "black")],
    ]
    assert sha256(json.dumps(parts, separators=(",", ":")).encode()).hexdigest() == report["digest"]


def test_names_clocks_and_the_engines_build_stay_out_of_the_digest():
    game = replace(GAMES["opera"], tags={"White": "?"}, clocks=(100,) * 33)
    review = recorded_analysis(game).review(replace(ENGINE, sha256="0" * 64))
    assert review.report.digest == recorded_review("opera").report.digest


def test_one_centipawn_changes_the_digest():
    changed = document()
    changed["evidence"][-1]["lines"][0]["cp"] += 1
    assert digest_of(decode_review(json.dumps(changed))) != changed["report"]["digest"]


def test_a_document_reads_back_whole():
    review = recorded_review("chess960", "rookahead")
    assert decode_review(encode_review(review)) == review


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_document_that_a_windows_shell_saved_reads_the_same(encoding):
    review = recorded_review("opera")
    assert decode_review(f"{encode_review(review).decode()}\r\n".encode(encoding)) == review


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"1. e4 e5", "not a review document"),
        (b"\xff\xfe\x00", "not a review document"),
        (b'{"format": 2}', "has format 2"),
        (b'{"format": 1}', "missing required field `game`"),
        (b'{"format": 1, "x": ' + b"[" * 100_000, "nested at most 32 levels"),
    ],
    ids=["a game", "binary", "a later format", "empty", "nested without end"],
)
def test_other_files_are_refused_with_the_cause(data, cause):
    with pytest.raises(DocumentError, match=cause):
        decode_review(data)
