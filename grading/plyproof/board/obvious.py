"""Moves that need no finding. Released rulebooks rest on this: it never changes."""

import chess

from plyproof.board.exchange import exchange


def wins_on_the_spot(board: chess.Board, move: chess.Move) -> bool:
    """A capture that wins material on its own square, or a promotion to a queen."""
    return move.promotion == chess.QUEEN or (board.is_capture(move) and exchange(board, move) > 0)


def only_escapes(board: chess.Board, move: chess.Move) -> bool:
    """It moves a piece that was about to be won, or trades it, and does not give check."""
    if board.is_check() or board.piece_type_at(move.from_square) == chess.PAWN:
        return False
    passed = board.copy(stack=False)
    passed.push(chess.Move.null())
    captures = passed.generate_legal_moves(to_mask=chess.BB_SQUARES[move.from_square])
    attacked = any(exchange(passed, capture) > 0 for capture in captures)
    return attacked and not board.gives_check(move)
