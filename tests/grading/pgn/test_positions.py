"""Games that do not begin with the usual pieces on the usual squares."""

import pytest

from plyproof.bridge.games import open_entry
from plyproof.pgn import read_game
from plyproof.pgn.index import index_games

ENDING = "4k3/8/8/8/8/8/4P3/R3K3 b Q - 3 40"
SHUFFLED = "rk5r/8/8/8/8/8/8/RK5R w KQkq - 0 1"


@pytest.mark.parametrize(
    "text",
    [
        f'[SetUp "1"]\n[FEN "{ENDING}"]\n\n40... Ke7 41. O-O-O',
        f'[FEN "{ENDING}"]\n\n1... Ke7 2. 0-0-0',
        f'[fen "{ENDING}"] 40. ... Ke7 41. O-O-O',
        f'[FEN "{ENDING}"] 40. Ke7 41. O-O-O',
        f"[FEN {ENDING}]\nKe7 O-O-O",
        f'[FEN "{ENDING}"\nKe7 O-O-O',
        f"{ENDING}\n40...Ke7 41.O-O-O",
        f"FEN: {ENDING}\n\nMoves: Ke7 O-O-O",
        f"position fen {ENDING} moves e8e7 e1c1",
        '[FEN " 4k3/8/8/8/8/8/4P3/R3K3  B  Q – 3 40 "] Ke7 O-O-O',
        '[FEN "4k3/8/8/8/8/8/4P3/R3K3 b A - 3 40"] Ke7 O-O-O',
        '[FEN "4k3/8/8/8/8/8/4P3/R3K3 b KQkq e3 3 40"] Ke7 O-O-O',
    ],
)
def test_a_set_up_position_has_one_spelling(text):
    game = read_game(text)
    assert (game.fen, game.chess960, game.moves) == (ENDING, False, ("e8e7", "e1c1"))


@pytest.mark.parametrize(
    "variant", ["Chess960", "chess 960", "Chess-960", "Fischerandom", "Fischer Random", "FRC"]
)
@pytest.mark.parametrize("rights", ["KQkq", "HAha", "AHah"])
@pytest.mark.parametrize("moves", ["O-O Ka7", "0-0 Ka7", "b1h1 b8a7", "b1g1 b8a7", "Kxh1 Ka7"])
def test_chess960_has_one_spelling(variant, rights, moves):
    fen = SHUFFLED.replace("KQkq", rights).replace("/8/RK", "/P6P/RK")
    game = read_game(f'[Variant "{variant}"]\n[FEN "{fen}"]\n{moves}')
    assert game.chess960
    assert (game.fen, game.moves) == (SHUFFLED.replace("/8/RK", "/P6P/RK"), ("b1h1", "b8a7"))


@pytest.mark.parametrize(
    ("moves", "uci"), [("1... Ra7", "a8a7"), ("1. ... Ra7 2. Ra2", "a8a7"), ("1. Ra7", "a1a7")]
)
@pytest.mark.parametrize("start", ['[FEN "r3k3/8/8/8/8/8/8/R3K3"]', "r3k3/8/8/8/8/8/8/R3K3"])
def test_the_first_number_says_whose_move_it_is_if_the_fen_does_not(start, moves, uci):
    game = read_game(f"{start}\n{moves}")
    assert (game.moves[0], game.notes) == (uci, ())


def test_a_shuffled_start_is_chess960_without_the_tag():
    game = read_game('[FEN "nbbrknrq/pppppppp/8/8/8/8/PPPPPPPP/NBBRKNRQ w KQkq - 0 1"] Ne3 e6 O-O')
    assert (game.chess960, game.moves[-1]) == (True, "e1g1")


def test_in_chess960_a_king_step_is_not_castling():
    game = read_game(f'[Variant "Chess960"][FEN "{SHUFFLED}"] b1c1 O-O-O')
    assert game.moves == ("b1c1", "b8a8")


@pytest.mark.parametrize(
    "text",
    [
        ENDING,
        f"FEN: {ENDING}\n",
        f'[FEN "{ENDING}"]\n\n*',
        f"https://lichess.org/analysis/standard/{ENDING.replace(' ', '_')}",
    ],
)
def test_a_fen_without_moves_is_a_position_to_explore(text):
    (entry,) = index_games(text)
    assert open_entry(entry).position.fen == ENDING
