"""What an error did, in a few words."""

from collections.abc import Sequence

from plyproof.explain import sentences as say
from plyproof.explain.diagnosis import SHORT_MATE, Tactic
from plyproof.explain.phrases import haul_text, mate_text, pieces_text
from plyproof.explain.recall import diagnose_ply
from plyproof.explain.standing import WINNING, standing
from plyproof.model.game import Game
from plyproof.model.report import Move


def deed_of(game: Game, moves: Sequence[Move], move: Move) -> str:
    """Such as `hung the queen` or `missed mate in 2`."""
    found = diagnose_ply(game, moves, move.ply)
    long_mate = found.tactic and (found.tactic.mate or 0) > SHORT_MATE
    # Letting the win go says more than the length of the mate that went with it.
    if found.tactic and not (long_mate and found.fault == "missed" and move.after < WINNING):
        return _allowed(found.tactic) if found.fault == "allowed" else _missed(found.tactic)
    if found.fault == "stalemate":
        return say.DID_STALEMATE
    if found.fault == "no_recapture":
        return say.DID_NOT_RECAPTURE
    return say.DID_SHIFT.get((standing(move.before), standing(move.after)), say.DID_WORSEN)


def _allowed(tactic: Tactic) -> str:
    if tactic.haul is None:
        return say.DID_ALLOW.format(what=mate_text(tactic))
    if tactic.haul.promotes:
        return say.DID_ALLOW_PROMOTION
    if not tactic.motifs:
        return say.DID_LOSE.format(what=haul_text(tactic.haul))
    motif = tactic.motifs[0]
    if template := {"hangingPiece": say.DID_HANG, "trappedPiece": say.DID_TRAP}.get(motif.name):
        return template.format(what=pieces_text([motif.targets[0].piece]))
    return say.DID_ALLOW.format(what=say.MOTIF_NAMES[motif.name])


def _missed(tactic: Tactic) -> str:
    if tactic.haul is None:
        return say.DID_MISS.format(what=mate_text(tactic))
    if tactic.haul.promotes:
        return say.DID_MISS_PROMOTION
    name = tactic.motifs[0].name if tactic.motifs else None
    if name in ("fork", "skewer", "discoveredAttack"):
        return say.DID_MISS.format(what=say.MOTIF_NAMES[name])
    return say.DID_MISS_GAIN.format(what=haul_text(tactic.haul))
