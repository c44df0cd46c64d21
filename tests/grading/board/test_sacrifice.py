import chess
import pytest

from plyproof.grade.turns import turns_of
from tests.support import scenes
from tests.support.recorded import GAMES
from tests.support.scripted import game_of

START = chess.STARTING_FEN
SACRIFICES = {
    "the Greek gift": (scenes.MIDDLEGAME, "a6 Bxh7+", "h7", True),
    "a rook for a knight": (scenes.ROOK_FOR_KNIGHT.fen, "a6 Rxf6", "f6", True),
    "the Elephant Trap": (START, "d4 d5 c4 e6 Nc3 Nf6 Bg5 Nbd7 cxd5 exd5 Nxd5 Nxd5", "d8", False),
    "an attack that is ignored": (scenes.BISHOP_LEFT.fen, "e5 h3 e4 a3", "d3", False),
    "an offer that it loses to take": ("3qk3/8/4p3/8/8/2N5/8/3RK3 w - - 0 1", "Nd5", "d5", True),
}
NO_SACRIFICES = {
    "an even trade": (START, "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6"),
    "a gambit pawn": (START, "e4 e5 f4"),
    "a promotion that is taken": ("1r2k3/P7/8/8/8/8/8/4K3 w - - 0 1", "a8=Q"),
    "a pinned taker": ("4k3/8/4p3/8/8/2N5/8/4RK2 w - - 0 1", "Nd5"),
    "a loose knight whose taker is pinned to the queen": (
        "3q2k1/5ppp/5n2/6B1/4N3/8/5PPP/6K1 w - - 0 1",
        "h3",
    ),
    "a king that steps out of a fork": ("6k1/5ppp/8/8/8/8/2n2PPP/R3K3 w - - 0 1", "Kd2"),
    "one of two forked pieces": ("6k1/5ppp/8/3p4/4p3/3B1N2/5PPP/6K1 w - - 0 1", "Be2"),
    "a trapped bishop sold for a pawn": ("8/Bkp5/1p6/8/8/8/5PPP/6K1 w - - 0 1", "Bxb6"),
    "a pinned knight, attacked by a pawn": ("4r1k1/8/8/3p4/4N3/5P2/7P/4K3 w - - 0 1", "h3"),
    "a bishop left a second time": (scenes.BISHOP_LEFT.fen, "e5 h3 e4 a3 h6 a4"),
    "a bishop that only a quiet move traps": ("2k5/ppp5/8/8/8/4B3/5PPP/6K1 w - - 0 1", "Bxa7"),
}


@pytest.mark.parametrize(("fen", "sans", "square", "offered"), SACRIFICES.values(), ids=SACRIFICES)
def test_a_sacrifice(fen, sans, square, offered):
    found = turns_of(game_of(sans, fen))[-1].sacrifice
    assert (chess.square_name(found.square), found.offered) == (square, offered)


@pytest.mark.parametrize(("fen", "sans"), NO_SACRIFICES.values(), ids=NO_SACRIFICES)
def test_no_sacrifice(fen, sans):
    assert turns_of(game_of(sans, fen))[-1].sacrifice is None


def test_the_same_knight_is_a_sacrifice_once_taking_it_costs_nothing():
    turn = turns_of(game_of("h3", "q5k1/5ppp/5n2/6B1/4N3/8/5PPP/6K1 w - - 0 1"))[-1]
    assert turn.sacrifice.square == chess.E4


def test_morphy_sacrificed_three_times():
    found = [turn for turn in turns_of(GAMES["opera"]) if turn.sacrifice and turn.color]
    assert [(turn.san, turn.sacrifice.rook_for_minor) for turn in found] == [
        ("Nxb5", False),
        ("Rxd7", True),
        ("Qb8+", False),
    ]
