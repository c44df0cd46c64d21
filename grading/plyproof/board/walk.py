"""Walks along engine lines, which is over half the work of a regrade.

python-chess records each move so that it can be taken back. A line is never taken back, so plain
moves are made on the bitboards here. Every other move, and every refusal, is left to python-chess.
"""

from collections.abc import Iterable

import chess

from plyproof.model.game import legal_move

_SQUARES = {name: square for square, name in enumerate(chess.SQUARE_NAMES)}
_BITBOARDS = ("", "pawns", "knights", "bishops", "rooks", "queens", "kings")


def first_illegal(start: chess.Board, line: Iterable[str]) -> str | None:
    """The first move that is illegal, or not spelled as the engine spells it."""
    board = start.copy(stack=False)
    for uci in line:
        if not _play_if_plain(board, uci):
            move = legal_move(board, uci)
            if move is None:
                return uci
            board.push(move)
    return None


def san_of(start: chess.Board, line: Iterable[str]) -> tuple[str, ...]:
    """A legal line in SAN."""
    board = start.copy(stack=False)
    written = []
    for uci in line:
        san = _unambiguous_san(board, uci)
        if san and _play_if_plain(board, uci):
            mark = ("#" if board.is_checkmate() else "+") if board.is_check() else ""
            written.append(san + mark)
        else:
            written.append(board.san_and_push(chess.Move.from_uci(uci)))
    return tuple(written)


def _unambiguous_san(board: chess.Board, uci: str) -> str | None:
    origin, target = _SQUARES[uci[:2]], _SQUARES[uci[2:4]]
    piece = board.piece_type_at(origin)
    assert piece
    takes = "x" if board.occupied & (1 << target) else ""
    if piece == chess.PAWN:
        return (uci[0] + takes if takes else "") + uci[2:]
    rivals = board.attackers_mask(board.turn, target) & getattr(board, _BITBOARDS[piece])
    return " PNBRQK"[piece] + takes + uci[2:] if rivals == 1 << origin else None


def _play_if_plain(board: chess.Board, uci: str) -> bool:
    """Plays a legal move that is no castling, promotion or en passant. Skips the move counters."""
    origin, target = _SQUARES.get(uci[:2]), _SQUARES.get(uci[2:])
    if origin is None or target is None:
        return False
    us, leaves, lands = board.turn, 1 << origin, 1 << target
    ours, theirs = board.occupied_co[us], board.occupied_co[not us]
    piece = board.piece_type_at(origin)
    if piece is None or not ours & leaves:
        return False
    reach = _pawn_reach(board, origin) if piece == chess.PAWN else board.attacks_mask(origin)
    if not reach & lands & ~ours:
        return False
    occupied = (board.occupied ^ leaves) | lands
    king = target if piece == chess.KING else chess.msb(board.kings & ours)
    if board.attackers_mask(not us, king, occupied) & ~lands:
        return False

    if theirs & lands:
        taken = _BITBOARDS[board.piece_type_at(target) or 0]
        setattr(board, taken, getattr(board, taken) ^ lands)
        board.occupied_co[not us] = theirs ^ lands
    moved = _BITBOARDS[piece]
    setattr(board, moved, getattr(board, moved) ^ leaves ^ lands)
    board.occupied_co[us] = ours ^ leaves ^ lands
    board.occupied = occupied
    if board.castling_rights:
        home = chess.BB_RANK_1 if us == chess.WHITE else chess.BB_RANK_8
        board.castling_rights &= ~(leaves | lands | (home if piece == chess.KING else 0))
    double_step = piece == chess.PAWN and abs(target - origin) == 16
    board.ep_square = (origin + target) // 2 if double_step else None
    board.turn = not us
    return True


def _pawn_reach(board: chess.Board, origin: chess.Square) -> chess.Bitboard:
    empty = ~board.occupied
    if board.turn == chess.WHITE:
        step = (1 << (origin + 8)) & empty
        jump = (step << 8) & empty & chess.BB_RANK_4
    else:
        step = (1 << (origin - 8)) & empty
        jump = (step >> 8) & empty & chess.BB_RANK_5
    captures = chess.BB_PAWN_ATTACKS[board.turn][origin] & board.occupied
    return (step | jump | captures) & ~chess.BB_BACKRANKS
