"""Where games begin and end among other text: none is cut short, lost or spoiled."""

import pytest

from plyproof.pgn import Refusal, read_game, read_games

SPANISH = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6"
DIAGRAM = "r1bqkbnr/1ppp1ppp/p1n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 0 4"
GAMBIT = "1. d4 d5 2. c4 e6 3. Nc3 Nf6 4. Bg5 Be7 5. e3 O-O 6. Nf3 h6"


def outcomes(text):
    """Each game's plies, or why it is refused."""
    return [g.cause if isinstance(g, Refusal) else len(g.moves) for g in read_games(text)]


@pytest.mark.parametrize("tags", ["", '[White "A"]\n\n'])
@pytest.mark.parametrize(
    ("interruption", "outcome"),
    [
        (DIAGRAM, "unreadable"),
        (f"\nDiagram\n{DIAGRAM}\n", "unreadable"),
        ("1/2\nMy games", "unreadable"),
        ("1/2\nWas 3...a6 good?", "unreadable"),
        ("* The main line", "unreadable"),
        ("* * *", 10),
    ],
)
def test_a_game_whose_numbers_go_on_is_read_or_refused_whole(tags, interruption, outcome):
    text = f"{tags}{SPANISH}\n{interruption}\n4. Ba4 Nf6 5. O-O Be7 1-0\n\n{GAMBIT}"
    assert outcomes(text) == [outcome, 12]


@pytest.mark.parametrize(
    ("below", "others"),
    [
        ("I resigned because of 4. Bxc6 dxc6 5. Nxe5.", []),
        (f"{DIAGRAM}\n1. Ba4 Nf6", [2]),
        (f'[FEN "{DIAGRAM}"]\n4. Ba4 Nf6', [2]),
        ("Game 4\nd4 d5 c4", [3]),
    ],
)
def test_a_remark_or_another_game_is_no_sequel(below, others):
    assert outcomes(f"{SPANISH} 1-0\n\n{below}") == [6, *others]


@pytest.mark.parametrize(
    ("written", "result"),
    [
        *((win, "1-0") for win in ("1–0", "1 - 0", "1:0", " 1-0 ")),
        *((draw, "1/2-1/2") for draw in ("½-½", "1/2", "0,5 : 0,5")),
        ("0—1", "0-1"),
        *((draw, "1/2-1/2") for draw in ("draw", "Draw", "remis", "=")),
        ("White wins", "1-0"),
        ("White resigns", "0-1"),
        ("0 : 0", "0-0"),
    ],
)
def test_a_result_tag_gets_its_standard_spelling(written, result):
    assert read_game(f'[Result "{written}"]\n\n{SPANISH}').tags == {"Result": result}


@pytest.mark.parametrize(
    ("short", "outcome"),
    [
        ("Game 1: 1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7#", 7),
        ("Game 1: 1. d4 d5 2. c4", 3),
        ("Against Anna: e4 e5 Nf3 Nc6", 4),
        ("1. e4 e5 2. Nf3 Nc6 3. Bb5 oops a6", "unreadable"),
        ("Game 1: 1. e4 e5 2. Nf3 oops Nc6", "unreadable"),
    ],
)
@pytest.mark.parametrize("label", ["", "Game 2: "])
def test_a_short_game_is_not_taken_for_a_title(short, outcome, label):
    assert outcomes(f"{short}\n\n{label}{GAMBIT}") == [outcome, 12]


@pytest.mark.parametrize("title", ["Declined: 1. d4 d5 2. c4 e6", "I gave up 1. e4 e5 2. f4 today"])
def test_a_title_is_not_taken_for_a_short_game(title):
    assert outcomes(f"{title}\n\n{GAMBIT}") == [12]


@pytest.mark.parametrize("result", ["", " 1-0"])
@pytest.mark.parametrize("gap", ["\n\n", "\n", " "])
@pytest.mark.parametrize(
    "prose",
    [
        "Hi Tom,\nI finally played 1.d4 yesterday. Here it is:",
        "Was 6...h6 a mistake?",
        "My first 1. d4 game",
        "I played 1.d4 today.\n\nWas h6 bad?",
    ],
)
def test_a_move_mentioned_above_a_game_is_no_part_of_it(prose, gap, result):
    assert read_game(f"{prose}{gap}{GAMBIT}{result}").moves == read_game(GAMBIT).moves


@pytest.mark.parametrize("quotes", ["", "> ", ">> ", "> > "])
def test_a_comment_keeps_its_own_quote_marks(quotes):
    lines = ['[White "A"]', "", "1. e4 {", "> 1. quoted", "> more} e5 2. Nf3 *"]
    game = read_game("\n".join(quotes + line for line in lines))
    assert game.moves == ("e2e4", "e7e5", "g1f3")
    assert game.notes[0].text.split() == [">", "1.", "quoted", ">", "more"]


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize("head", ["", "e5 ", "1... e5 ", "e5 {[%clk 0:03:00]} "])
def test_a_game_that_lost_its_head_does_not_spoil_the_one_before(head, gap):
    text = f'[White "A"]\n\n{GAMBIT} 1-0{gap}{head}2. Nf3 Nc6 3. Bb5 a6 0-1\n\n{SPANISH} *'
    assert outcomes(text) == [12, "illegal" if "{" in head else "numbering", 6]


def test_moves_that_go_on_below_a_result_belong_to_its_game():
    assert outcomes(f"{SPANISH} 1-0\n\n4. Ba4 Nf6") == ["unreadable"]
