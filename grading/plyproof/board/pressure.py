"""What attacks what: loose men, pins, and how far a piece reaches."""

import chess
from msgspec import Struct

from plyproof.board.exchange import VALUES, cheapest_capture, exchange
from plyproof.board.motifs.line import Man, Step, is_exposed, man_at, men, step_of, worth


class Loot(Struct, frozen=True):
    """A capture that wins material on its own square."""

    gain: int
    capture: chess.Move


def passed(board: chess.Board) -> chess.Board:
    """The position if the side to move could pass."""
    turned = board.copy(stack=False)
    turned.push(chess.Move.null())
    return turned


def loose_men(board: chess.Board, color: chess.Color) -> dict[Man, Loot]:
    """The men that the other side could win on the spot if it were to move, dearest first."""
    found: dict[Man, Loot] = {}
    # A side in check could take nothing back, so its men are judged by their guards alone.
    in_check = board.turn == color and board.is_check()
    turn = passed(board) if board.turn == color else board
    for square in chess.scan_forward(board.occupied_co[color] & ~board.kings):
        attackers = board.attackers_mask(not color, square)
        if not attackers:
            continue
        man = man_at(board, square)
        if in_check and not is_exposed(board, man):
            continue
        for capture in turn.generate_legal_moves(attackers, chess.BB_SQUARES[square]):
            gain = exchange(turn, capture)
            if gain > (found[man].gain if man in found else 0):
                found[man] = Loot(gain, capture)
    return dict(sorted(found.items(), key=lambda each: -each[1].gain))


def swap_off(first: Step) -> list[Step]:
    """A capture, and the recaptures on its square for as long as they pay."""
    steps = [first]
    while move := cheapest_capture(steps[-1].after, first.move.to_square):
        if exchange(steps[-1].after, move) <= 0:
            break
        steps.append(step_of(steps[-1].after, move, len(steps)))
    return steps


def new_targets(step: Step) -> list[Man]:
    """The enemy men that the moved piece attacks and did not before, dearest first."""
    board = step.after
    fresh = board.attacks_mask(step.mover.square) & ~step.before.attacks_mask(step.move.from_square)
    return sorted(men(board, fresh & board.occupied_co[board.turn] & ~board.kings), key=worth)[::-1]


def pawn_cover(board: chess.Board, color: chess.Color) -> chess.Bitboard:
    pawns = board.pawns & board.occupied_co[color]
    if color == chess.WHITE:
        return chess.shift_up_left(pawns) | chess.shift_up_right(pawns)
    return chess.shift_down_left(pawns) | chess.shift_down_right(pawns)


def scope(board: chess.Board, square: chess.Square) -> int:
    """How many squares a piece can go to, those that enemy pawns guard aside."""
    color = bool(board.color_at(square))
    barred = board.occupied_co[color] | pawn_cover(board, not color)
    return (board.attacks_mask(square) & ~barred).bit_count()


def king_of(board: chess.Board, color: chess.Color) -> chess.Square:
    return chess.lsb(board.kings & board.occupied_co[color])


def king_attackers(board: chess.Board, color: chess.Color) -> chess.Bitboard:
    """The enemy pieces that bear on a square beside this side's king."""
    ring = chess.BB_KING_ATTACKS[king_of(board, color)]
    pieces = board.occupied_co[not color] & ~board.pawns & ~board.kings
    return sum(1 << each for each in chess.scan_forward(pieces) if board.attacks_mask(each) & ring)


def lead(board: chess.Board, color: chess.Color) -> int:
    """By how much a side is ahead in material."""

    def count(side: chess.Color) -> int:
        return sum(board.pieces_mask(each, side).bit_count() * VALUES[each] for each in VALUES)

    return count(color) - count(not color)
