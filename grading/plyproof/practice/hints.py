"""Hints and verdicts. Only praise may name the best move: the rest must not give it away."""

import chess

from plyproof.board.motifs import MotifName, find_motifs, step_of, walk
from plyproof.engine.score import PERCENT, rounded
from plyproof.grade.readings import Reading
from plyproof.grade.turns import Position, Turn, color_name
from plyproof.practice.comparison import Comparison

_TACTICS: dict[MotifName, str] = {
    "hangingPiece": "a loose piece to take",
    "fork": "a fork",
    "skewer": "a skewer",
    "discoveredAttack": "a discovered attack",
    "trappedPiece": "a way to trap a piece",
    "pin": "a pin to use",
    "promotion": "a way to promote a pawn",
}


def what_to_look_for(error: Comparison) -> str:
    turn, here, outcome = error.turn, error.here, error.outcome
    if outcome.best.mating:
        return f"You have a mate in {outcome.best.mate_in}."
    if tactic := _tactic(turn.before, here, error.last):
        return f"Look for {tactic}."
    if outcome.played.mated:
        return f"Look after your king: {turn.san} allowed a forced mate."
    if tactic := _tactic(turn.after, error.following, turn):
        return f"Safety first: {turn.san} gave {_opponent(turn)} {tactic}."
    best = _first_move(turn.before, here)
    if best.endswith("+"):
        return "Look at your checks."
    return (
        "Look at your captures." if "x" in best else "Look for a quiet move: no check, no capture."
    )


def which_piece(board: chess.Board, square: chess.Square) -> str:
    piece = chess.piece_name(board.piece_type_at(square) or chess.PAWN)
    return f"Move the {piece} on {chess.square_name(square)}."


def praise(attempt: Comparison) -> str:
    turn = attempt.turn
    if turn.checkmate:
        return f"{turn.san} is checkmate."
    if attempt.here.rank_of(turn.uci) == 0:
        return f"{turn.san} is the engine's first choice."
    best = _first_move(turn.before, attempt.here)
    return f"{turn.san} is about as good as the engine's first choice, {best}."


def refutation(attempt: Comparison) -> str:
    turn, outcome, following = attempt.turn, attempt.outcome, attempt.following
    again = "That is the move from the game. " if turn.uci == attempt.game_move else ""
    if following.result is None:
        ending = "is stalemate" if turn.after.board.is_stalemate() else "ends the game in a draw"
        return f"{again}{turn.san} {ending}."
    answer = (
        f"{again}{_opponent(turn)} answers {turn.san} with {_first_move(turn.after, following)}"
    )
    if following.best.mating:
        return f"{answer}." if following.best.mate_in == 1 else f"{answer} and forces mate."
    if attempt.lets_a_mate_go:
        return f"{answer}, and your mate in {outcome.best.mate_in} is gone."
    if attempt.clearly_worse and (tactic := _tactic(turn.after, following, turn)):
        answer += (
            " and wins material" if tactic == _TACTICS["hangingPiece"] else f" and has {tactic}"
        )
    before, after = (rounded(win, PERCENT, 0) for win in (outcome.before, outcome.after))
    return f"{answer}. Your winning chances fall from {before:.0f}% to {after:.0f}%."


def _opponent(turn: Turn) -> str:
    return color_name(not turn.color).title()


def _moves(reading: Reading) -> list[chess.Move]:
    return list(map(chess.Move.from_uci, reading.result.lines[0].pv)) if reading.result else []


def _first_move(position: Position, reading: Reading) -> str:
    return position.board.san(_moves(reading)[0])


def _tactic(position: Position, reading: Reading, last: Turn | None) -> str | None:
    previous = step_of(last.before.board, last.move) if last else None
    motifs = find_motifs(walk(position.board, _moves(reading)), previous)
    return next((_TACTICS[motif.name] for motif in motifs if motif.name in _TACTICS), None)
