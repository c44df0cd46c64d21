from functools import partial

import pytest

from tests.support import scenes
from tests.support.scenes import BISHOP_OFFERED, QUIET
from tests.support.scripted import label, win

grade = partial(label, "rookahead")


def test_the_only_legal_move_is_forced():
    assert grade(scenes.ONLY_LEGAL_MOVE, 0) == "forced"


@pytest.mark.parametrize(("after", "expected"), [(40.2, "theory"), (39.8, "mistake")])
def test_a_listed_move_is_theory_under_a_loss_of_10(after, expected):
    assert grade(scenes.LISTED, 0, rank=None, after=win(after)) == expected


def test_a_listed_error_ends_theory():
    assert grade(scenes.LISTED, win(62), stood=0) == "best"


@pytest.mark.parametrize("game", [BISHOP_OFFERED, scenes.BISHOP_LEFT])
@pytest.mark.parametrize(
    ("best", "played", "expected"),
    [
        (60, 56.7, "legendary"),
        (60, 56.3, "solid"),
        (46, 45.2, "legendary"),
        (46, 44.8, "strong"),
        (96.8, 96, "legendary"),
        (97.2, 96, "strong"),
    ],
)
def test_a_sound_sacrifice_is_legendary_even_as_second_best(game, best, played, expected):
    assert grade(game, win(best), second=win(played), after=win(played), rank=1) == expected


def test_legendary_needs_a_deep_search():
    assert grade(BISHOP_OFFERED, 100, deep=False) == "best"


@pytest.mark.parametrize(("second", "expected"), [(59.8, "legendary"), (60.2, "best")])
def test_a_rook_for_a_minor_piece_needs_a_gap_of_10(second, expected):
    assert grade(scenes.ROOK_FOR_KNIGHT, win(70), second=win(second)) == expected


@pytest.mark.parametrize(
    ("second", "expected"), [(900, "legendary"), ("#5", "legendary"), ("#4", "best")]
)
def test_a_mating_sacrifice_must_be_two_moves_faster(second, expected):
    assert grade(BISHOP_OFFERED, "#3", second=second) == expected


@pytest.mark.parametrize(
    ("best", "second", "expected"),
    [(60, 49.8, "clutch"), (60, 50.2, "best"), (30.2, 10, "clutch"), (29.8, 10, "best")],
)
def test_clutch_needs_a_gap_of_10_and_a_playable_position(best, second, expected):
    assert grade(QUIET, win(best), second=win(second)) == expected


def test_a_recapture_or_a_checkmate_is_never_clutch():
    assert grade(scenes.RECAPTURE, 300, second=-300) == "best"
    assert grade(scenes.CHECKMATE, "#1", second=0) == "best"


def test_an_equal_second_line_is_not_best():
    assert grade(QUIET, 50, second=50, rank=1) == "strong"


@pytest.mark.parametrize(
    ("stood", "best", "after", "expected"),
    [
        (50, 65, 54.8, "oversight"),
        (50, 65, 55.2, "slip"),
        (50, 60.2, 48, "oversight"),
        (50, 59.8, 48, "mistake"),
        (30, 45.2, 30, "oversight"),
        (30, 44.8, 30, "mistake"),
        (50, 80, 45.2, "oversight"),
        (50, 80, 44.8, "blunder"),
        (50, 75, 59.8, "oversight"),
        (50, 75, 60.2, "mistake"),
    ],
)
def test_handing_a_gift_back_is_an_oversight(stood, best, after, expected):
    assert grade(QUIET, win(best), rank=None, after=win(after), stood=win(stood)) == expected


@pytest.mark.parametrize(
    ("limit", "under", "over"),
    [
        (2, "strong", "solid"),
        (5, "solid", "slip"),
        (10, "slip", "mistake"),
        (20, "mistake", "blunder"),
    ],
)
def test_labels_by_loss(limit, under, over):
    assert grade(QUIET, 0, rank=None, after=win(50.2 - limit)) == under
    assert grade(QUIET, 0, rank=None, after=win(49.8 - limit)) == over
