"""Positions in which a coach has a plain reason, with the real engine."""

import re

import chess
import pytest

from bench.checker import refutation
from bench.reasons import cases_of
from plyproof_server import Reviewer
from tests.support.scripted import game_of

START = chess.STARTING_FEN
PIN = "r3kb1r/pb2qp1p/2pp1np1/Q7/4PB2/3B2P1/PPP4P/RN3RK1 b kq - 1 13"
ALBIN = "d4 d5 c4 e5 dxe5 d4 e3 Bb4+ Bd2 dxe3 Bxb4 exf2+ Ke2 fxg1=N+"
STALEMATE = "8/2P5/8/8/3r4/8/2K5/k7 w - - 0 1"
LAST_PIECE = "8/2kr4/8/K7/8/8/8/8 w - - 0 1"
PINNED_KNIGHT = "e4 e5 Nf3 Nc6 Bc4 Nf6 d3 Bc5 Bg5 h6 Bh4 d6 Nc3 Bg4 h3 Bh5 g4 Nxg4 hxg4 Bxg4 Bxd8"


@pytest.fixture(scope="module")
def explained():
    with Reviewer(jobs=1, cache=False) as reviewer:

        def last_move(fen, sans, back=1):
            review = reviewer.review(game_of(sans, fen), "plyproof")
            for board, move in cases_of(review):
                assert not [each for each in move.reasons if refutation(board, move, each)]
            return review.report.moves[-back]

        yield last_move


@pytest.mark.parametrize(
    ("fen", "sans", "back", "kind", "words"),
    [
        (PIN, "Nxe4 Bxe4 Qxe4 Re1", 4, "winsMaterial", "wins a knight"),
        (PIN, "Nxe4 Bxe4 Qxe4 Re1", 2, "pin", "pins the queen on e4"),
        (
            "4rrk1/ppp1q2p/3p2p1/3P4/2P1p3/2P2p1P/P4P1P/R1B2QK1 w - - 2 22",
            *("Bf4", 1, "hangingPiece", "bishop on f4 hanging to 22...Rxf4"),
        ),
        (
            "2r2rk1/pq1bbppp/1pn1p1n1/3pP1N1/3P4/PN1B4/1P1B1PPP/2RQ1RK1 b - - 2 15",
            *("f6", 1, "kingSafety", "loosens the pawns in front of the king"),
        ),
        (
            "r1bqkb1r/pppppp2/2n3p1/4P2p/3P2n1/2N2N2/PPP2PPP/R1BQKB1R b KQkq - 0 6",
            *("Na5", 1, "activity", "on the rim"),
        ),
        (
            "r1bqkbnr/p2p1ppp/2p5/8/4PB2/8/PPP3PP/RN1QKB1R b KQkq - 0 7",
            *("Qh4+", 1, "tempo", "8.g3 answers the check and chases the queen"),
        ),
        (
            "r4rk1/p1p2ppp/1p2p2q/1P2P3/P1B4P/2B1PN2/5QP1/1R3RK1 b - - 0 17",
            *("Qxe3", 1, "hangingPiece", "loses the queen"),
        ),
        (
            "r1bqk2r/pp1pppb1/6pn/n1P1P1Np/5B2/2N4P/PPP2PP1/R2QKB1R b KQkq - 2 10",
            *("f6", 1, "kingAttack", "in front of the king"),
        ),
        (
            "r1bqr1k1/ppp1npbp/2n3pB/3p4/3P4/1BN2N2/PPPQ1PPP/R3K2R w KQ - 6 11",
            *("O-O-O", 1, "castling", "king out of the centre"),
        ),
        (STALEMATE, "c8=Q Rc4+ Qxc4", 3, "stalemate", "allows stalemate"),
        (STALEMATE, "c8=Q Rc4+ Qxc4", 1, "stalemate", "is stalemate"),
        ("8/6Pn/7k/7q/8/8/r7/4K1R1 w - - 0 1", "g8=Q Qe2#", 2, "mate", "1.g8=N#, checkmate"),
        ("8/8/8/4k3/8/8/P7/R3K3 w - - 98 100", "Rb1 Kd5", 2, "fiftyMoves", "fifty-move rule"),
        (
            "6k1/5pp1/7p/8/8/7P/r4PP1/3Q2K1 w - - 0 1",
            *("Qd8+ Kh7 Qd1 Kg8 Qd8+ Kh7 Qd1 Kg8", 2, "repetition", "third time"),
        ),
        (LAST_PIECE, "Ka6 Rd8 Ka7 Ra8+ Kxa8", 2, "hangingPiece", "rook on a8 hanging"),
        (LAST_PIECE, "Ka6 Rd8 Ka7 Ra8+ Kxa8", 1, "hangingPiece", "rook on a8"),
        ("6k1/2P2pp1/p6p/5Q2/8/2r4P/2r3PK/8 w - - 4 37", "Qc8+", 1, "perpetualCheck", "perpetual"),
        (START, ALBIN, 3, "promotion", "prepares a promotion"),
        (START, ALBIN, 1, "underPromotion", "to a knight on g1, with check"),
        (START, PINNED_KNIGHT, 2, "hangingPiece", "queen on d8, which was already attacked"),
        (START, "e4 e5 Nf3 d6 Bc4 Nc6 Ng5 Qxg5", 2, "hangingPiece", "knight on g5 hanging"),
    ],
)
def test_the_point_is_told(explained, fen, sans, back, kind, words):
    move = explained(fen, sans, back)
    assert words in move.explanation
    assert kind in [reason.kind for reason in move.reasons if reason.text in move.explanation]
    assert not re.search("the exchange|two pawns", move.explanation)


@pytest.mark.parametrize("counters", ["0 1", "7 22", "30 60"])
def test_what_the_board_proves_does_not_hang_on_the_move_counters(explained, counters):
    move = explained(f"4rrk1/ppp1q2p/3p2p1/3P4/2P1p3/2P2p1P/P4P1P/R1B2QK1 w - - {counters}", "Bf4")
    assert (move.reasons[0].kind, move.reasons[0].pieces) == ("hangingPiece", ("Bf4",))
