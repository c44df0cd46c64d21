"""A legal game that may not be the one that was played is read with a remark."""

import pytest
from msgspec.structs import replace

from plyproof.model.identity import game_id
from plyproof.pgn import Refusal, read_game, read_games
from plyproof.pgn.remarks import remarks_of
from plyproof.review.annotated import write_pgn
from tests.support.recorded import GAMES, recorded_review

WON = '[Result "1-0"]\n\n'
SPANISH = "1. e4 e5 2. Nf3 Nc6 3. Bb5"
OPERA = (
    "1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 "
    "9. Bg5 b5 10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 "
    "15. Bxd7+ Nxd7 16. Qb8+ Nxb8 17. Rd8# 1-0"
)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (WON + SPANISH, "The game seems cut off: its moves stop without the result, 1-0."),
        (f'[PlyCount "33"] {SPANISH}', "it has 5 of the 33 plies"),
        (f'[PlyCount "33"] {WON}{SPANISH} 1-0', "it has 5 of the 33 plies"),
        ("1. e4 e5 {good) 2. Nf3 Nc6 3. Bb5 (best} 1-0", "before move 2. seems to hide moves"),
        ("e4 e5 {good] Nf3 Nc6 [best} d4", "its brackets do not match"),
        ("1. e4 e5; Nf3 Nc6\n1-0", "a semicolon"),
        ("e4 e5; Nf3 Nc6\nd4 d5", "a semicolon"),
        ('[FEN "r3k3/8/8/8/8/8/8/R3K3"] Ra7', "so White begins"),
    ],
)
def test_a_doubt_is_remarked_on(text, words):
    (remark,) = remarks_of(read_game(text))
    assert words in remark


@pytest.mark.parametrize(
    "text",
    [
        SPANISH,
        f'[Result "*"] {SPANISH}',
        f"{WON}{SPANISH} 1-0",
        f"{WON}{SPANISH} Black resigns",
        f'[PlyCount "5"] {WON}{SPANISH}',
        f'[PlyCount "7"] {WON}{SPANISH} 1-0',
        f'[PlyCount "?"] {WON}{SPANISH} 1-0',
        WON + OPERA.removesuffix(" 1-0"),
        f"{SPANISH} {{a) 3... a6 4. Ba4 b) 3... Nf6 (solid)}} 1-0",
        f"{SPANISH} ; he feared 4. Bxc6\n1-0",
        "1. e4 e5 ; Nc3 Nf6\n2. Nf3",
    ],
)
def test_a_whole_game_gets_no_remark(text):
    assert remarks_of(read_game(text)) == []


def test_no_cut_of_the_opera_game_passes_for_a_shorter_win():
    whole = GAMES["opera"].moves
    for length in range(len(OPERA)):
        (game,) = read_games(WON + OPERA[:length])
        if isinstance(game, Refusal):
            assert "cut off" in game.message or game.cause == "no_moves" or length > len(OPERA) - 4
        elif game.moves != whole:
            remarks = " ".join(remarks_of(game))
            assert "seems cut off" in remarks
            assert game.moves == whole[: len(game.moves)] or "left of O-O-O" in remarks


def test_a_remark_leaves_the_games_identity_alone():
    assert game_id(read_game(WON + SPANISH)) == game_id(read_game(f"{WON}{SPANISH} 1-0"))


@pytest.mark.parametrize("tags", [WON, f'[PlyCount "9"]{WON}'])
def test_an_export_keeps_the_remark_once(tags):
    game = read_game(f"{tags}1. f3 e5 2. g4")
    again = read_game(write_pgn(replace(recorded_review("fools-mate"), game=game)))
    assert remarks_of(again) == remarks_of(game) != []
