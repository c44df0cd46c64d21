"""Tactical motifs in a line, named and meant as Lichess's puzzle themes are."""

from collections.abc import Sequence

from plyproof.board.motifs.double import discovered_attack, fork
from plyproof.board.motifs.endings import back_rank_mate, mate, promotion
from plyproof.board.motifs.guards import capturing_defender, deflection, intermezzo
from plyproof.board.motifs.line import Man, Motif, MotifName, Step, step_of, walk
from plyproof.board.motifs.loose import hanging_piece, trapped_piece
from plyproof.board.motifs.rays import pin, skewer

__all__ = ["Man", "Motif", "MotifName", "Step", "find_motifs", "step_of", "walk"]


def find_motifs(steps: Sequence[Step], previous: Step | None = None) -> list[Motif]:
    """The tactics of the side that starts a line, at most one of each name.

    `previous` is the move before the line: without it, a recapture looks like a free piece.
    """
    if not steps:
        return []
    found = (
        mate(steps),
        back_rank_mate(steps),
        hanging_piece(steps, previous),
        fork(steps),
        skewer(steps),
        discovered_attack(steps),
        trapped_piece(steps),
        pin(steps),
        capturing_defender(steps),
        deflection(steps),
        intermezzo(steps, previous),
        promotion(steps),
    )
    return [motif for motif in found if motif]
