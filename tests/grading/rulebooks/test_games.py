"""Whole games, on the real engine's recorded output."""

import pytest

from plyproof.rulebooks import RULEBOOKS
from tests.support.recorded import recorded_review

every_rulebook = pytest.mark.parametrize("rulebook", RULEBOOKS)


def move(game, rulebook, number, color="white"):
    moves = recorded_review(game, rulebook).report.moves
    return next(each for each in moves if (each.number, each.color) == (number, color))


@pytest.mark.parametrize(
    ("number", "san", "rulebook", "expected"),
    [
        (7, "Qb3", "rookahead", "clutch"),
        (10, "Nxb5", "rookahead", "legendary"),
        (10, "Nxb5", "chessgrader", "brilliant"),
        (11, "Bxb5+", "rookahead", "best"),
        (12, "O-O-O", "rookahead", "clutch"),
        (13, "Rxd7", "rookahead", "best"),
        (13, "Rxd7", "chessgrader", "brilliant"),
        (14, "Rd1", "rookahead", "clutch"),
        (16, "Qb8+", "rookahead", "legendary"),
        (16, "Qb8+", "gchess", "best"),
        (16, "Qb8+", "chessgrader", "brilliant"),
        (17, "Rd8#", "rookahead", "best"),
        (17, "Rd8#", "chessgrader", "best"),
    ],
)
def test_the_opera_game_as_the_methods_authors_grade_it(number, san, rulebook, expected):
    graded = move("opera", rulebook, number)
    assert (graded.san, graded.label) == (san, expected)


def test_a_move_is_not_blamed_for_the_mate_that_the_engine_overlooked():
    check, reply = move("opera", "chessgrader", 15), move("opera", "chessgrader", 15, "black")
    assert check.evaluation.cp == 648  # the second line, not the +211 that 15...Nxd7 promised
    assert (check.loss, reply.label, reply.evaluation.mate) == (0, "best", 2)


@every_rulebook
def test_dropping_the_queen_in_a_level_game_is_a_blunder(rulebook):
    assert move("dropped-queen", rulebook, 3).label == "blunder"


@every_rulebook
def test_a_promotion_is_not_brilliant(rulebook):
    promotion = move("underpromotion", rulebook, 7, "black")
    assert promotion.san == "fxg1=N+"
    assert promotion.kind in ("great", "best", "book", "none")


@every_rulebook
def test_a_game_that_black_starts_is_graded_for_the_right_sides(rulebook):
    report = recorded_review("black-starts", rulebook).report
    assert [(each.color, each.number) for each in report.moves] == [("black", 3), ("white", 4)]
    assert (report.black.counts["blunder"], report.white.counts["blunder"]) == (1, 0)
    assert report.black.accuracy < 20
    assert report.white.accuracy == (None if rulebook == "lichess" else 100)


@every_rulebook
def test_an_odds_game_does_not_start_with_a_false_blunder(rulebook):
    report = recorded_review("queen-odds", rulebook).report
    assert report.start.cp < -500
    assert report.moves[0].loss < 5


def test_a_final_threefold_repetition_is_level_and_not_searched():
    review = recorded_review("repetition", "lichess")
    assert review.report.moves[-1].evaluation.win == 50
    assert max(len(result.moves) for result in review.evidence) == 7


def test_the_opening_is_the_last_named_position():
    opening = recorded_review("opera").report.opening
    assert (opening.eco, opening.name) == ("C41", "Philidor Defense")
    assert recorded_review("chess960").report.opening is None


def test_phases_and_ratings():
    report = recorded_review("kasparov-topalov").report
    assert list(report.white.phases) == ["opening", "middlegame", "endgame"]
    assert (
        report.white.rating_estimate.low < report.white.rating < report.white.rating_estimate.high
    )
    assert recorded_review("elephant-trap").report.white.rating is None  # nine moves


def test_the_rulebooks_agree_on_the_rating():
    ratings = [recorded_review("opera", each).report.black.rating for each in RULEBOOKS]
    assert max(ratings) - min(ratings) <= 100
