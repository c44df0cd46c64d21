"""python-chess is the judge of the quicker walk."""

import random

import chess
import pytest

from plyproof.board.walk import first_illegal, san_of
from plyproof.model.game import legal_move

STARTS = {
    "standard": chess.Board(),
    "castling": chess.Board("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"),
    "open rooks": chess.Board("r3k2r/8/8/8/8/8/8/R3K2R b KQkq - 0 1"),
    "pinned en passant": chess.Board("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1"),
    "pawn race": chess.Board("4k3/pppp4/8/PPPP4/4pppp/8/4PPPP/4K3 w - - 0 1"),
    "promotions": chess.Board("n1n5/PPPk4/8/8/8/8/4Kppp/5N1N b - - 0 1"),
    "chess960": chess.Board("1rk3r1/pp4pp/8/8/8/8/PP4PP/1RK3R1 w KQkq - 0 1", chess960=True),
}


def random_lines(start, count, plies):
    chance = random.Random(1)
    for _ in range(count):
        board = start.copy()
        while len(board.move_stack) < plies and (moves := list(board.legal_moves)):
            board.push(chance.choice(moves))
        yield board, [move.uci() for move in board.move_stack]


@pytest.mark.parametrize("start", STARTS.values(), ids=STARTS)
def test_legal_lines_pass_and_read_as_python_chess_writes_them(start):
    for end, line in random_lines(start, count=8, plies=60):
        board = start.copy()
        assert first_illegal(start, line) is None
        assert san_of(start, line) == tuple(map(board.san_and_push, end.move_stack))


@pytest.mark.parametrize("start", STARTS.values(), ids=STARTS)
@pytest.mark.parametrize("plies", [0, 1, 4, 7])
def test_every_next_move_is_judged_as_python_chess_judges_it(start, plies):
    for end, line in random_lines(start, count=2 if plies else 1, plies=plies):
        for origin in chess.SquareSet(end.occupied_co[end.turn]):
            for target in chess.SQUARE_NAMES:
                uci = chess.SQUARE_NAMES[origin] + target
                expected = None if legal_move(end, uci) else uci
                assert first_illegal(start, [*line, uci]) == expected


@pytest.mark.parametrize(
    "line",
    [
        "e8e7 a1a2 e7e8 a2a1 e8g8",
        "h8h7 a1a2 h7h8 a2a1 e8g8",
        "h8h1 e1e2 h1h8 e2e1 a8a7 e1g1",
        "a8a1 e1g1",
    ],
)
def test_castling_is_lost_with_a_move_or_a_capture_and_barred_in_check(line):
    *before, castling = line.split()
    assert first_illegal(STARTS["open rooks"], before) is None
    assert first_illegal(STARTS["open rooks"], line.split()) == castling


def test_en_passant_is_open_for_one_move():
    assert first_illegal(chess.Board(), "e2e4 a7a6 e4e5 d7d5 e5d6".split()) is None
    assert first_illegal(chess.Board(), "e2e4 d7d5 e4e5 a7a6 e5d6".split()) == "e5d6"


@pytest.mark.parametrize(
    "uci", ["", "0000", "e2", "e2e4q", "E2E4", "e2e4 ", "e7e5", "e4e5", "P@e4"]
)
def test_anything_but_a_move_of_the_side_to_move_is_refused(uci):
    assert first_illegal(chess.Board(), [uci]) == uci


def test_a_mate_is_marked():
    assert san_of(chess.Board(), "f2f3 e7e5 g2g4 d8h4".split())[-1] == "Qh4#"
