"""The fixed-point arithmetic against the same formulas in floats."""

import math
import statistics

import chess
import pytest

from plyproof.board.phases import phase_of
from plyproof.engine.score import LICHESS_CURVE, PERCENT, Score, rounded
from plyproof.grade.accuracy import mean_accuracy, volatility_weights
from plyproof.rulebooks import RULEBOOKS
from tests.support.scenes import QUIET
from tests.support.scripted import judge, line


def test_the_win_curve():
    for cp in range(-1000, 1001, 7):
        exact = 100 / (1 + math.exp(-0.00368208 * cp))
        assert LICHESS_CURVE.of_cp(cp) / PERCENT == pytest.approx(exact, abs=1e-6)


@pytest.mark.parametrize(("score", "expected"), [(5000, 97.5), ("#30", 100), ("#-30", 0)])
def test_centipawns_are_capped_and_a_mate_is_not(score, expected):
    found = LICHESS_CURVE.of(Score.of_line(chess.BLACK, line(score, "a7a6")))
    assert rounded(found, PERCENT) == expected


@pytest.mark.parametrize(
    ("score", "text"), [(5, "-0.05"), (-120, "+1.20"), (0, "0.00"), ("#3", "#-3"), ("#-2", "#2")]
)
def test_blacks_scores_are_shown_from_whites_side(score, text):
    assert LICHESS_CURVE.evaluation(Score.of_line(chess.BLACK, line(score, "a7a6"))).text == text


def test_a_move_outside_the_lines_is_no_better_than_the_second():
    outcome = judge("chessgrader", QUIET, 100, second=20, rank=None, after=90).facts.outcome
    assert outcome.cp_loss == 80


def test_the_second_lines_move_has_that_lines_score():
    outcome = judge("chessgrader", QUIET, 100, second=20, rank=1, after=-50).facts.outcome
    assert outcome.cp_loss == 80


@pytest.mark.parametrize(
    ("rulebook", "expected"),
    [
        ("chessgrader", [100, 79.8, 63.6, 40.0, 14.9, 0]),
        *((name, [100, 80.8, 64.6, 41.0, 15.9, 0]) for name in ("gchess", "rookahead", "lichess")),
    ],
)
def test_move_accuracy(rulebook, expected):
    curve = RULEBOOKS[rulebook].accuracy
    losses = (0, 5, 10, 20, 40, 100)
    assert [rounded(curve.of_loss(loss * PERCENT), PERCENT) for loss in losses] == expected


@pytest.mark.parametrize(("plies", "size"), [(5, 2), (29, 2), (30, 3), (79, 7), (80, 8), (200, 8)])
def test_weights_are_the_deviations_of_a_sliding_window(plies, size):
    wins = [50 + (ply // 9 % 2) * (ply * ply % 41) for ply in range(plies + 1)]
    windows = [wins[max(0, ply + 2 - size) :][:size] for ply in range(plies)]
    expected = [min(12, max(0.5, statistics.pstdev(window))) for window in windows]
    found = volatility_weights([win * PERCENT for win in wins])
    assert [weight / PERCENT for weight in found] == pytest.approx(expected, abs=1e-5)


def test_game_accuracy_averages_a_weighted_and_a_harmonic_mean():
    found = mean_accuracy([(100 * PERCENT, 1), (50 * PERCENT, 1), (0, 2)])
    assert found / PERCENT == pytest.approx((37.5 + statistics.harmonic_mean([100, 50, 1])) / 2)


@pytest.mark.parametrize(
    ("fen", "expected"),
    [
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 15", "opening"),
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 16", "middlegame"),
        ("r1bqkb1r/pppppppp/8/8/8/8/PPPPPPPP/RNBQKB1R w KQkq - 0 9", "opening"),
        ("r1bqkb1r/pppppppp/8/8/8/8/PPPPPPPP/R1BQKB1R w KQkq - 0 9", "middlegame"),
        ("rnbqkbnr/pppppppp/8/8/8/2NBBN2/PPPPPPPP/R2QK2R w KQkq - 0 9", "opening"),
        ("rnbqkbnr/pppppppp/8/8/8/1QNBBN2/PPPPPPPP/R3K2R w KQkq - 0 9", "middlegame"),
        ("r1bqk2r/pppppppp/8/8/8/8/PPPPPPPP/R2QK2R w KQkq - 0 9", "middlegame"),
        ("r2qk2r/pppppppp/8/8/8/8/PPPPPPPP/R2QK2R w KQkq - 0 9", "endgame"),
    ],
)
def test_phases(fen, expected):
    assert phase_of(chess.Board(fen), "opening") == expected


def test_a_phase_is_never_left_for_an_earlier_one():
    assert phase_of(chess.Board(), "endgame") == "endgame"
    assert phase_of(chess.Board(), "middlegame") == "middlegame"
