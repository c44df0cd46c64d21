"""Static exchange: what a run of captures on one square wins, counting legal captures only."""

import chess

VALUES: dict[chess.PieceType, int] = {
    chess.PAWN: 1,
    chess.KNIGHT: 3,
    chess.BISHOP: 3,
    chess.ROOK: 5,
    chess.QUEEN: 9,
    chess.KING: 0,
}


def exchange(board: chess.Board, move: chess.Move) -> int:
    """The mover's net gain when both sides go on capturing on the move's square while it pays.

    Each side recaptures with its least valuable man that legally can, so pins, checks, x-rays,
    en passant and promotion all count.
    """
    if board.is_castling(move):
        return 0
    after = board.copy(stack=False)
    gains = [material_gain(after, move)]
    after.push(move)
    while recapture := cheapest_capture(after, move.to_square):
        gains.append(material_gain(after, recapture))
        after.push(recapture)
        move = recapture
    reply = 0
    for gain in reversed(gains[1:]):
        reply = max(0, gain - reply)
    return gains[0] - reply


def material_gain(board: chess.Board, move: chess.Move) -> int:
    """What the move captures, plus what its promotion adds."""
    victim = captured_piece(board, move)
    promotion = VALUES[move.promotion] - VALUES[chess.PAWN] if move.promotion else 0
    return (VALUES[victim] if victim else 0) + promotion


def captured_piece(board: chess.Board, move: chess.Move) -> chess.PieceType | None:
    if board.is_en_passant(move):
        return chess.PAWN
    # In Chess960 a castling king lands on its own rook.
    is_enemy = board.occupied_co[not board.turn] & chess.BB_SQUARES[move.to_square]
    return board.piece_type_at(move.to_square) if is_enemy else None


def cheapest_capture(board: chess.Board, square: chess.Square) -> chess.Move | None:
    captures: list[chess.Move] = []
    if board.is_attacked_by(board.turn, square):
        captures += board.generate_legal_moves(chess.BB_ALL, chess.BB_SQUARES[square])
    if board.ep_square is not None:  # set only just after the pawn on `square` has passed it
        captures += board.generate_legal_ep()

    def cost(move: chess.Move) -> tuple[int, int, int]:
        # Ranks count from the mover's side, so that a mirrored position gives the same choice.
        origin = move.from_square if board.turn else chess.square_mirror(move.from_square)
        return board.piece_type_at(move.from_square) or 0, -(move.promotion or 0), origin

    return min(captures, key=cost, default=None)
