"""Short searches of a position in which the side to move passes. They show what is threatened.

Only the reasons read them, so they change no label and no digest.
"""

from collections.abc import Iterator, Sequence
from itertools import islice

import chess

from plyproof.board.pressure import passed
from plyproof.engine.score import PERCENT, Score
from plyproof.engine.search import Budget, Result, Search
from plyproof.explain.moves import NOTABLE_LOSS
from plyproof.explain.play import Forecast
from plyproof.grade.evidence import Evidence
from plyproof.grade.grades import Grade
from plyproof.grade.turns import Position

BUDGET = Budget(4_000, 1)
MOST_PERCENT = 15
"""Of the nodes of a review's evidence."""
_MOST_QUEENS = 4
"""With more, the engine may not finish one iteration in so few nodes."""


class Probes:
    """The probes that a graded game wants, those around its errors first."""

    def __init__(self, grades: Sequence[Grade], evidence_nodes: int) -> None:
        positions = {each.fen: each for each in filter(None, map(_passed, _boards(grades)))}
        allowed = evidence_nodes * MOST_PERCENT // 100 // BUDGET.nodes
        self._wanted = {
            _key(each.board): each.search(BUDGET) for each in islice(positions.values(), allowed)
        }
        self._searches = set(self._wanted.values())
        self._found = Evidence(positions.values())

    def missing(self) -> list[Search]:
        return [search for search in self._wanted.values() if search not in self._found]

    def add(self, result: Result) -> None:
        """Ignores a result that is not wanted."""
        if result.search in self._searches:
            self._found.add(result)

    def results(self) -> tuple[Result, ...]:
        return tuple(self._found[each] for each in sorted(self._searches) if each in self._found)

    def after_a_pass(self, board: chess.Board) -> Forecast | None:
        search = self._wanted.get(_key(board, turn=not board.turn))
        if search is None or search not in self._found or board.is_check():
            return None
        line = self._found[search].lines[0]
        return Forecast(line.pv, Score.of_line(not board.turn, line))


def _boards(grades: Sequence[Grade]) -> Iterator[chess.Board]:
    facts = [grade.facts for grade in grades if grade.rule.label.kind != "book"]
    for error in sorted(facts, key=lambda each: -each.outcome.loss):
        if error.outcome.loss >= NOTABLE_LOSS * PERCENT and error.best_line:
            better = error.turn.before.board.copy(stack=False)
            better.push(chess.Move.from_uci(error.best_line.pv[0]))
            yield from (error.turn.before.board, better, error.turn.after.board)
    for each in facts:
        yield from (each.turn.before.board, each.turn.after.board)


def _passed(board: chess.Board) -> Position | None:
    if board.is_check() or board.queens.bit_count() > _MOST_QUEENS:
        return None
    turned = passed(board)
    if not any(turned.generate_legal_moves()) or turned.is_insufficient_material():
        return None
    # Without its counters, a position has one probe in whatever game it stands.
    turned.halfmove_clock, turned.fullmove_number = 0, 1
    fen = turned.fen()
    return Position(turned, fen, fen, (), only_move=False, final_score=None)


def _key(board: chess.Board, turn: chess.Color | None = None) -> tuple[int, ...]:
    men = (board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings)
    side = board.turn if turn is None else turn
    return (*men, board.occupied_co[chess.WHITE], side, board.clean_castling_rights())
