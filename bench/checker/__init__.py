"""A second opinion on every reason: it replays the line, and looks at the board.

It shares no code with the detectors. It knows python-chess, and the report's own data.
"""

import chess

from bench.checker import positional, tactical
from bench.checker.replay import Replay
from plyproof.model.report import Move, Reason

CHECKS = tactical.CHECKS | positional.CHECKS


def refutation(board: chess.Board, move: Move, reason: Reason) -> str | None:
    """Why the reason is false, if it is. `board` stands before the move, with the game's moves."""
    if reason.form not in CHECKS:
        return f"there is no check for {reason.form}"
    try:
        replay = Replay(board, move, reason)
    except chess.IllegalMoveError:
        return "its line is illegal"
    if not replay.starts_as_it_says():
        return "its line does not start with the move that it is about"
    if not all(any(b.piece_at(at) == man for b in replay.boards) for man, at in replay.men):
        return "it names a man that is not there"
    if not all(square in reason.text for square in replay.squares_in_words()):
        return "its words and its data differ"
    try:
        return None if CHECKS[reason.form](replay) else "the board does not show it"
    except (IndexError, ValueError):
        return "it lacks a move, a man or a square that its kind needs"
