"""What the pawns make of a position: passers, weaknesses, holes, files and a king's shelter."""

import chess

from plyproof.board.pressure import king_of, pawn_cover

CENTRE = chess.BB_CENTER
RIM = chess.BB_FILE_A | chess.BB_FILE_H


def rank_for(color: chess.Color, square: chess.Square) -> int:
    """From 1 to 8, as that side counts."""
    return chess.square_rank(square) + 1 if color else 8 - chess.square_rank(square)


def from_centre(square: chess.Square) -> int:
    """King steps along files and ranks to the nearest of the four centre squares."""
    file, rank = chess.square_file(square), chess.square_rank(square)
    return max(3 - file, file - 4) + max(3 - rank, rank - 4)


def pawns_of(board: chess.Board, color: chess.Color) -> chess.Bitboard:
    return board.pawns & board.occupied_co[color]


def file_of(square: chess.Square) -> chess.Bitboard:
    return chess.BB_FILES[chess.square_file(square)]


def beside(square: chess.Square) -> chess.Bitboard:
    """The neighbouring files."""
    return chess.shift_left(file_of(square)) | chess.shift_right(file_of(square))


def ahead(color: chess.Color, square: chess.Square) -> chess.Bitboard:
    """The ranks in front of a square."""
    rank = chess.square_rank(square)
    return (chess.BB_ALL << 8 * (rank + 1)) & chess.BB_ALL if color else (1 << 8 * rank) - 1


def path(color: chess.Color, square: chess.Square) -> chess.Bitboard:
    return ahead(color, square) & file_of(square)


def passers(board: chess.Board, color: chess.Color) -> list[chess.Square]:
    """The passed pawns, the furthest first."""
    own, enemy = pawns_of(board, color), pawns_of(board, not color)
    found = [
        pawn
        for pawn in chess.scan_forward(own)
        if not enemy & ahead(color, pawn) & beside(pawn) and not board.pawns & path(color, pawn)
    ]
    return sorted(found, key=lambda pawn: -rank_for(color, pawn))


def doubled(board: chess.Board, color: chess.Color) -> list[chess.Square]:
    """The pawns that have one of their own behind them."""
    own = pawns_of(board, color)
    return [pawn for pawn in chess.scan_forward(own) if own & path(not color, pawn)]


def isolated(board: chess.Board, color: chess.Color) -> list[chess.Square]:
    own = pawns_of(board, color)
    return [pawn for pawn in chess.scan_forward(own) if not own & beside(pawn)]


def backward(board: chess.Board, color: chess.Color) -> list[chess.Square]:
    """Pawns on a half-open file that no pawn can guard, and that an enemy pawn holds back."""
    own, held = pawns_of(board, color), pawn_cover(board, not color)
    return [
        pawn
        for pawn in chess.scan_forward(own)
        if own & beside(pawn)
        and not own & beside(pawn) & ~ahead(color, pawn)
        and not board.pawns & path(color, pawn)
        and held & chess.BB_SQUARES[pawn + (8 if color else -8)]
    ]


def is_hole(board: chess.Board, color: chess.Color, square: chess.Square) -> bool:
    """No pawn of this side can ever guard the square."""
    return not pawns_of(board, color) & beside(square) & ahead(not color, square)


def is_outpost(board: chess.Board, color: chess.Color, square: chess.Square) -> bool:
    guarded = pawn_cover(board, color) & chess.BB_SQUARES[square] & ~RIM
    return bool(guarded) and 4 <= rank_for(color, square) <= 6 and is_hole(board, not color, square)


def shelter(board: chess.Board, color: chess.Color) -> chess.Bitboard:
    """The pawns within two ranks in front of a king that is on its first two."""
    king = king_of(board, color)
    if rank_for(color, king) > 2:
        return 0
    near = ahead(color, king) & ~ahead(color, king + (16 if color else -16))
    return pawns_of(board, color) & near & (file_of(king) | beside(king))


def is_on_a_wing(square: chess.Square) -> bool:
    return chess.square_file(square) not in (3, 4, 5)


def undeveloped(board: chess.Board, color: chess.Color) -> chess.Bitboard:
    """The knights and bishops on the home rank."""
    home = chess.BB_RANK_1 if color else chess.BB_RANK_8
    return (board.knights | board.bishops) & board.occupied_co[color] & home
