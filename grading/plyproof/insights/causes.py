"""The one cause that an error is counted under."""

from typing import Literal

import chess

from plyproof.explain.diagnosis import Tactic
from plyproof.explain.ending import winner_of
from plyproof.explain.recall import diagnose_ply, fen_before
from plyproof.explain.standing import WINNING
from plyproof.model.report import Move, Variation
from plyproof.review.document import Review

Cause = Literal[
    "hung-piece",
    "dropped-pawn",
    "allowed-mate",
    "allowed-fork",
    "allowed-pin",
    "allowed-skewer",
    "allowed-discovery",
    "allowed-trap",
    "allowed-promotion",
    "allowed-combination",
    "missed-piece",
    "missed-pawn",
    "missed-mate",
    "missed-fork",
    "missed-pin",
    "missed-skewer",
    "missed-discovery",
    "missed-trap",
    "missed-promotion",
    "missed-combination",
    "not-converted",
    "unpunished",
    "endgame",
    "capture",
    "missed-trade",
    "late-castling",
    "allowed-thrust",
    "missed-thrust",
    "pawn-move",
    "piece-move",
]

GIFT = 10
"""Win% that the opponent's last move must have lost for an error to leave it unpunished."""

# For each kind of tactic: the cause when it was allowed, and when it was missed.
_TACTICS: dict[str, tuple[Cause, Cause]] = {
    "hangingPiece": ("hung-piece", "missed-piece"),
    "pawn": ("dropped-pawn", "missed-pawn"),
    "mate": ("allowed-mate", "missed-mate"),
    "fork": ("allowed-fork", "missed-fork"),
    "pin": ("allowed-pin", "missed-pin"),
    "skewer": ("allowed-skewer", "missed-skewer"),
    "discoveredAttack": ("allowed-discovery", "missed-discovery"),
    "trappedPiece": ("allowed-trap", "missed-trap"),
    "promotion": ("allowed-promotion", "missed-promotion"),
    "combination": ("allowed-combination", "missed-combination"),
}


def cause_of(review: Review, move: Move) -> Cause:
    """What the line proves comes first, then what was at stake, then the kind of move."""
    moves = review.report.moves
    found = diagnose_ply(review.game, moves, move.ply)
    if found.tactic:
        return _TACTICS[_kind_of(found.tactic)][found.fault == "missed"]
    if found.fault == "no_recapture":
        return "missed-pawn" if moves[move.ply - 2].san[0].islower() else "missed-piece"
    if move.before >= WINNING and winner_of(review.game, moves) not in (move.color, None):
        return "not-converted"
    if move.ply > 1 and moves[move.ply - 2].loss >= GIFT:
        return "unpunished"
    if move.phase == "endgame":
        return "endgame"
    return _by_kind_of_move(review, move)


def _by_kind_of_move(review: Review, move: Move) -> Cause:
    if "x" in move.san:
        return "capture"
    if move.best is None or move.reply is None:
        return "piece-move"
    if "x" in move.best.san[0]:
        return "missed-trade"
    if move.best.san[0].startswith("O-O"):
        return "late-castling"
    before = fen_before(review.game, review.report.moves, move.ply)
    if _is_pawn_thrust(move.fen, move.reply):
        return "allowed-thrust"
    if _is_pawn_thrust(before, move.best):
        return "missed-thrust"
    return "pawn-move" if move.san[0].islower() else "piece-move"


def _is_pawn_thrust(fen: str, line: Variation) -> bool:
    """Whether the line starts with a pawn's advance that attacks something."""
    if not line.san[0][0].islower() or "x" in line.san[0]:
        return False
    board, target = chess.Board(fen), chess.Move.from_uci(line.uci[0]).to_square
    return bool(chess.BB_PAWN_ATTACKS[board.turn][target] & board.occupied_co[not board.turn])


def _kind_of(tactic: Tactic) -> str:
    if tactic.haul is None:
        return "mate"
    if tactic.haul.promotes:
        return "promotion"
    if tactic.motifs:
        return tactic.motifs[0].name
    if set(tactic.haul.won) <= {chess.PAWN}:
        return "pawn"
    # To a player, a piece that is won on the spot was hanging, defended or not.
    first = tactic.steps[0].taken
    at_once = first is not None and first.piece == tactic.haul.won[0] and tactic.haul.plies <= 3
    return "hangingPiece" if at_once else "combination"
