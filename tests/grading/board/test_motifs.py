from random import Random

import chess
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from plyproof.board.motifs import find_motifs, walk


def motifs(fen, line, *, after=None):
    """The motifs of a line by name; `after` is the opponent's move that leads to it."""
    board = chess.Board(fen)
    previous = None
    if after:
        [previous] = walk(board, [board.parse_san(after)])
        board = previous.after
    scratch = board.copy()
    steps = walk(board, [scratch.push_san(san) for san in line.split()])
    return {motif.name: motif for motif in find_motifs(steps, previous)}


def cast(motif):
    """The actor and its targets, as `Nc7 Ke8 Ra8`."""
    return " ".join(
        chess.piece_symbol(man.piece).upper() + chess.square_name(man.square)
        for man in (motif.actor, *motif.targets)
    )


@pytest.mark.parametrize(
    ("name", "fen", "line", "pieces", "payoff"),
    [
        ("hangingPiece", "4k3/8/8/3n4/8/8/8/3RK3 w - - 0 1", "Rxd5", "Rd5 Nd5", 0),
        ("fork", "r3k3/8/8/3N4/8/8/8/4K3 w - - 0 1", "Nc7+ Kd7 Nxa8", "Nc7 Ke8 Ra8", 2),
        ("fork", "4k3/8/2n1b3/8/3PP3/8/8/4K3 w - - 0 1", "d5 Bd7 dxc6", "Pd5 Nc6 Be6", 2),
        ("pin", "4k3/8/8/4q3/8/8/5K2/R6R w - - 0 1", "Rhe1 Qxe1+ Rxe1+", "Re1 Qe5 Ke8", 2),
        ("pin", "4k3/3p4/4n3/8/5P2/8/8/4RK2 w - - 0 1", "f5 Kf7 fxe6+", "Re1 Ne6 Ke8", 2),
        ("pin", "6k1/5p2/6n1/8/8/1B4Q1/8/6K1 w - - 0 1", "Qxg6+", "Bb3 Pf7 Kg8", 0),
        ("pin", "3q2k1/6p1/5n2/6B1/4P2P/8/8/6K1 w - - 0 1", "e5 Kf8 exf6", "Bg5 Nf6 Qd8", 2),
        ("skewer", "8/8/8/3k3q/8/8/8/R3K3 w - - 0 1", "Ra5+ Ke6 Rxh5", "Ra5 Kd5 Qh5", 2),
        (
            "discoveredAttack",
            "6k1/7p/8/3q4/8/3B4/8/3R2K1 w - - 0 1",
            "Bxh7+ Kxh7 Rxd5",
            "Rd1 Qd5",
            2,
        ),
        ("discoveredAttack", "4k3/8/8/8/4N3/8/8/4RK2 w - - 0 1", "Nc3+", "Re1 Ke8", None),
        ("trappedPiece", "4k3/8/8/8/8/8/bPP5/2K5 w - - 0 1", "b3 Kd7 Kb2 Kd6 Kxa2", "Kb2 Ba2", 4),
        ("backRankMate", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "Ra8#", "Ra8 Kg8", 0),
        ("mate", "6rk/6pp/8/6N1/8/8/8/4K3 w - - 0 1", "Nf7#", "Nf7 Kh8", 0),
        ("promotion", "7k/8/P7/8/8/8/8/4K3 w - - 0 1", "a7 Kg7 a8=Q", "Pa7 Qa8", 2),
    ],
)
def test_a_motif_names_its_pieces_and_the_move_that_collects(name, fen, line, pieces, payoff):
    motif = motifs(fen, line)[name]
    assert (cast(motif), motif.payoff) == (pieces, payoff)


def test_a_recapture_takes_no_hanging_piece():
    fen = "4k3/8/1n6/3N4/8/8/8/3RK3 b - - 0 1"
    assert "hangingPiece" not in motifs(fen, "Rxd5", after="Nxd5")


def test_a_knight_that_took_only_a_pawn_hangs():
    fen = "4k3/8/1n6/3P4/8/8/8/3RK3 b - - 0 1"
    assert "hangingPiece" in motifs(fen, "Rxd5", after="Nxd5")


def test_a_piece_defended_from_behind_its_attacker_does_not_hang():
    assert "hangingPiece" not in motifs("4k3/8/8/3n4/8/3R4/7K/3r4 w - - 0 1", "Rxd5")


def test_a_knight_that_can_be_taken_forks_nothing():
    assert "fork" not in motifs("r2bk3/8/8/3N4/8/8/8/4K3 w - - 0 1", "Nc7+ Bxc7 Ke2")


def test_a_pin_that_stops_nothing_is_only_geometry():
    assert motifs("4k3/1p6/2n5/8/8/8/8/4KB2 w - - 0 1", "Bb5 Kd7 Ke2") == {}


def test_a_piece_with_a_safe_square_is_not_trapped():
    assert "trappedPiece" not in motifs("4k3/8/8/8/8/8/b1P5/2K5 w - - 0 1", "Kb2 Kd7 Kxa2")


def test_a_pawn_that_promotes_and_is_taken_was_no_trapped_piece():
    assert "trappedPiece" not in motifs("8/8/8/8/8/k7/3p4/5K2 w - - 0 1", "Ke2 d1=Q+ Kxd1")


def test_a_rook_that_castles_into_a_capture_was_not_trapped():
    board = chess.Board("6kr/8/8/8/8/8/8/2B1K3 w k - 0 1", chess960=True)
    assert find_motifs(walk(board, map(chess.Move.from_uci, ["c1a3", "g8h8", "a3f8"]))) == []


def test_a_mate_with_a_guarded_flight_square_is_no_back_rank_mate():
    assert set(motifs("6k1/5pp1/8/8/8/3B4/8/R3K3 w - - 0 1", "Ra8#")) == {"mate"}


def test_a_rook_that_checks_by_castling_is_not_discovered():
    assert motifs("5k2/8/8/8/8/8/8/4K2R w K - 0 1", "O-O+ Ke7") == {}


def test_a_fork_beyond_the_horizon_is_an_accident():
    line = "Ke2 Rb8 Ke1 Ra8 Ke2 h6 Nc7+ Kd7 Nxa8"
    assert "fork" not in motifs("r3k3/7p/8/3N4/8/8/8/4K3 w - - 0 1", line)


def test_being_mated_is_not_a_motif_of_the_side_that_starts_the_line():
    assert motifs("r3k3/8/8/8/8/8/1P3PPP/6K1 w - - 0 1", "b3 Ra1#") == {}


@settings(derandomize=True, database=None, deadline=None, max_examples=40)
@given(st.integers(0, 10**6).map(Random), st.integers(0, 959), st.integers(10, 80))
def test_colours_do_not_matter(random, start, plies):
    board = chess.Board.from_chess960_pos(start)
    while board.ply() < plies and (moves := list(board.legal_moves)):
        board.push(max(random.sample(moves, min(3, len(moves))), key=board.is_capture))
    line = [board.pop() for _ in range(min(7, board.ply()))][::-1]
    flip = chess.square_mirror
    mirrored = [chess.Move(flip(m.from_square), flip(m.to_square), m.promotion) for m in line]

    def names(position, moves):
        return [motif.name for motif in find_motifs(walk(position, moves))]

    assert names(board, line) == names(board.mirror(), mirrored)
