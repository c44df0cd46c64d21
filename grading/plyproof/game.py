"""A game: its start, its main line, and what its author wrote around them."""

import chess
from msgspec import Struct

from plyproof.errors import GameError

MAX_PLIES = 1_200


class Game(Struct, frozen=True, kw_only=True):
    """Only `fen`, `chess960` and `moves` can change a grade."""

    fen: str = chess.STARTING_FEN
    chess960: bool = False
    moves: tuple[str, ...]
    """UCI. Castling is `e1g1` in standard chess and king-takes-rook in Chess960."""
    tags: dict[str, str] = {}
    clocks: tuple[int | None, ...] = ()
    """The mover's time left after each ply, in centiseconds. Empty without clocks."""


def replay(game: Game) -> list[chess.Board]:
    """The start and the position after each ply, without history.

    Raises GameError unless the game is legal and spelled the one way that digests rely on.
    """
    if not 0 < len(game.moves) <= MAX_PLIES:
        raise GameError(f"A game has 1 to {MAX_PLIES:,} plies; this has {len(game.moves):,}.")
    try:
        board = chess.Board(game.fen, chess960=game.chess960)
    except ValueError as error:
        raise GameError(f"The start position is not a FEN: {error}.") from error
    if not board.is_valid():
        raise GameError(f"The start position is impossible: {game.fen}.")
    if board.fen() != game.fen:
        raise GameError(f"The start position must be spelled {board.fen()}.")
    boards = [board]
    for ply, uci in enumerate(game.moves, 1):
        move = legal_move(board, uci)
        if move is None:
            raise GameError(f"Ply {ply}, {uci!r}, is not a legal move in {board.fen()}.")
        board = board.copy(stack=False)
        board.push(move)
        board.clear_stack()
        boards.append(board)
    return boards


def legal_move(board: chess.Board, uci: str) -> chess.Move | None:
    """The move, if it is legal and spelled as the engine spells it."""
    try:
        move = board.parse_uci(uci)
    except ValueError:
        return None
    return move if move and move.uci() == uci else None
