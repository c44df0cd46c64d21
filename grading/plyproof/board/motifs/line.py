"""A line laid out ply by ply, and the words in which motifs are described."""

from collections.abc import Iterable, Sequence
from typing import Literal

import chess
from msgspec import Struct

from plyproof.board.exchange import VALUES

# A motif must appear within this many plies: deeper in a line, patterns turn up by accident.
HORIZON = 5
# The capture that it prepares may come one move later.
REACH = HORIZON + 2

MotifName = Literal[
    "mate",
    "backRankMate",
    "hangingPiece",
    "trappedPiece",
    "fork",
    "skewer",
    "discoveredAttack",
    "pin",
    "capturingDefender",
    "deflection",
    "intermezzo",
    "promotion",
]


class Man(Struct, frozen=True):
    """A piece or pawn on its square."""

    piece: chess.PieceType
    square: chess.Square


class Motif(Struct, frozen=True):
    """A tactic by the side that starts a line."""

    name: MotifName
    index: int
    """The move of the line, from 0, that shows it."""
    actor: Man
    """The piece that forks, pins, takes, mates or is unmasked."""
    targets: tuple[Man, ...] = ()
    """What it acts on. Along a pin or skewer, the nearer piece comes first."""
    payoff: int | None = None
    """The move of the line that collects, if the line shows one."""


class Step(Struct, frozen=True):
    """One move of a line, with the boards on both sides of it."""

    index: int
    before: chess.Board
    move: chess.Move
    after: chess.Board
    mover: Man
    """On its new square, and as its new piece after a promotion."""
    taken: Man | None

    @property
    def gain(self) -> int:
        promoted = VALUES[self.move.promotion] - 1 if self.move.promotion else 0
        return promoted + (VALUES[self.taken.piece] if self.taken else 0)


def step_of(board: chess.Board, move: chess.Move, index: int = 0) -> Step:
    after = board.copy(stack=False)
    after.push(move)
    # Read from the boards, as en passant and castling do not end where the move says.
    lost = board.occupied_co[not board.turn] & ~after.occupied_co[not board.turn]
    by_king = board.kings & chess.BB_SQUARES[move.from_square]
    square = chess.lsb(after.kings & after.occupied_co[board.turn]) if by_king else move.to_square
    taken = man_at(board, chess.lsb(lost)) if lost else None
    return Step(index, board, move, after, man_at(after, square), taken)


def walk(board: chess.Board, line: Iterable[chess.Move]) -> list[Step]:
    """The steps of a legal line. The board is left as it is."""
    steps = []
    for index, move in enumerate(line):
        steps.append(step_of(board, move, index))
        board = steps[-1].after
    return steps


def net_gain(steps: Sequence[Step]) -> int:
    """The material won by the side that makes the first step."""
    return sum(step.gain for step in steps[::2]) - sum(step.gain for step in steps[1::2])


def man_at(board: chess.Board, square: chess.Square) -> Man:
    piece = board.piece_type_at(square)
    if piece is None:
        raise ValueError(f"{chess.square_name(square)} is empty in {board.fen()}")
    return Man(piece, square)


def men(board: chess.Board, mask: chess.Bitboard) -> list[Man]:
    return [man_at(board, square) for square in chess.scan_forward(mask)]


def worth(man: Man) -> int:
    """For comparing targets, the king outweighs all."""
    return 100 if man.piece == chess.KING else VALUES[man.piece]


def is_defended(board: chess.Board, square: chess.Square) -> bool:
    """Whether a friend covers the piece, if only from behind one of its attackers."""
    color = bool(board.color_at(square))
    sliders = board.bishops | board.rooks | board.queens
    attackers = board.attackers_mask(not color, square) & sliders
    return bool(board.attackers_mask(color, square, board.occupied & ~attackers))


def is_exposed(board: chess.Board, man: Man) -> bool:
    """Whether a piece is attacked while undefended, or by something cheaper."""
    attackers = men(board, board.attackers_mask(not board.color_at(man.square), man.square))
    if not attackers:
        return False
    return not is_defended(board, man.square) or min(map(worth, attackers)) < worth(man)


def is_between(square: chess.Square, one: chess.Square, other: chess.Square) -> bool:
    return bool(chess.between(one, other) & chess.BB_SQUARES[square])


def capture_of(man: Man, steps: Sequence[Step], after: int) -> int | None:
    """The step that takes an enemy piece, following it from where it stood after a step."""
    for step in steps[after + 1 : REACH]:
        if step.taken == man and step.index % 2 == 0:
            return step.index
        if step.move.from_square == man.square and step.index % 2:
            man = step.mover
    return None
