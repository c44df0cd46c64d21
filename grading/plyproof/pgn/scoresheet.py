"""A scoresheet's moves, played again after one of them was corrected, and its result."""

from collections.abc import Sequence

import chess
from msgspec import Struct

from plyproof.board.explore import steps_of
from plyproof.model.errors import GameError
from plyproof.model.game import Game, replay
from plyproof.model.report import Step
from plyproof.pgn.notation import Style, matches, meanings
from plyproof.pgn.outcome import forced_result
from plyproof.pgn.refusal import printable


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


def sheet_result(moves: tuple[str, ...]) -> str | None:
    """The result, if the moves end in checkmate or stalemate."""
    forced = forced_result(replay(Game(moves=moves))[-1]) if moves else None
    return forced[0] if forced else None


def sheet_game(moves: tuple[str, ...], tags: dict[str, str]) -> Game:
    """Raises GameError for a result that the moves rule out: either may be the slip."""
    game = Game(moves=moves, tags=tags)
    if not (forced := forced_result(replay(game)[-1])):
        return game
    result, cause = forced
    if (given := tags.get("Result", "*")) not in ("*", result):
        raise GameError(
            f"The moves end in {cause}, so the result is {result}, not {printable(given)}. "
            "Correct the result or the moves."
        )
    return Game(moves=moves, tags=tags | {"Result": result})
