"""What cannot be read is refused by name, and never turned into some other game."""

import gzip

import pytest

from plyproof.model.errors import GameError
from plyproof.model.game import Game
from plyproof.pgn import Refusal, read_game, read_games

SHUFFLE = "Nf3 Nf6 Ng1 Ng8 "


def fen(position):
    return f'[FEN "{position}"] 1. Ka2'


REFUSED = {
    # text: cause, words of the message, plies that can still be reviewed
    "1. e4 e5 2. Ke3 Nc6": ("illegal", "2. Ke3 is illegal: no white king can", 2),
    "1. e4 e5 2. Nf3 O-O": ("illegal", "2... O-O is illegal: Black cannot castle", 3),
    "1. e4 f6 2. Qh5+ a6": ("illegal", "the black king would be in check", 3),
    "1. f3 e5 2. g4 Qh4# 3. a3": ("illegal", "the game has ended in checkmate", 4),
    "1. e4 e5 2. Sf3 Sc6 3. Lb6": ("illegal", "3. Lb6 is illegal: no white bishop", 4),
    "1. d4 e6 2. Nc3 Bb4 3. a3 Bxc3+ 4. Bxc3": ("illegal", "no white bishop", 6),
    "1. d4 d5 2. Nf3 Nf6 3. Nd2": ("ambiguous", "3. Nd2 is ambiguous: write Nbd2 or Nfd2", 4),
    "1. d4 e6 2. nc3 bb4 3. bd2 bxc3 4. bxc3 a6": ("ambiguous", "write Bxc3 or bxc3", 6),
    "1. d4 e5 2. g3 f5 3. a3 f4 4. Gxf4": ("ambiguous", "write Bxf4 or gxf4", 6),
    '[FEN "k7/4P3/8/8/8/8/8/K7 w - - 0 1"] 1. e8': ("ambiguous", "name the new piece", 0),
    "1. e4 -- 2. d4": ("null_move", "1... -- is a null move", 1),
    "1. e4 e5 2. Z0 d5": ("null_move", "2. Z0 is a null move", 2),
    "1. e4 e5 2. Nf3 Sc6": ("unreadable", "is not a move in", 3),
    "1. e4 e5 2. Nf3 Nc9 3. d4": ("unreadable", "At move 2... “Nc9” is not a move", 3),
    "1. e4 e5 2. Nf3 Nc6 3. B4": ("unreadable", "3. B4 is not a move", 4),
    "1. e4 e5 2. Nf3 then Nc6": ("unreadable", "A comment goes in {braces}", 3),
    "1. e4 e5\n\nHere I thought\n\n2. Nf3": ("unreadable", "“Here”", 2),
    "1. e4 e5 2. Nf3 Nc6\n\nBb9": ("unreadable", "“Bb9”", 4),
    "1. P-K4 P-K4 2. N-KB3": ("unreadable", "Descriptive notation", 0),
    "1. e4 d5 2. N@f3": ("unreadable", "“N@f3”", 2),
    # A piece letter that is lost or set apart must not leave a pawn's move.
    "1. e4 e5 2. ?f3 d6": ("unreadable", "“?f3”", 2),
    "1. e4 e5 2. ? f3 d6": ("unreadable", "“?”", 2),
    "1. e4 N f6": ("unreadable", "“N”", 1),
    "1. e4 \ufffdf6": ("unreadable", "f6” is not a move", 1),
    "1. e4 \0f6 2. d4": ("unreadable", "The text is damaged there", 1),
    "1. e4 .f6": ("unreadable", "“.f6”", 1),
    "1. e4 e5 2. 4 f3": ("unreadable", "“4”", 2),
    "1. e4 4 f6 2. d4": ("numbering", "4 f6 stands where", 1),
    "1. e4 e5 2. )f3": ("unreadable", "“)”", 2),
    "e4 e\nNf3 d6 d4": ("unreadable", "“e”", 1),
    "1. e4 5 1-0": ("unreadable", "“5”", 1),
    "1. e4 ; e5 1-0": ("unreadable", "a semicolon", 1),
    # Nothing may end a game early.
    "1. e4 e5 1-0 2. Nf3 Nc6": ("unreadable", "go on with 2. Nf3 after the result", 2),
    "1. e4 e5; 2. Nf3 Nc6; 3. Bb5": ("unreadable", "a semicolon", 2),
    "1) e4 e5; 2) Nf3 Nc6; 3) Bb5": ("unreadable", "a semicolon", 2),
    "e4 e5; Nf3 Nc6": ("unreadable", "a semicolon", 2),
    "1. e4 e5 2. Nf3 ) Nc6": ("unreadable", "“)”", 3),
    "1. e4 e5 2. Nf3 } Nc6": ("unreadable", "“}”", 3),
    "1. e4 e5 {so 2. Nf3 Nc6 1-0": ("unclosed", "before move 2. has no closing }", 2),
    "1. e4 e5 {so 2. Nf3 Nc6 {resigns} 1-0": ("unclosed", "has no closing }", 2),
    "1. e4 e5 (1... c5 2. Nf3 Nc6 1-0": ("unclosed", "The variation before move 2.", 2),
    # These are legal, but not the game that was played.
    "1. e4 e5 3. Bb5 a6 4. Ba4": ("numbering", "3. Bb5 stands where move 2. is due", 2),
    "1. e4 e5 2. Nf3 3. Nc6": ("numbering", "where move 2... is due", 3),
    '[FEN "k7/8/8/8/8/8/8/K7 w"] 1... Ka2': ("numbering", "in the FEN it is White's move", 0),
    "12. Nf3 Nf6 13. d4": ("numbering", "no FEN tag gives the position", 0),
    fen("8/8/8/8/8/8/8/K7 w - - 0 1"): ("position", "a king is missing", 0),
    fen("kk6/8/8/8/8/8/8/K7 w - - 0 1"): ("position", "more than one king", 0),
    fen("k6P/8/8/8/8/8/8/K7 w - - 0 1"): ("position", "first or last rank", 0),
    fen("k6R/8/8/8/8/8/8/K7 w - - 0 1"): ("position", "not to move is in check", 0),
    fen("k7/8/8/8/8/8/K7 w - - 0 1"): ("position", "cannot be read: expected 8 rows", 0),
    '[SetUp "1"]\n1. e4': ("position", "has no FEN tag", 0),
    '[Variant "Atomic"]\n1. e4 e5': ("variant", "Its variant is Atomic", 0),
    '[variant "Three-check"] 1. e4 e5': ("variant", "Three-check", 0),
    '[Round "1"]\n\n{Forfeit} 1-0': ("no_moves", "It has no moves", 0),
    "k7/8/8/8/8/8/8/K7 w - - 0 1": ("no_moves", "a position, but no moves", 0),
}


@pytest.mark.parametrize("text", REFUSED)
def test_a_refusal_names_the_move_and_the_cause(text):
    cause, words, plies = REFUSED[text]
    (refusal,) = read_games(text)
    assert isinstance(refusal, Refusal)
    assert words in refusal.message
    assert refusal.cause == cause
    assert (len(refusal.partial.moves) if refusal.partial else 0) == plies


@pytest.mark.parametrize("text", REFUSED)
def test_the_other_games_are_still_read(text):
    good = '[Event "A"]\n[White "A"]\n\n1. d4 {a comment} d5 (1... f5) *\n\n'
    bad = f'[Event "B"][White "B"][Black "C"]\n{text}\n\n'
    first, refusal, last = read_games(good + bad + good)
    assert first == last
    assert last.moves == ("d2d4", "d7d5")
    assert refusal.message.startswith("Game 2 (B – C): ")


def test_the_moves_before_a_fault_do_not_claim_the_games_result():
    (refusal,) = read_games('[Result "1-0"][Termination "Time forfeit"] 1. e4 {Hi} e5 2. Ke3 1-0')
    assert refusal.partial.tags == {"Result": "*"}
    assert refusal.partial.notes[0].text == "Hi"


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "empty"),
        (b" \r\n", "empty"),
        (b"Dear Anna,\nsee you at 8. Bring 1 board!", "not PGN"),
        (b"name,score\nAnna,1-0\n", "not PGN"),
        (b'{"pgn": "1. e4 e5"}', "JSON"),
        (b"{\\rtf1\\ansi 1. e4 e5}", "rich text"),
        (b"%PDF-1.7 1. e4 e5", "PDF"),
        (gzip.compress(b"1. e4 e5", mtime=0), "Unpack it"),
        (b"\x01\x02\x00\x00\x07 1. e4 e5", "binary"),
    ],
)
def test_a_file_that_is_not_pgn(data, words):
    with pytest.raises(GameError, match=words):
        list(read_games(data))


def test_a_message_cannot_steer_a_terminal():
    (refusal,) = read_games('[White "\x1b[2J\u202e"] 1. e4 \x1b]0;x\x07')
    assert refusal.message.isprintable()


def test_read_game_does_not_pick_one_of_several():
    with pytest.raises(GameError, match="more than one game"):
        read_game("1. e4 1-0 1. d4 0-1")


def test_the_limit_on_plies():
    assert len(read_game(SHUFFLE * 300).moves) == 1200
    with pytest.raises(GameError, match="limit of 1,200 plies"):
        read_game(SHUFFLE * 300 + "e4")


def test_the_limit_on_variations():
    assert isinstance(read_game("1. e4 " + "(1. d4 " * 100 + ")" * 100), Game)
    with pytest.raises(GameError, match="more than 100 deep"):
        read_game("1. e4 " + "(1. d4 " * 101 + ")" * 101)


def test_the_limit_on_size():
    with pytest.raises(GameError, match="limit of 50 MB"):
        read_game(b"1. e4".ljust(50 * 1024 * 1024 + 1))


def test_the_only_game_is_refused_without_a_number():
    with pytest.raises(GameError, match=r"^Move 2\. Ke3 is illegal"):
        read_game('[White "A: B"] 1. e4 e5 2. Ke3')


@pytest.mark.parametrize("tags", ["", '[White "A"]\n'])
def test_variations_nested_without_end_spoil_no_other_game(tags):
    deep, good = read_games(f'{tags}1. e4 {"(1. d4 " * 1_000_000}\n\n[White "B"]\n\n1. d4 *')
    assert (deep.cause, good.moves) == ("limit", ("d2d4",))
