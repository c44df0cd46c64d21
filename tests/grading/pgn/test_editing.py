import random

import chess
import pytest
from msgspec.structs import replace

from plyproof import read_game, write_pgn
from plyproof.model.errors import GameError
from plyproof.pgn.editing import (
    Writing,
    pages_of,
    promoted,
    with_line,
    with_writing,
    without,
    writing_at,
)
from tests.support.recorded import GAMES, recorded_review
from tests.support.scripted import game_of

WORDS = ["Good", "1-0", "(2. Nf3", "$4", "<b>", "Šťastný", "a;b", "\\", '"x"', "%", "[Event", "♞"]


def place(sans):
    return game_of(sans).moves


def changed(game, change, *arguments):
    return replace(game, notes=change(game, *arguments))


def words(text="", nags=(), arrows=()):
    return Writing(text=text, nags=nags, arrows=arrows)


def test_a_files_comments_variations_and_drawings_open():
    game = read_game(
        "1. e4 $1 {Best [%csl Re4][%cal Gg1f3]} ({Or} 1. d4 d5 (1... f5 {Dutch}) 2. c4) e5"
    )
    page = pages_of(game)[1]
    assert page.writing == words("Best", (1,), ("Re4", "Gg1f3"))
    assert [(each.step.san, each.parent, each.depth) for each in page.variations] == [
        ("d4", None, 1),
        ("d5", 0, 1),
        ("f5", 0, 2),
        ("c4", 1, 1),
    ]
    assert (page.variations[0].lead, page.variations[2].writing.text) == ("Or", "Dutch")


def test_lines_are_kept_promoted_and_deleted():
    game = game_of("e4 e5")
    for sans in ("d4 d5", "c4", "d4 f5", "e4 e5 Nf3"):
        game = changed(game, with_line, place(sans))
    assert [note.pgn for note in game.notes] == ["(1. d4 d5 (1... f5)) (1. c4)", "(1... e5 2. Nf3)"]
    game = changed(changed(game, promoted, place("d4 f5")), promoted, place("c4"))
    assert game.notes[0].pgn == "(1. c4) (1. d4 f5 (1... d5))"
    game = changed(changed(game, without, place("d4")), without, place("c4"))
    assert [note.ply for note in game.notes] == [2]
    with pytest.raises(GameError, match="No variation"):
        without(game, place("e4"))


def test_a_comment_stays_text_and_leaves_the_commands_and_remarks_alone():
    game = read_game('[Result "1-0"]\n\n1. e4 {Old [%eval 0.2]}')
    game = changed(game, with_writing, place("e4"), words("a} 2. d4 [%cal Ra1a8]"))
    assert writing_at(game, place("e4")) == words("a｝ 2. d4 [ %cal Ra1a8]")
    assert "[%eval 0.2]" in game.notes[0].pgn
    assert "seems cut off" in game.notes[0].pgn


@pytest.mark.parametrize("seed", range(25))
def test_a_random_tree_goes_through_export_and_import_unchanged(seed):
    dice, name = (
        random.Random(seed),
        ("scholars-mate", "black-starts", "chess960", "dropped-queen")[seed % 4],
    )
    game, places, written = GAMES[name], [], {}
    places += [game.moves[:ply] for ply in range(len(game.moves) + 1)]
    for _ in range(14):
        board = chess.Board(game.fen, chess960=game.chess960)
        for uci in dice.choice(places):
            board.push_uci(uci)
        for _ in range(dice.randrange(3)):
            if moves := sorted(board.legal_moves, key=str):
                board.push(dice.choice(moves))
        places.append(here := tuple(move.uci() for move in board.move_stack))
        text = " ".join(dice.sample(WORDS, dice.randrange(4)))
        nags = tuple(dice.sample([1, 4, 14], dice.randrange(2) * bool(here)))
        written[here] = words(text, nags, ("Re4", "Gg1f3")[: dice.randrange(3)])
        game = changed(game, with_writing, here, written[here])
        if here != game.moves[: len(here)] and dice.random() < 0.3:
            game = changed(game, promoted, here)
    again = read_game(write_pgn(replace(recorded_review(name, "plyproof"), game=game)))
    assert pages_of(again) == pages_of(game)
    assert {here: writing_at(again, here) for here in written} == written
