"""Whether a move gives up material by choice. The board alone decides; the rules ask the engine."""

from collections.abc import Iterator

import chess
from msgspec import Struct

from plyproof.board.exchange import VALUES, captured_piece, exchange, material_gain

SMALLEST = 2
"""A sacrifice is worth this much more than what the move took: a knight for a pawn or two."""


class Sacrifice(Struct, frozen=True):
    piece: chess.PieceType
    square: chess.Square
    offered: bool
    """The moved piece itself is offered; otherwise another piece is left to be taken."""
    rook_for_minor: bool


def find_sacrifice(
    board: chess.Board, move: chess.Move, earlier: chess.Board | None = None, least: int = SMALLEST
) -> Sacrifice | None:
    """`earlier` is the position after the mover's previous move, where the game has one.

    `least` is what a piece that is left must cost once all the captures are made.
    """
    if move.promotion:
        return None
    sacrifice = _offered(board, move) or _left(board, move, earlier, least)
    if sacrifice is None or _lost_anyway(board, move):
        return None
    return sacrifice


def _offered(board: chess.Board, move: chess.Move) -> Sacrifice | None:
    piece = board.piece_type_at(move.from_square) or chess.PAWN
    if VALUES[piece] - material_gain(board, move) < SMALLEST:
        return None
    outcome = exchange(board, move)
    if outcome >= 0:
        return None
    return Sacrifice(piece, move.to_square, True, _is_rook_for_minor(piece, -outcome))


def _left(
    board: chess.Board, move: chess.Move, earlier: chess.Board | None, least: int
) -> Sacrifice | None:
    after = _after(board, move)
    took = material_gain(board, move)
    found = []
    for capture in _piece_captures(after):
        square = capture.to_square
        if square == move.to_square and not board.is_castling(move):
            continue
        cost = exchange(after, capture) - took
        piece = captured_piece(after, capture) or chess.PAWN
        if cost < least or VALUES[piece] - took < SMALLEST:
            continue
        if not (earlier and _can_be_won(earlier, square)) and _wins_back(after, capture) < cost:
            found.append((cost, Sacrifice(piece, square, False, _is_rook_for_minor(piece, cost))))
    dearest = max(found, key=lambda each: (each[0], each[1].piece), default=None)
    return dearest[1] if dearest else None


def _wins_back(board: chess.Board, capture: chess.Move) -> int:
    """The most that the capture loses straight back on another square."""
    after = _after(board, capture)
    replies = after.generate_legal_captures(to_mask=~chess.BB_SQUARES[capture.to_square])
    return max((exchange(after, reply) for reply in replies), default=0)


def _lost_anyway(board: chess.Board, move: chess.Move) -> bool:
    """No other move keeps more: a piece is trapped, pinned or forked."""
    cost = _cost(board, move)
    threatened = _threatened(board)
    for other in sorted(board.legal_moves, key=lambda each: each.from_square not in threatened):
        # A check by another man only puts the loss off.
        delays = threatened and other.from_square not in threatened and board.gives_check(other)
        if not delays and _cost(board, other) < min(cost, SMALLEST):
            return False
    return True


def _cost(board: chess.Board, move: chess.Move) -> int:
    """The most that a piece can be taken for after the move, net of what the move took."""
    after = _after(board, move)
    worst = max((exchange(after, capture) for capture in _piece_captures(after)), default=0)
    return max(worst, 0) - material_gain(board, move)


def _threatened(board: chess.Board) -> set[chess.Square]:
    """The pieces that would be lost if the side to move passed."""
    if board.is_check():
        return set()
    passed = _after(board, chess.Move.null())
    return {c.to_square for c in _piece_captures(passed) if exchange(passed, c) >= SMALLEST}


def _can_be_won(board: chess.Board, square: chess.Square) -> bool:
    captures = _piece_captures(board, chess.BB_SQUARES[square])
    return any(exchange(board, capture) >= SMALLEST for capture in captures)


def _piece_captures(
    board: chess.Board, within: chess.Bitboard = chess.BB_ALL
) -> Iterator[chess.Move]:
    pieces = board.occupied_co[not board.turn] & ~board.pawns & ~board.kings
    return board.generate_legal_moves(to_mask=pieces & within)


def _is_rook_for_minor(piece: chess.PieceType, cost: int) -> bool:
    return piece == chess.ROOK and cost <= VALUES[chess.ROOK] - VALUES[chess.KNIGHT]


def _after(board: chess.Board, move: chess.Move) -> chess.Board:
    after = board.copy(stack=False)
    after.push(move)
    return after
