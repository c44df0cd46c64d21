"""What an error did, in a few words: to follow "which", or to stand as a key moment's title."""

import chess

from plyproof.explain.phrases import pieces
from plyproof.explain.play import SHORT_MATE
from plyproof.explain.standing import WINNING, Standing, standing
from plyproof.explain.words import Phrase, Word, say
from plyproof.model.report import Move, Reason

TACTICS = {
    "fork": say("a fork"),
    "pin": say("a pin"),
    "skewer": say("a skewer"),
    "discoveredAttack": say("a discovered attack"),
    "capturingDefender": say("the removal of a defender"),
    "deflection": say("a deflection"),
    "intermezzo": say("an in-between move"),
    "promotion": say("a promotion"),
    "underPromotion": say("a promotion"),
    "stalemate": say("stalemate"),
    "perpetualCheck": say("perpetual check"),
    "repetition": say("a draw by repetition"),
    "fiftyMoves": say("a draw by the fifty-move rule"),
}
_FAULTS = {
    "tempo": say("lost time"),
    "development": say("put off development"),
    "earlyQueen": say("brought the queen out early"),
    "kingSafety": say("weakened the king"),
    "kingAttack": say("allowed an attack on the king"),
    "pawnWeakness": say("weakened the pawns"),
    "passedPawn": say("conceded a passed pawn"),
}
_SHIFTS: dict[tuple[Standing, Standing], Phrase] = {
    ("winning", "better"): say("gave up much of the advantage"),
    ("winning", "level"): say("let the win slip"),
    ("winning", "worse"): say("turned the game around"),
    ("winning", "losing"): say("turned a win into a loss"),
    ("better", "level"): say("gave up the advantage"),
    ("better", "worse"): say("handed over the advantage"),
    ("better", "losing"): say("turned an advantage into a loss"),
    ("level", "worse"): say("conceded the advantage"),
    ("level", "losing"): say("led to a lost position"),
    ("worse", "losing"): say("led to a lost position"),
}


def deed_of(move: Move) -> Phrase:
    """Such as `hung the queen` or `missed mate in 2`."""
    reason = move.reasons[0] if move.reasons else None
    deed = reason and (_missed if reason.about == "better" else _allowed)(move, reason)
    return deed or _SHIFTS.get((standing(move.before), standing(move.after)), say("lost ground"))


def _allowed(move: Move, reason: Reason) -> Phrase | None:
    if reason.kind == "mate":
        return say("allowed mate in {moves}", moves=abs(move.evaluation.mate or 0))
    if reason.form == "stalemates" and len(reason.line) == 1:
        return say("gave stalemate")
    if reason.form == "does_not_take_back":
        return say("failed to take back")
    if reason.kind == "hangingPiece":
        return say("hung {what}", what=_victim(reason))
    if reason.kind == "trappedPiece":
        return say("got {what} trapped", what=_victim(reason))
    if reason.kind in TACTICS:
        return say("allowed {what}", what=TACTICS[reason.kind])
    if reason.kind == "winsMaterial":
        return say("lost {what}", what=_amount(reason))
    return _FAULTS.get(reason.kind)


def _missed(move: Move, reason: Reason) -> Phrase | None:
    if reason.kind == "mate" and move.best:
        moves = abs(move.best.evaluation.mate or 0)
        # Letting the win go says more than the length of the mate that went with it.
        is_telling = moves <= SHORT_MATE or move.after >= WINNING
        return say("missed mate in {moves}", moves=moves) if is_telling else None
    if reason.kind in TACTICS and reason.form != "pins":
        return say("missed {what}", what=TACTICS[reason.kind])
    if reason.kind in ("hangingPiece", "trappedPiece", "winsMaterial"):
        is_named = reason.kind != "winsMaterial"
        return say("missed a chance to win {what}", what=(_victim if is_named else _amount)(reason))
    return None


def _victim(reason: Reason) -> Word:
    if not reason.pieces:
        return _amount(reason)
    return pieces([chess.Piece.from_symbol(reason.pieces[0][0]).piece_type])


def _amount(reason: Reason) -> Word:
    return pieces([chess.PAWN]) if reason.gain == 1 else say("material")
