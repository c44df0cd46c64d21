"""A game that arrives as JSON has passed no reader, so `replay` alone guards the engine."""

import pytest

from plyproof.model.errors import GameError
from plyproof.model.game import Game, Note, replay, without_names


@pytest.mark.parametrize(
    ("fen", "words"),
    [
        ("8/8/8/8/8/8/8/K7 w - - 0 1", "a king is missing"),
        ("k7/8/8/8/8/8/8/K6K w - - 0 1", "more than one king"),
        ("k7/8/8/8/8/8/8/K6p w - - 0 1", "first or last rank"),
        ("k7/8/8/8/8/8/8/K6B w - - 0 1", "not to move is in check"),
        ("k7/pppppppp/7p/8/8/8/8/K7 w - - 0 1", "more men than promotions"),
        ("kn6/nn6/8/8/8/7Q/1QQQQQ1Q/KQQQQQQ1 w - - 0 1", "more men than promotions"),
        ("k7/8/8/8/8/1n6/2n5/K7 w - - 0 1", "no move can have given this check"),
        ("k7/8/8/8/8/8/8/K7 w KQ - 0 1", "castling right"),
        ("k7/8/8/8/8/8/8/K7 w - e6 0 1", "en passant"),
        ("k7/8/8/8/8/8/8/K7 w - - 4294967296 1", "move counters"),
        ("k7/8/8/8/8/8/8/K7 w - - 0 4294967296", "move counters"),
        ("k7/8/8/8/8/8/8/K7 w - - 0 1\nquit", "not a FEN"),
        ("k7/8/8/8/8/8/8/K7 w - -\n0 1", "must be spelled"),
        ("k7/8/8/8/8/8/8/KR~6 w - - 0 1", "must be spelled"),
    ],
)
@pytest.mark.parametrize("chess960", [False, True])
def test_a_position_that_could_crash_the_engine_is_refused(fen, words, chess960):
    with pytest.raises(GameError, match=words):
        replay(Game(fen=fen, chess960=chess960, moves=("a1b2",)))


@pytest.mark.parametrize("move", ["e2e5", "0000", "E2E4", "e2e4\ngo", "e2e4q", "P@e4"])
def test_a_move_must_be_legal_and_spelled_as_the_engine_does(move):
    with pytest.raises(GameError, match="not a legal move"):
        replay(Game(moves=(move,)))


@pytest.mark.parametrize(
    "extras",
    [
        {"clocks": (100, 100)},
        {"elapsed": (-1,)},
        {"notes": (Note(ply=2),)},
        {"notes": (Note(ply=1), Note(ply=1))},
    ],
)
def test_clocks_and_notes_must_fit_the_moves(extras):
    with pytest.raises(GameError):
        replay(Game(moves=("e2e4",), **extras))


def test_without_names_keeps_nothing_that_tells_who_played():
    tags = {"White": "Zoë", "Termination": "Zoë won", "Link": "https://a/1", "Result": "1-0"}
    game = Game(moves=("e2e4",), tags=tags, clocks=(5,), notes=(Note(ply=1, text="Zoë!"),))
    assert without_names(game) == Game(moves=("e2e4",), tags={"Result": "1-0"}, clocks=(5,))
