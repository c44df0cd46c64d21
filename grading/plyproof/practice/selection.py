"""Which of a review's moves are worth a deep look."""

from plyproof.model.report import Color, Evaluation, Move, Report
from plyproof.practice.comparison import CLEAR_LOSS, SHORT_MATE


def candidates(report: Report, side: Color | None) -> list[int]:
    """The plies of one side's errors, or both sides'. By loss, so that no label can hide one."""
    return [move.ply for move in report.moves if side in (None, move.color) and _is_error(move)]


def _is_error(move: Move) -> bool:
    if move.best is None or move.best.uci[0] == move.uci or move.san.endswith("#"):
        return False
    had_mate = 0 < _mate_for(move.color, move.best.evaluation) <= SHORT_MATE
    return move.loss >= CLEAR_LOSS or (had_mate and _mate_for(move.color, move.evaluation) <= 0)


def _mate_for(color: Color, evaluation: Evaluation) -> int:
    return (evaluation.mate or 0) * (1 if color == "white" else -1)
