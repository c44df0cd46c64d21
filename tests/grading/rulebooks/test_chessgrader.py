from functools import partial

import pytest

from tests.support import scenes
from tests.support.scenes import BISHOP_OFFERED, QUIET
from tests.support.scripted import game_of, label, win

grade = partial(label, "chessgrader")


@pytest.mark.parametrize(
    ("best", "second", "expected"),
    [(45.2, 44, "brilliant"), (44.8, 44, "best"), (95, 89.8, "brilliant"), (95, 90.2, "best")],
)
def test_brilliant_needs_a_sound_position_that_was_not_won_anyway(best, second, expected):
    assert grade(BISHOP_OFFERED, win(best), second=win(second)) == expected


def test_brilliant_needs_a_deep_search():
    assert grade(BISHOP_OFFERED, 100, deep=False) == "best"


def test_brilliant_needs_the_engines_move():
    assert grade(BISHOP_OFFERED, 100, second=99, rank=1) == "best"


def test_a_piece_that_is_only_left_is_not_brilliant_here():
    assert grade(scenes.BISHOP_LEFT, 100, second=90) == "best"


@pytest.mark.parametrize(("after", "expected"), [(70.2, "brilliant"), (69.8, "best")])
def test_a_contradicted_move_stays_best(after, expected):
    assert grade(BISHOP_OFFERED, win(80), second=win(50), after=win(after)) == expected


@pytest.mark.parametrize(("after", "expected"), [(-25, "book"), (-26, "good")])
def test_an_early_move_off_the_list_is_book_up_to_25_cp(after, expected):
    assert grade(scenes.UNLISTED, 0, rank=None, after=after) == expected


@pytest.mark.parametrize(("after", "expected"), [(40.2, "book"), (39.8, "inaccuracy")])
def test_a_listed_move_is_book_under_a_loss_of_10(after, expected):
    assert grade(scenes.LISTED, 0, rank=None, after=win(after)) == expected


def test_book_ends_after_move_8():
    assert (grade(scenes.EIGHTH_MOVE, 0), grade(scenes.NINTH_MOVE, 0)) == ("book", "best")


def test_book_does_not_resume_after_an_error():
    assert grade(scenes.LISTED, win(62), stood=0) == "best"


def test_a_set_up_position_has_no_book():
    after_e4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"
    assert grade(game_of("e5", after_e4), 0) == "best"


@pytest.mark.parametrize(("second", "expected"), [(41.8, "great"), (42.2, "best")])
def test_an_only_move_is_great_from_a_gap_of_18(second, expected):
    assert grade(QUIET, win(60), second=win(second)) == expected


def test_a_recapture_or_a_checkmate_is_never_great():
    assert grade(scenes.RECAPTURE, 300, second=-300) == "best"
    assert grade(scenes.CHECKMATE, "#1", second=0) == "best"


@pytest.mark.parametrize(
    ("stood", "best", "second", "expected"),
    [
        (54.8, 80, 68, "great"),
        (55.2, 80, 68, "best"),
        (40, 65.2, 53, "great"),
        (40, 64.8, 53, "best"),
        (50, 80, 69.8, "great"),
        (50, 80, 70.2, "best"),
        (50, 70.2, 58, "great"),
        (50, 69.8, 58, "best"),  # the opponent made only an Inaccuracy
    ],
)
def test_punishing_an_error_is_great(stood, best, second, expected):
    assert grade(QUIET, win(best), second=win(second), stood=win(stood)) == expected


@pytest.mark.parametrize(
    ("best", "second", "expected"),
    [
        (50, 40, "best"),
        (50, 39, "excellent"),
        (1500, 1200, "excellent"),
        ("#3", "#3", "best"),
        ("#3", "#4", "excellent"),
    ],
)
def test_the_second_line_is_best_within_10_cp(best, second, expected):
    assert grade(QUIET, best, second=second, after=second, rank=1) == expected


def test_a_checkmate_that_the_engine_did_not_name_is_best():
    assert grade(scenes.CHECKMATE, "#1", second=0, rank=None) == "best"


@pytest.mark.parametrize(("after", "expected"), [(75.2, "miss"), (74.8, "mistake")])
def test_letting_a_mate_go_is_a_miss_while_still_winning(after, expected):
    assert grade(QUIET, "#4", rank=None, after=win(after)) == expected


def test_the_engines_move_is_no_miss_when_a_long_mate_fades():
    assert grade(QUIET, "#19", after=2400) == "best"


def test_a_slower_mate_is_excellent():
    assert grade(QUIET, "#2", rank=None, after="#9") == "excellent"


def test_a_defender_who_faces_mate_loses_nothing():
    assert grade(QUIET, "#-9", rank=None, after="#-1") == "excellent"


@pytest.mark.parametrize(
    ("stood", "best", "after", "expected"),
    [
        (50, 70.2, 55, "miss"),
        (50, 69.8, 55, "inaccuracy"),
        (40, 65.2, 50, "miss"),
        (40, 64.8, 50, "inaccuracy"),
        (40, 70, 59.8, "miss"),
        (40, 70, 60.2, "good"),
        (50, 80, 45.2, "miss"),
        (50, 80, 44.8, "blunder"),
        (50, 80, 64.8, "miss"),
        (50, 80, 65.2, "inaccuracy"),
    ],
)
def test_handing_a_gift_back_is_a_miss(stood, best, after, expected):
    assert grade(QUIET, win(best), rank=None, after=win(after), stood=win(stood)) == expected


@pytest.mark.parametrize(
    ("loss", "expected"),
    [
        (30.2, "blunder"),
        (29.8, "mistake"),
        (20.2, "mistake"),
        (19.8, "inaccuracy"),
        (10.2, "inaccuracy"),
        (9.8, "good"),
    ],
)
def test_errors_by_loss(loss, expected):
    assert grade(QUIET, 0, rank=None, after=win(50 - loss)) == expected


@pytest.mark.parametrize(("after", "expected"), [(-25, "excellent"), (-26, "good")])
def test_excellent_up_to_25_cp(after, expected):
    assert grade(QUIET, 0, rank=None, after=after) == expected
