"""Diagnoses from a finished report, which holds the same lines that its explanations cite."""

from collections.abc import Sequence

import chess

from plyproof.board.motifs import Step, step_of
from plyproof.explain.diagnosis import Diagnosis, Forecast, diagnose
from plyproof.model.game import Game
from plyproof.model.report import Color, Move, Variation


def fen_before(game: Game, moves: Sequence[Move], ply: int) -> str:
    return moves[ply - 2].fen if ply > 1 else game.fen


def diagnose_ply(game: Game, moves: Sequence[Move], ply: int) -> Diagnosis:
    move = moves[ply - 1]
    if move.best is None:
        return Diagnosis("other")
    # Only a capture changes what the move after it means.
    previous = _step(game, moves, ply - 1) if ply > 1 and "x" in moves[ply - 2].san else None
    reply = None
    if move.reply and move.reply.evaluation == move.evaluation:
        reply = _forecast(move.reply, opponent(move.color))
    return diagnose(previous, _step(game, moves, ply), _forecast(move.best, move.color), reply)


def opponent(color: Color) -> Color:
    return "black" if color == "white" else "white"


def _step(game: Game, moves: Sequence[Move], ply: int) -> Step:
    board = chess.Board(fen_before(game, moves, ply), chess960=game.chess960)
    return step_of(board, chess.Move.from_uci(moves[ply - 1].uci))


def _forecast(line: Variation, side: Color) -> Forecast:
    mate = line.evaluation.mate
    return Forecast(line.uci, mate if mate is None or side == "white" else -mate)
