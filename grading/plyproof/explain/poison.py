"""Why an offered piece is not taken. The engine's line cannot say: it does not take it."""

import chess

from plyproof.board.exchange import exchange
from plyproof.board.motifs import Man, Step, step_of
from plyproof.board.motifs.line import worth


def poison_of(board: chess.Board, piece: Man) -> tuple[Step, Step] | None:
    """The cheapest capture of the piece, and a reply that mates or wins more on the spot."""
    captures = board.generate_legal_moves(to_mask=chess.BB_SQUARES[piece.square])
    taking = min((step_of(board, move) for move in captures), key=_cost, default=None)
    if taking is None:
        return None
    after = taking.after
    replies = list(after.legal_moves)
    for move in replies:
        if after.gives_checkmate(move):
            return taking, step_of(after, move, 1)
    gains = {move: exchange(after, move) for move in replies if after.is_capture(move)}
    best = max(gains, key=lambda move: gains[move], default=None)
    return (taking, step_of(after, best, 1)) if best and gains[best] > taking.gain else None


def _cost(step: Step) -> int:
    return worth(step.mover)
