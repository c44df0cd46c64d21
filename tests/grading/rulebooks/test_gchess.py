from functools import partial

import pytest

from tests.support import scenes
from tests.support.scenes import QUIET
from tests.support.scripted import game_of, label, win

grade = partial(label, "gchess")


@pytest.mark.parametrize(("after", "expected"), [(40.2, "book"), (39.8, "mistake")])
def test_a_listed_move_is_book_under_a_loss_of_10(after, expected):
    assert grade(scenes.LISTED, 0, rank=None, after=win(after)) == expected


def test_book_lasts_as_long_as_the_list():
    assert (grade(scenes.NINTH_MOVE, 0), grade(scenes.UNLISTED, 0)) == ("book", "best")


def test_a_listed_checkmate_is_not_book():
    assert grade(game_of("f3 e5 g4 Qh4#"), "#1") == "best"


@pytest.mark.parametrize("game", [scenes.BISHOP_OFFERED, scenes.BISHOP_LEFT])
@pytest.mark.parametrize(
    ("best", "expected"), [(50.2, "brilliant"), (49.8, "best"), (89.8, "brilliant"), (90.2, "best")]
)
def test_a_sacrifice_is_brilliant_between_level_and_won(game, best, expected):
    assert grade(game, win(best), second=win(best - 1)) == expected


def test_brilliant_needs_the_engines_move_and_a_deep_search():
    assert grade(scenes.BISHOP_OFFERED, 100, second=99, rank=1) == "excellent"
    assert grade(scenes.BISHOP_OFFERED, 100, deep=False) == "best"


@pytest.mark.parametrize(
    ("stood", "best", "second", "expected"),
    [
        (60, 60, 41.8, "great"),
        (60, 60, 42.2, "best"),
        (89.8, 89.8, 50, "great"),
        (90.2, 90.2, 50, "best"),
        (45, 60, 49.8, "great"),
        (45, 60, 50.2, "best"),
        (49.8, 60, 48, "great"),
        (50.2, 60, 48, "best"),  # the opponent made only an Inaccuracy
    ],
)
def test_great_needs_a_gap_of_18_or_of_10_after_an_error(stood, best, second, expected):
    assert grade(QUIET, win(best), second=win(second), stood=win(stood)) == expected


def test_a_recapture_or_the_only_legal_move_is_just_best():
    assert grade(scenes.RECAPTURE, 300, second=-300) == "best"
    assert grade(scenes.ONLY_LEGAL_MOVE, 0) == "best"


@pytest.mark.parametrize(
    ("best", "after", "expected"),
    [(80.2, 50, "miss"), (79.8, 50, "blunder"), (85, 54.8, "miss"), (85, 55.2, "blunder")],
)
def test_letting_a_win_go_is_a_miss(best, after, expected):
    assert grade(QUIET, win(best), rank=None, after=win(after)) == expected


@pytest.mark.parametrize(
    ("rank", "after", "expected"),
    [(None, 2400, "miss"), (None, "#9", "excellent"), (0, 2400, "best")],
)
def test_a_lost_mate_is_a_miss_unless_it_is_the_engines_move(rank, after, expected):
    assert grade(QUIET, "#5", rank=rank, after=after) == expected


@pytest.mark.parametrize(
    ("limit", "under", "over"),
    [
        (2, "excellent", "good"),
        (5, "good", "inaccuracy"),
        (10, "inaccuracy", "mistake"),
        (20, "mistake", "blunder"),
    ],
)
def test_labels_by_loss(limit, under, over):
    assert grade(QUIET, 0, rank=None, after=win(50.2 - limit)) == under
    assert grade(QUIET, 0, rank=None, after=win(49.8 - limit)) == over
