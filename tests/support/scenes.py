"""Short games whose last move is of a known sort, whatever the engine thinks of it."""

from tests.support.scripted import game_of

MIDDLEGAME = "r2q1rk1/ppp2ppp/2n1pn2/3p4/3P4/2PBPN2/PP3PPP/R2Q1RK1 b - - 0 11"

QUIET = game_of("a6 h3", MIDDLEGAME)
BISHOP_OFFERED = game_of("a6 Bxh7+", MIDDLEGAME)
BISHOP_LEFT = game_of("e5 h3 e4 a3", "6k1/5ppp/4p3/3p4/8/3B4/P4PPP/6K1 b - - 0 30")
RECAPTURE = game_of("Nxd4 exd4", MIDDLEGAME)
ROOK_FOR_KNIGHT = game_of("a6 Rxf6", "r4rk1/ppp2ppp/5n2/8/8/8/PPP3PP/R4RK1 b - - 0 20")
CHECKMATE = game_of("a6 Re8#", "6k1/p4ppp/8/8/8/8/5PPP/4R1K1 b - - 0 30")
ONLY_LEGAL_MOVE = game_of("Re1+ Kh2", "4r1k1/5ppp/8/8/8/7P/5PP1/6K1 b - - 0 30")

LISTED = game_of("e4 e5 Nf3")
UNLISTED = game_of("e4 e5 a4 a5 Ra3")
_RUY_LOPEZ = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O"
EIGHTH_MOVE = game_of(_RUY_LOPEZ)
NINTH_MOVE = game_of(f"{_RUY_LOPEZ} h3")
