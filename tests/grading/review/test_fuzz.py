"""A damaged document is refused with a cause, or is as good as the whole one."""

import json
import os
from random import Random

from plyproof import encode_review
from plyproof.review.digest import digest_of
from plyproof.review.verify import VerificationError, read_document, verify_share
from tests.support.recorded import recorded_review

ROUNDS = int(os.environ.get("PLYPROOF_TEST_EXAMPLES", "10"))
REVIEW = recorded_review("fools-mate", "gchess")
NOTE = {"ply": 1, "text": "Hm", "nags": [2], "arrows": ["Ge2e4"], "pgn": "{Hm}"}
DOCUMENT = json.loads(encode_review(REVIEW))
DOCUMENT["game"] |= {"clocks": [900] * 4, "elapsed": [50] * 4, "notes": [NOTE]}
DOCUMENT["game"]["tags"] |= {"TimeControl": "60+1", "WhiteElo": "900", "Termination": "Normal"}
TEXT = json.dumps(DOCUMENT, separators=(",", ":"))

NUMBERS = [0, -1, 2**31, 2**63, 10**30, -(10**30), 10**400, 1e308]
STRINGS = ["", "\0", "\ud800", "e2e4", "0000", "²", "9" * 1_000, "9" * 5_000]
OTHERS = [None, True, 7, "7", [], [""], [0], {}]
SCRAPS = [b"", b'"', b"\\", b"[" * 99, b"}", b",", b"-", b"\0", b"\xff", b"e999", b"9" * 5_000]


def assert_refused_or_harmless(data):
    try:
        kept = verify_share(read_document(data))
    except VerificationError as refusal:
        assert str(refusal).encode()
    else:
        assert digest_of(read_document(encode_review(kept))) == REVIEW.report.digest


def places(parent):
    if isinstance(parent, dict | list):
        for key in parent if isinstance(parent, dict) else range(len(parent))[:1]:
            yield parent, key
            yield from places(parent[key])


def test_odd_values_in_every_field():
    random, document = Random(1), json.loads(TEXT)
    for parent, key in list(places(document)):
        value = parent[key]
        alike = {int: NUMBERS, float: NUMBERS, str: STRINGS}.get(type(value), OTHERS)
        for odd in [*random.sample(alike, min(len(alike), ROUNDS // 5)), random.choice(OTHERS)]:
            parent[key] = odd
            assert_refused_or_harmless(json.dumps(document).encode())
        parent[key] = value


def test_damaged_bytes():
    random = Random(1)
    for _ in range(30 * ROUNDS):
        data = bytearray(TEXT.encode(random.choice(["utf-8", "utf-8", "utf-8", "utf-16"])))
        at = random.randrange(len(data))
        scrap = random.choice([*SCRAPS, random.randbytes(1), data[at - 20 : at]])
        data[at : at + random.choice([0, 1, 1, 20, len(data)])] = scrap
        assert_refused_or_harmless(bytes(data))
