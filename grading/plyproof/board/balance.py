"""The material that changes hands in a line. Released rulebooks rest on it: it never changes."""

from collections.abc import Sequence

import chess

from plyproof.board.exchange import exchange, material_gain


def balance(start: chess.Board, line: Sequence[str], plies: int) -> tuple[int, chess.Board]:
    """The first mover's net gain, and the position reached.

    The line is followed for `plies`, and then for as long as it goes on capturing.
    """
    board, net = start.copy(stack=False), 0
    for index, uci in enumerate(line):
        move = chess.Move.from_uci(uci)
        gain = material_gain(board, move)
        if index >= plies and not gain:
            break
        # A line may end in the middle of an exchange.
        if gain and index == len(line) - 1:
            gain = exchange(board, move)
        net += -gain if index % 2 else gain
        board.push(move)
    return net, board


def pieces_of(board: chess.Board, color: chess.Color) -> int:
    """How many it has, kings and pawns aside."""
    return (board.occupied_co[color] & ~board.pawns & ~board.kings).bit_count()
