"""Moves on which a player's eye and a flat win curve part ways, with the real engine."""

import pytest
from msgspec.structs import replace

from plyproof import read_game
from plyproof.engine.search import search_key
from plyproof_server import Reviewer
from tools.opening_searches import POSITIONS, differing, shipped


@pytest.fixture(scope="module")
def reviewer():
    with Reviewer(jobs=1, cache=False) as started:
        yield started


@pytest.mark.parametrize(
    ("fen", "moves", "ply", "label"),
    [
        (None, "1. e4 e5 2. Nf3 Qg5 3. Nxg5", 5, "best"),
        ("r4rk1/ppp2ppp/2n5/3q4/1b4b1/8/PPP2PPP/4QRK1 w - - 0 1", "1. Qe4 Qxe4", 1, "mistake"),
        (
            "rn1qkb1r/pp3ppp/2p1pn2/5b2/3P4/2P5/P2N1PPP/R3K1NR w KQkq - 0 1",
            "1. O-O-O Ba3#",
            1,
            "mistake",
        ),
        ("8/2P5/8/8/3r4/8/2K5/k7 w - - 0 1", "1. c8=Q Rc4+ 2. Qxc4", 3, "best"),
    ],
)
def test_the_label_is_what_a_player_would_say(reviewer, fen, moves, ply, label):
    game = read_game(f'[FEN "{fen}"]\n\n{moves}' if fen else moves)
    assert reviewer.review(game, "plyproof").report.moves[ply - 1].label == label


def test_the_shipped_opening_searches_are_the_engines_own(reviewer):
    file = shipped()
    assert (file.engine, len(file.results)) == (reviewer.engine.id, POSITIONS)
    assert all(key == search_key(result) for key, result in file.results.items())
    honest, *sample = list(file.results.values())[::10]
    forged = replace(honest, lines=(replace(honest.lines[0], depth=99),))
    assert differing([forged, *sample], reviewer) == {forged}
