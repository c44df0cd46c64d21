"""Hints for an error's position. They come from its reasons, and never name the better move."""

import chess

from plyproof.explain.claims import Tier
from plyproof.explain.deeds import TACTICS
from plyproof.explain.play import Play
from plyproof.explain.points import Explanation, Point
from plyproof.explain.words import PIECES, Named, Phrase, Place, Voice, mentions, say
from plyproof.model.report import Hint

_LOOK_FOR = {
    "hangingPiece": say("Look for a loose piece to take."),
    "winsMaterial": say("Look for a way to win material."),
    "trappedPiece": say("Look for a way to trap a piece."),
    "recapture": say("Something has just been taken. What is the best way to take back?"),
    "mateThreat": say("Look for a way to threaten mate."),
    "threat": say("Look for a move that makes a threat."),
    "tempo": say("Look for a move that chases a piece."),
    "defence": say("What does your opponent threaten? Look for a way to meet it."),
    "escape": say("Something of yours is under attack. Where is it safest?"),
    "avoidsTrade": say("Do you want that trade?"),
    "trade": say("Look for a trade that suits you."),
    "development": say("Which of your pieces has not come out yet?"),
    "castling": say("Is your king safe where it stands?"),
    "centre": say("Look for a way to fight for the centre."),
    "pawnBreak": say("Look for a pawn move that challenges an enemy pawn."),
    "passedPawn": say("Think about passed pawns."),
    "pawnRace": say("Count the moves: which pawn promotes first?"),
    "outpost": say("Look for a square where no pawn can chase your piece."),
    "openFile": say("Look for a file for a rook."),
    "kingAttack": say("Look for a way to get at the king."),
    "kingActivity": say("In an ending, the king is a fighting piece."),
    "opposition": say("Think about where the two kings will stand."),
}


def hints_for(error: Explanation, voice: Voice) -> tuple[Hint, ...]:
    """Each gives away more than the one before."""
    better = error.case.better
    if better is None:
        return ()
    nudges = (_nudge(error, point) for point in error.points)
    first = next(filter(None, nudges), None) or _by_the_move(better)
    return Hint(voice.sentence(first)), piece_hint(better, voice)


def piece_hint(best: Play, voice: Voice) -> Hint:
    hint = say("Move the {piece} on {at}.", piece=PIECES[best.piece], at=Place(best.origin))
    return Hint(voice.sentence(hint), chess.square_name(best.origin))


def _nudge(error: Explanation, point: Point) -> Phrase | None:
    claim, played = point.claim, error.case.played
    if point.about == "better":
        if claim.kind == "mate":
            return say("You have a mate in {moves}.", moves=point.play.mate or 0)
        if claim.kind in TACTICS:
            return say("Look for {tactic}.", tactic=TACTICS[claim.kind])
        return _LOOK_FOR.get(claim.kind)
    if claim.kind == "mate":
        return say("Look after your king: {move} allowed a forced mate.", move=played.cited)
    if claim.form == "does_not_take_back":
        return _LOOK_FOR["recapture"]
    victim = next((word for word in mentions(claim.does) if isinstance(word, Named)), None)
    if claim.kind == "hangingPiece" and victim:
        return say("Safety first: {move} left {victim} hanging.", move=played.cited, victim=victim)
    if claim.tier >= Tier.MATERIAL:
        tactic = TACTICS.get(claim.kind, say("a way to win material"))
        return say("Safety first: {move} allowed {tactic}.", move=played.cited, tactic=tactic)
    return None


def _by_the_move(better: Play) -> Phrase:
    if better.after.is_check():
        return say("Look at your checks.")
    if better.taken:
        return say("Look at your captures.")
    return say("Look for a quiet move: no check, no capture.")
