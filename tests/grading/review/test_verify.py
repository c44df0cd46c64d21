import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from plyproof import encode_review
from plyproof.model.errors import DocumentError
from plyproof.model.nesting import MAX_NESTING, check_nesting
from plyproof.review.digest import digest_of
from plyproof.review.verify import VerificationError, read_document, verify
from plyproof.rulebooks import RULEBOOKS
from tests.support import forgeries
from tests.support.forgeries import older, older_without_deep_searches, resealed, with_first_move
from tests.support.recorded import recorded_review

REVIEW = recorded_review("scholars-mate")
OLDER = older_without_deep_searches(REVIEW)


def refusal(review):
    with pytest.raises(VerificationError) as caught:
        verify(read_document(encode_review(review)))
    return caught.value


@pytest.mark.parametrize("rulebook", RULEBOOKS)
@pytest.mark.parametrize("game", ["scholars-mate", "repetition", "black-starts", "chess960"])
def test_an_honest_review_comes_back_as_it_was(game, rulebook):
    review = recorded_review(game, rulebook)
    verified = verify(replace(review, evidence=review.evidence[::-1]))
    assert (verified.review, verified.regraded) == (review, True)


@pytest.mark.parametrize(("forge", "cause"), forgeries.CAUGHT_ON_SUBMISSION)
def test_each_forgery_is_caught_at_its_own_stage(forge, cause):
    assert refusal(forge(REVIEW)).cause == cause


def test_a_score_off_by_one_centipawn_passes_every_check_short_of_a_replay():
    forged = forgeries.one_centipawn_off(REVIEW)
    assert verify(forged).review == forged
    assert forged.report.digest != REVIEW.report.digest


def test_a_changed_label_is_named_even_under_the_true_digest():
    refused = refusal(with_first_move(REVIEW, label="brilliant"))
    assert str(refused) == "Ply 1, e4, grades as 'book', not 'brilliant'."


@pytest.mark.parametrize("accuracy", [12.3, 1e308])
@pytest.mark.parametrize("seal", [False, True])
def test_a_changed_accuracy_is_caught(accuracy, seal):
    white = replace(REVIEW.report.white, accuracy=accuracy)
    forged = replace(REVIEW, report=replace(REVIEW.report, white=white))
    assert refusal(resealed(forged) if seal and accuracy < 100 else forged).cause == "digest"


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"engine": replace(REVIEW.engine, nnue_check="failed")}, "engine"),
        ({"engine": replace(REVIEW.engine, network="nn-other.nnue")}, "engine"),
        ({"engine": replace(REVIEW.engine, sha256="visit my site")}, "engine"),
        ({"rulebook": replace(REVIEW.rulebook, id="mine")}, "rulebook"),
        ({"rulebook": replace(REVIEW.rulebook, version=REVIEW.rulebook.version + 1)}, "rulebook"),
        ({"game": replace(REVIEW.game, moves=("e2e5",))}, "game"),
        ({"game": replace(REVIEW.game, clocks=(100,))}, "game"),
        ({"evidence": (*REVIEW.evidence, REVIEW.evidence[0])}, "plan"),
        ({"evidence": (*REVIEW.evidence, recorded_review("chess960").evidence[0])}, "plan"),
        ({"format": 2}, "schema"),
    ],
)
def test_a_refusal_names_its_cause(changes, cause):
    assert refusal(resealed(REVIEW, **changes)).cause == cause


def test_another_build_of_the_same_engine_may_grade():
    review = replace(REVIEW, engine=replace(REVIEW.engine, sha256="0" * 64))
    assert verify(review).review == review


def test_the_submitted_words_and_numbers_are_replaced():
    forged = with_first_move(REVIEW, explanation="Buy now!", kind="brilliant", loss=99.0)
    assert verify(forged).review == REVIEW


def test_an_older_review_is_regraded_where_its_evidence_suffices():
    spare = recorded_review("scholars-mate", "gchess").evidence
    old = older(replace(with_first_move(REVIEW, label="good"), evidence=REVIEW.evidence + spare))
    verified = verify(old)
    assert (verified.review, verified.regraded) == (REVIEW, True)


def test_an_older_review_that_cannot_be_regraded_keeps_its_labels_and_its_digest():
    old = resealed(with_first_move(OLDER, label="good"))
    verified = verify(old)
    assert not verified.regraded
    assert (verified.review.report.moves[0].label, verified.review.rulebook) == (
        "good",
        old.rulebook,
    )
    assert digest_of(verified.review) == verified.review.report.digest == old.report.digest


def test_none_of_an_older_reports_words_is_kept():
    fixed = {"digest", "label", "kind", "color", "phase"}

    def advertise(value, name=""):
        if isinstance(value, dict):
            return {key: advertise(each, key) for key, each in value.items()}
        if isinstance(value, list):
            return [advertise(each) for each in value]
        return "Buy now!" if isinstance(value, str) and name not in fixed else value

    document = json.loads(encode_review(OLDER))
    document["report"] = advertise(document["report"])
    document["report"]["white"]["counts"]["Buy now!"] = 1
    assert b"Buy" not in encode_review(verify(read_document(json.dumps(document).encode())).review)


@pytest.mark.parametrize(
    ("old", "cause"),
    [
        (forgeries.illegal_line(OLDER), "evidence"),
        (resealed(OLDER, evidence=recorded_review("chess960").evidence), "evidence"),
        (resealed(with_first_move(OLDER, label="Buy now!")), "evidence"),
        (resealed(OLDER, evidence=(replace(OLDER.evidence[0], nodes=10**12),)), "plan"),
        (resealed(OLDER, evidence=()), "plan"),
        (with_first_move(OLDER, label="good"), "digest"),
    ],
)
def test_an_older_reviews_evidence_is_still_checked(old, cause):
    assert refusal(old).cause == cause


def test_nesting_is_limited_and_brackets_in_text_do_not_count():
    check_nesting(b"[" * MAX_NESTING + b"]" * MAX_NESTING)
    check_nesting(json.dumps(['a \\" quote ' + "[" * 99, "\\", "{" * 99]).encode())
    with pytest.raises(DocumentError, match="32 levels"):
        check_nesting(b'["\\\\",' + b"[" * MAX_NESTING)


def _places(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value))[:2]:
            yield (*path, key)
            yield from _places(value[key], (*path, key))


ODD_VALUES = [None, True, 0, -1, 10**30, -(10**30), 1e308, "", "\0", "e2e4", [], [""], [0], {}]


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(st.sampled_from([REVIEW, OLDER]), st.data())
def test_any_odd_value_anywhere_is_refused_or_harmless(review, data):
    document = parent = json.loads(encode_review(review))
    *path, last = data.draw(st.sampled_from(list(_places(document))))
    for key in path:
        parent = parent[key]
    parent[last] = data.draw(st.sampled_from(ODD_VALUES))
    try:
        kept = verify(read_document(json.dumps(document).encode())).review
    except VerificationError:
        return
    assert digest_of(read_document(encode_review(kept))) == review.report.digest
