import chess
import pytest

from plyproof.bridge.thinking import plan_thinking, read_thinking
from plyproof.model.errors import GameError

START = chess.STARTING_FEN


def info(depth, rank, score, pv):
    return f"info depth {depth} seldepth 9 multipv {rank} score {score} nodes 9 nps 9 pv {pv}"


def test_a_depth_that_is_half_printed_is_not_shown():
    output = [
        info(5, 1, "cp -20", "e7e5 g1f3"),
        info(5, 2, "cp -30", "c7c5"),
        info(5, 3, "cp -40", "e7e6"),
        info(6, 1, "cp -25 upperbound", "c7c5"),
        info(5, 2, "cp -30", "e7e5"),
        info(5, 3, "cp -40", "e7e6"),
        info(6, 1, "cp -25", "c7c5"),
    ]
    thought = read_thinking(START, ["e2e4"], False, output)
    assert thought.depth == 5
    assert [(line.san, line.evaluation.text) for line in thought.lines] == [
        (("e5", "Nf3"), "+0.20"),
        (("c5",), "+0.30"),
        (("e6",), "+0.40"),
    ]
    assert read_thinking(START, ["e2e4"], False, output[:2]) is None


def test_an_only_move_gives_one_line():
    thought = read_thinking(START, ["e2e4", "f7f6", "d1h5"], False, [info(3, 1, "cp 9", "g7g6")])
    assert [line.san for line in thought.lines] == [("g6",)]


def test_there_is_nothing_to_think_about_after_mate():
    assert plan_thinking(START, ["f2f3", "e7e5", "g2g4", "d8h4"], False) == []


@pytest.mark.parametrize(
    ("fen", "moves"), [("8/8/8/8/8/8/8/K7 w - - 0 1", []), ("no FEN", []), (START, ["e2e5"])]
)
def test_what_could_crash_the_engine_is_refused(fen, moves):
    with pytest.raises(GameError):
        plan_thinking(fen, moves, False)
