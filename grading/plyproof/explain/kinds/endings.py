"""The king as a fighting piece."""

import chess

from plyproof.board.pressure import king_of
from plyproof.board.structure import from_centre, passers, pawns_of
from plyproof.explain.case import Case
from plyproof.explain.claims import Claim, Tier, flaw, merit
from plyproof.explain.phrases import side
from plyproof.explain.play import Play
from plyproof.explain.words import Place, say

_FEW_PIECES = 8
_WON, _HELD = 200, 60
"""Centipawns with the opponent to move, and with the same position and the move one's own."""


@merit("kingActivity")
def activates_the_king(play: Play) -> Claim | None:
    is_safe_to_walk = not play.before.queens and play.pieces <= _FEW_PIECES
    if not (play.piece == chess.KING and is_safe_to_walk and play.is_quiet):
        return None
    if from_centre(play.target) < from_centre(play.origin):
        does = say("brings the king towards the centre, to {square}", square=Place(play.target))
        return Claim(42, does)
    return None


@merit("kingActivity")
def approaches_a_pawn(play: Play) -> Claim | None:
    """A passed pawn of either side, or a pawn that the king goes on to take in the line."""
    if not (play.piece == chess.KING and play.in_ending and play.is_quiet):
        return None
    board = play.after
    taken = (step.taken for step in play.steps[2::2] if step.mover.piece == chess.KING)
    prey = [man.square for man in taken if man and pawns_of(board, board.turn) >> man.square & 1]
    for pawn in (*prey, *passers(board, board.turn)[:1], *passers(board, play.color)[:1]):
        was, now = (chess.square_distance(king, pawn) for king in (play.origin, play.target))
        if now < was and now <= 4:
            does = say("brings the king closer to {pawn}", pawn=play.named(pawn))
            return Claim(45 if pawn in prey else 41, does)
    return None


@merit("kingActivity")
def cuts_off_the_king(play: Play) -> Claim | None:
    if play.piece not in (chess.ROOK, chess.QUEEN) or play.pieces > 3 or not play.is_quiet:
        return None
    king = king_of(play.after, not play.color)
    was, now = (_room(board, not play.color) for board in (play.before, play.after))
    if play.after.is_check() or now > was - 2 or chess.square_distance(king, play.target) < 2:
        return None
    return Claim(39, say("hems in {king}", king=play.named(king)), marks=(play.target,))


@merit("opposition")
def takes_the_opposition(play: Play) -> Claim | None:
    if play.pieces or play.piece != chess.KING or not _face(play.after) or play.cp < -_HELD:
        return None
    king = king_of(play.after, not play.color)
    does = say("takes the opposition: the kings face each other, and it is {other} to move")
    return Claim(50, does(other=side(not play.color)), marks=(play.target, king))


@merit("zugzwang", Tier.THREAT)
def puts_in_zugzwang(play: Play) -> Claim | None:
    line = play.probe(play.after)
    if line is None or play.pieces > 2 or play.taken or play.cp < _WON:
        return None
    if line.score.capped > _HELD or line.score.capped < -_HELD:
        return None
    does = say("leaves {other} in zugzwang: standing still would hold, but every move gives ground")
    return Claim(62, does(other=side(not play.color)), marks=(king_of(play.after, not play.color),))


@flaw("kingActivity")
def withdraws_the_king(case: Case) -> Claim | None:
    played, better = case.played, case.better
    if not (better and played.piece == chess.KING and played.in_ending and played.is_quiet):
        return None
    otherwise = from_centre(king_of(better.after, played.color))
    if from_centre(played.target) <= max(otherwise, from_centre(played.origin)):
        return None
    return Claim(41, say("takes the king away from the centre, to {at}", at=Place(played.target)))


def _face(board: chess.Board) -> bool:
    return abs(king_of(board, chess.WHITE) - king_of(board, chess.BLACK)) in (2, 16) and (
        chess.square_distance(king_of(board, chess.WHITE), king_of(board, chess.BLACK)) == 2
    )


def _room(board: chess.Board, color: chess.Color) -> int:
    """The squares beside a king that it may step on."""
    ring = chess.BB_KING_ATTACKS[king_of(board, color)] & ~board.occupied_co[color]
    return sum(not board.is_attacked_by(not color, each) for each in chess.scan_forward(ring))
