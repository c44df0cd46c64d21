"""Opening, middlegame and endgame."""

import chess

from plyproof.model.report import Phase

MIDDLEGAME_PIECES = 10
MIDDLEGAME_MOVE = 16
HOME_RANK_MEN = 4
ENDGAME_PIECES = 6


def phase_of(board: chess.Board, so_far: Phase) -> Phase:
    """A game never returns to an earlier phase, not even by promotion."""
    pieces = chess.popcount(board.occupied & ~board.pawns & ~board.kings)
    if so_far == "endgame" or pieces <= ENDGAME_PIECES:
        return "endgame"
    fewest_at_home = min(
        chess.popcount(board.occupied_co[chess.WHITE] & chess.BB_RANK_1),
        chess.popcount(board.occupied_co[chess.BLACK] & chess.BB_RANK_8),
    )
    if (
        pieces <= MIDDLEGAME_PIECES
        or fewest_at_home < HOME_RANK_MEN
        or board.fullmove_number >= MIDDLEGAME_MOVE
    ):
        return "middlegame"
    return so_far
