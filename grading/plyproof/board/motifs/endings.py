"""What a line ends in: a mate or a new piece."""

from collections.abc import Sequence

import chess

from plyproof.board.motifs.line import HORIZON, REACH, Man, Motif, Step, man_at, men


def mate(steps: Sequence[Step]) -> Motif | None:
    """A checkmate is no accident, however deep in the line."""
    last = steps[-1]
    board = last.after
    if last.index % 2 or not board.is_checkmate():
        return None
    king = men(board, board.kings & board.occupied_co[board.turn])
    checker = man_at(board, chess.lsb(board.checkers_mask()))
    return Motif("mate", last.index, checker, tuple(king), last.index)


def back_rank_mate(steps: Sequence[Step]) -> Motif | None:
    """A mate along the home rank, where nothing but its own men shuts the king in."""
    found = mate(steps)
    if found is None:
        return None
    board, king = steps[-1].after, found.targets[0]
    home = chess.BB_RANK_1 if board.turn == chess.WHITE else chess.BB_RANK_8
    checkers = men(board, board.checkers_mask() & home)
    if not checkers or not home & chess.BB_SQUARES[king.square]:
        return None
    for square in chess.scan_forward(chess.BB_KING_ATTACKS[king.square] & ~home):
        if board.color_at(square) != board.turn or board.is_attacked_by(not board.turn, square):
            return None
    return Motif("backRankMate", found.index, checkers[0], found.targets, found.payoff)


def promotion(steps: Sequence[Step]) -> Motif | None:
    """A pawn promotes, or sets off within the horizon and promotes soon after."""
    running: set[chess.Square] = set()
    for step in steps[: REACH + 2 : 2]:
        counts = step.index < HORIZON or step.move.from_square in running
        if counts and step.move.promotion:
            pawn = Man(chess.PAWN, step.move.from_square)
            return Motif("promotion", step.index, pawn, (step.mover,), step.index)
        if counts and step.mover.piece == chess.PAWN:
            running.add(step.mover.square)
    return None
