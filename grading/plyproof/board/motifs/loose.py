"""Pieces that are won where they stand, or for want of a square."""

from collections.abc import Sequence

import chess

from plyproof.board.exchange import exchange
from plyproof.board.motifs.line import (
    REACH,
    Motif,
    Step,
    is_defended,
    is_exposed,
    man_at,
    worth,
)


def hanging_piece(steps: Sequence[Step], previous: Step | None) -> Motif | None:
    """The line starts by taking an undefended piece, and not to complete a trade."""
    first = steps[0]
    piece = first.taken
    if piece is None or piece.piece == chess.PAWN or is_defended(first.before, piece.square):
        return None
    traded = previous.taken if previous and previous.mover == piece else None
    if traded and worth(traded) >= worth(piece):
        return None
    return Motif("hangingPiece", 0, first.mover, (piece,), payoff=0)


def trapped_piece(steps: Sequence[Step]) -> Motif | None:
    """A piece is attacked, loses material wherever it goes, and is taken."""
    for capture in steps[2:REACH:2]:
        if capture.taken is None:
            continue
        reply = steps[capture.index - 1]
        board = reply.before
        fled = reply.mover == capture.taken
        piece = man_at(board, reply.move.from_square) if fled else capture.taken
        # A pawn may just have promoted, and in Chess960 a rook may just have castled there.
        if piece.piece == chess.PAWN or board.piece_type_at(piece.square) != piece.piece:
            continue
        # A check or a pin holds a piece for another reason.
        if board.is_check() or board.is_pinned(board.turn, piece.square):
            continue
        flights = board.generate_legal_moves(chess.BB_SQUARES[piece.square])
        if is_exposed(board, piece) and all(exchange(board, move) < 0 for move in flights):
            trap = steps[capture.index - 2]
            return Motif("trappedPiece", trap.index, trap.mover, (piece,), capture.index)
    return None
