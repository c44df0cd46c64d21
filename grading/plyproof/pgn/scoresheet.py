"""A scoresheet's moves, played again after one of them was corrected."""

from collections.abc import Sequence

import chess
from msgspec import Struct

from plyproof.board.explore import steps_of
from plyproof.model.report import Step
from plyproof.pgn.notation import Style, matches, meanings


class Written(Struct, frozen=True):
    """A move as it was entered."""

    san: str
    uci: str


def playable_steps(written: Sequence[Written]) -> tuple[Step, ...]:
    """The moves up to the first that no longer fits.

    A move keeps its meaning on paper: `Nd4` stays `Nd4` if the knight now comes from elsewhere.
    """
    board = chess.Board()
    for entry in written:
        # Only the first meaning: this is exact SAN, in which `bxc3` is never the bishop's.
        options = [move for one in meanings(entry.san, Style())[:1] for move in matches(board, one)]
        if len(options) > 1:
            options = [move for move in options if move.uci() == entry.uci]
        if not options:
            break
        board.push(options[0])
    return steps_of(chess.STARTING_FEN, [move.uci() for move in board.move_stack])
