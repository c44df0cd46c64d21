import chess
import pytest

from plyproof.model.errors import GameError
from plyproof.pgn.typed import typed_step

START = chess.STARTING_FEN
BISHOP_IS_FREE = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"
CASTLING = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"
PAWN_OR_BISHOP_TAKES = "4k3/8/8/8/8/2n5/1P1B4/4K3 w - - 0 1"
BISHOP_TAKES = "4k3/8/8/8/8/2n5/3B4/4K3 w - - 0 1"
PROMOTION = "8/1P6/8/8/8/k7/8/7K w - - 0 1"
TWO_KNIGHTS = "4k3/8/8/8/8/5N2/8/1N2K3 w - - 0 1"
PAWN_TAKES = "4k3/8/8/4p3/5P2/8/8/4K3 w - - 0 1"


@pytest.mark.parametrize(
    ("fen", "text", "san"),
    [
        *((START, text, "Nf3") for text in ("Nf3", "nf3", "NF3", "g1f3", "Ng1-f3", " 1. Nf3!? ")),
        *((START, text, "Nf3") for text in ("Sf3", "sf3", "Cf3", "♘f3", "N f3")),
        *((PAWN_TAKES, text, "fxe5") for text in ("fe", "fxe", "fe5", "f:e5", "Fxe5")),
        (PROMOTION, "b8=D", "b8=Q"),
        (START, "E4", "e4"),
        (START, "B4", "b4"),
        *((CASTLING, text, "O-O") for text in ("O-O", "0-0", "o-o", "e1g1", "e1h1")),
        (CASTLING, "1. 0-0-0", "O-O-O"),
        (PAWN_OR_BISHOP_TAKES, "bxc3", "bxc3"),
        (PAWN_OR_BISHOP_TAKES, "Bxc3", "Bxc3"),
        (BISHOP_TAKES, "bxc3", "Bxc3"),
        *((PROMOTION, text, "b8=N") for text in ("b8=N", "b8n", "b7b8n")),
    ],
)
def test_a_move_is_read_as_people_type_it(fen, text, san):
    assert typed_step(fen, text).san == san


@pytest.mark.parametrize(
    ("fen", "text", "cause"),
    [
        (START, "e5", "not a legal move for White"),
        (BISHOP_IS_FREE, "b1d3", "b1d3 is not a legal move"),
        (PAWN_TAKES, "Re2", "Re2 is not a legal move"),
        (START, "e4 e5 Nf3", "is not a move"),
        (START, "hello", "is not a move"),
        (START, "--", "is not a move"),
        (START, "", "is not a move"),
        (TWO_KNIGHTS, "nd2", "^nd2 is ambiguous: write Nbd2 or Nfd2"),
        (PROMOTION, "b8", "as in b8=Q"),
    ],
)
def test_a_move_that_cannot_be_played_is_refused_with_its_cause(fen, text, cause):
    with pytest.raises(GameError, match=cause):
        typed_step(fen, text)
