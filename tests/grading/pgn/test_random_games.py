"""Seeded random games: each notation reads back, and no damage crashes the reader."""

import random
import re

import chess
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from plyproof.model.errors import GameError
from plyproof.model.game import Game, replay
from plyproof.pgn import Refusal, read_game, read_games
from plyproof.pgn.portable import portable_asides
from plyproof.pgn.remarks import remarks_of
from tests.support.recorded import PGN


def random_game(seed, plies=140):
    """Castles, promotes and takes en passant whenever it can, as chance seldom would."""
    chance = random.Random(seed)
    board = chess.Board.from_chess960_pos(chance.randrange(960)) if seed % 3 == 0 else chess.Board()
    while len(board.move_stack) < plies and (moves := list(board.legal_moves)):
        rare = [m for m in moves if board.is_castling(m) or m.promotion or board.is_en_passant(m)]
        calm = [m for m in moves if m.from_square != board.king(board.turn)]
        board.push(chance.choice(rare or calm or moves))
    return board


def letters(kqrbn):
    table = str.maketrans("KQRBN", kqrbn)
    return lambda board, move: board.san(move).translate(table)


NOTATIONS = {
    "san": chess.Board.san,
    "long algebraic": chess.Board.lan,
    "uci": chess.Board.uci,
    "terse": lambda board, move: re.sub("[x=+#]", "", board.san(move)).replace("O", "0"),
    "figurines": letters("♔♕♖♗♘"),
    "german": letters("KDTLS"),
    "french": letters("RDTFC"),
    "spanish and italian": letters("RDTAC"),
    "dutch": letters("KDTLP"),
    "polish": letters("KHWGS"),
}
CASELESS = {
    "lower case": lambda board, move: board.san(move).lower(),
    "upper case": lambda board, move: board.san(move).upper(),
}
GAMES = [random_game(seed) for seed in range(24)]


def written(final, notation, chance):
    board = final.root()
    words = [f'[Variant "Chess960"][FEN "{board.shredder_fen()}"]'] if board.chess960 else []
    numbered = chance.random() < 0.7
    for move in final.move_stack:
        if numbered and board.turn == chess.WHITE:
            words.append(f"{board.fullmove_number}.")
        words.append(notation(board, move))
        words += chance.choice([[]] * 12 + [["!?"], ["$2"], ["{a (note}"], ["(-- Ka9)"], ["; x\n"]])
        board.push(move)
    return "".join(word + chance.choice([" "] * 6 + ["\n", "\r\n\r\n", "\u00a0"]) for word in words)


def uci_of(board):
    return tuple(move.uci() for move in board.move_stack)


def test_the_random_games_hold_the_rare_moves():
    sans = " ".join(board.root().variation_san(board.move_stack) for board in GAMES)
    assert all(re.search(rare, sans) for rare in ("O-O ", "O-O-O", "=N", "=B", "R[1-8]", "N[a-h]x"))


@pytest.mark.parametrize("name", NOTATIONS)
def test_random_games_read_back(name):
    for seed, board in enumerate(GAMES):
        game = read_game(written(board, NOTATIONS[name], random.Random(seed)))
        assert (game.fen, game.chess960) == (board.root().fen(), board.chess960)
        assert game.moves == uci_of(board)


@pytest.mark.parametrize("name", CASELESS)
def test_without_case_a_game_is_read_right_or_called_ambiguous(name):
    read = 0
    for seed, board in enumerate(GAMES):
        (game,) = read_games(written(board, CASELESS[name], random.Random(seed)))
        if isinstance(game, Refusal):
            assert game.cause == "ambiguous", game.message
        else:
            assert game.moves == uci_of(board)
            read += 1
    assert read > len(GAMES) * 0.9


def test_a_lost_move_or_line_never_passes_for_the_game():
    for seed, board in enumerate(GAMES):
        words = board.root().variation_san(board.move_stack[:30]).split()
        first = random.Random(seed).randrange(1, 12) * 3
        for lost in (slice(first + 1, first + 2), slice(first, first + 3), slice(first, first + 9)):
            kept = words[: lost.start] + words[lost.stop :]
            (game,) = read_games(f'[FEN "{board.root().fen()}"] 1{" ".join(kept)[1:]}')
            assert isinstance(game, Refusal)


SPLINTERS = [
    *'{}()[]"\\;%$*.-/=+#!?\n\r\0 018xOKNbe½♘',
    "1-0",
    "1. ",
    "[FEN ",
    "[%clk ",
    "--",
    "\n\n",
]
ORIGINALS = [
    *(PGN[name] for name in ("opera", "black-starts", "chess960", "underpromotion")),
    '[A "b"]\n1. e4 {[%clk 0:01:00] x} e5!? (1... c5 $1 (1... -- {y}) 2. Nf3) ; z\n2. d4 *',
]
EDITS = st.tuples(
    st.floats(0, 1), st.integers(0, 12), st.one_of(st.sampled_from(SPLINTERS), st.text(max_size=3))
)


def assert_games_or_clear_errors(data, encoding=None):
    try:
        games = list(read_games(data, encoding))
    except GameError as error:
        assert str(error).endswith(".")
        return
    for index, game in enumerate(games, 1):
        if isinstance(game, Refusal):
            assert game.message.startswith(f"Game {index}") and game.message.isprintable()
        if played := game if isinstance(game, Game) else game.partial:
            assert len(replay(played)) == len(played.moves) + 1
            assert all(remarks_of(played))
            assert all(all(portable_asides(note.pgn)) for note in played.notes)


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.sampled_from(ORIGINALS), st.lists(EDITS, min_size=1, max_size=5))
def test_random_damage_gives_a_game_or_a_clear_error(text, edits):
    for where, length, splinter in edits:
        at = int(where * len(text))
        text = text[:at] + splinter + text[at + length :]
    assert_games_or_clear_errors(text)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.binary(max_size=60))
def test_random_bytes_give_a_game_or_a_clear_error(data):
    assert_games_or_clear_errors(data)
    assert_games_or_clear_errors(b"1. e4 " + data)


PIECES = [
    *SPLINTERS,
    *ORIGINALS[-1].split(" "),
    *('[Result "0-0"]', '[Result "1-0"]', '[Result "{"]', '[PlyCount "9"]', '[PlyCount "²"]'),
    *('[FEN "r3k3/8/8/8/8/8/8/R3K3"]', '[Variant "960"]', "0-0", "O-O-O", "Gxf4", "1...", "٣."),
    *("9" * 5000, "$999", "{a) e5 (}", "{Plyproof: }", "[%plyproof 1]", "resigns", "\ufffe", "> "),
]


def damaged_file(chance):
    words = chance.choice([ORIGINALS[-1], "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 1-0"]).split(" ")
    for _ in range(chance.randrange(5)):
        at = chance.choice([0, len(words), chance.randrange(len(words) + 1)])
        words[at : at + chance.randrange(2)] = [chance.choice(PIECES)]
    data = " ".join(words).encode(chance.choice(["utf-8"] * 5 + ["utf-16", "cp1251"]), "replace")
    at = chance.randrange(len(data) + 1)
    return chance.choice(
        [data, data, data[:at], data[at:], data[:at] + chance.randbytes(1) + data[at:]]
    )


def test_damaged_and_joined_files_give_games_or_a_clear_error():
    chance = random.Random(0)
    for _ in range(1000):
        data = b"\n".join(damaged_file(chance) for _ in range(chance.randint(1, 2)))
        assert_games_or_clear_errors(data, chance.choice([None] * 8 + ["cp1251", "utf-16"]))
