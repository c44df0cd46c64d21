"""Grades a game from Lichess's published scores instead of our engine's."""

import chess

from bench.reviewed import Row, game_of
from plyproof.engine.score import Score
from plyproof.engine.search import Line
from plyproof.grade.grades import Grade, grade_moves
from plyproof.grade.readings import Reading
from plyproof.grade.turns import Position, turns_of
from plyproof.rulebooks.lichess_1 import RULEBOOK, START_CP


def grades_from_published_scores(row: Row) -> list[Grade]:
    """The file does not say which moves were the engine's own, so none counts as that."""
    turns = turns_of(game_of(row))
    positions = [turns[0].before, *(turn.after for turn in turns)]
    published = [START_CP, *row["scores"], None]
    scores = [
        _score(position, score) for position, score in zip(positions, published, strict=False)
    ]
    return grade_moves(RULEBOOK, turns, [Reading(None, score, None, score) for score in scores])


def _score(position: Position, published: int | str | None) -> Score:
    if published is None:
        assert position.final_score
        return position.final_score
    if isinstance(published, str):
        line = Line(depth=1, mate=int(published.removeprefix("#")), pv=("",))
    else:
        line = Line(depth=1, cp=published, pv=("",))
    return Score.of_line(chess.WHITE, line).pov(position.board.turn)
