"""Passed pawns: made, pushed, backed and stopped."""

import chess

from plyproof.board.pressure import king_of
from plyproof.board.structure import file_of, passers, path, rank_for
from plyproof.explain.case import Case
from plyproof.explain.claims import Claim, flaw, merit
from plyproof.explain.phrases import side
from plyproof.explain.play import Play
from plyproof.explain.words import Place, say


@merit("passedPawn")
def makes_a_passer(play: Play) -> Claim | None:
    pawn = _new_passer(play, play.color)
    if pawn is None or not (play.taken or play.piece == chess.PAWN):
        return None
    if any(step.taken and step.taken.square == pawn for step in play.steps[1::2]) or play.net < 0:
        return None
    is_near = min(abs(pawn % 8 - square % 8) for square in (play.origin, play.target)) <= 1
    if play.after.piece_type_at(pawn) != chess.PAWN or not is_near:
        return None
    does = say("makes a passed pawn on {square}", square=Place(pawn))
    return Claim(48 if play.pieces <= 8 else 40, does, play.uci(len(play.settled)))


@merit("passedPawn")
def pushes_a_passer(play: Play) -> Claim | None:
    if play.piece != chess.PAWN or not play.stays:
        return None
    if play.origin not in passers(play.before, play.color):
        return None
    if play.target not in passers(play.after, play.color):
        return None
    rank, square = rank_for(play.color, play.target), Place(play.target)
    if rank == 7:
        does = say("pushes the passed pawn to {square}, one step from promoting", square=square)
        return Claim(56, does)
    return Claim(44 + rank, say("pushes the passed pawn to {square}", square=square))


@merit("passedPawn")
def takes_a_passer(play: Play) -> Claim | None:
    taken, owner = play.taken, not play.color
    if not taken or play.price or taken.square not in passers(play.before, owner):
        return None
    if rank_for(owner, taken.square) < 5 or not play.is_safe:
        return None
    return Claim(52, say("gets rid of {pawn}, a far-advanced passed pawn", pawn=play.enemy(taken)))


@merit("pawnRace")
def outruns_the_king(play: Play) -> Claim | None:
    if play.pieces or play.piece != chess.PAWN or not _is_out_of_reach(play.after, play.target):
        return None
    does = say("runs with {pawn}, which the king cannot catch", pawn=play.moved)
    return Claim(61, does, rays=((play.target, _goal(play.color, play.target)),))


@merit("pawnRace")
def catches_the_pawn(play: Play) -> Claim | None:
    if play.pieces or play.piece != chess.KING:
        return None
    for pawn in passers(play.after, not play.color):
        goal, steps = _goal(not play.color, pawn), _steps_left(not play.color, pawn)
        was, now = (chess.square_distance(king, goal) for king in (play.origin, play.target))
        if now <= steps < was:
            does = say("brings the king near enough to catch {pawn}", pawn=play.named(pawn))
            return Claim(60, does, rays=((play.target, goal),))
    return None


@merit("passedPawn")
def stops_a_passer(play: Play) -> Claim | None:
    if not play.is_quiet or play.piece == chess.PAWN:
        return None
    for pawn in passers(play.after, not play.color):
        ahead, rank = path(not play.color, pawn), rank_for(not play.color, pawn)
        if rank < (4 if play.in_ending else 5) or ahead & play.before.occupied_co[play.color]:
            continue
        if ahead & chess.BB_SQUARES[play.target]:
            return Claim(
                40 + rank, say("blocks the path of {pawn}, a passed pawn", pawn=play.named(pawn))
            )
        watched = play.after.attacks_mask(play.target) & ahead
        if watched and rank > 5 and not play.before.attacks_mask(play.origin) & ahead:
            square = chess.lsb(watched)
            does = say("covers {square}, in the path of {pawn}")
            does = does(square=Place(square), pawn=play.named(pawn))
            return Claim(40 + rank, does, rays=((play.target, square),))
    return None


@merit("rookBehindPawn")
def gets_behind_a_passer(play: Play) -> Claim | None:
    if play.piece != chess.ROOK or not play.is_quiet or play.pieces > 6:
        return None
    seen = play.after.attacks_mask(play.target) & file_of(play.target) & ~file_of(play.origin)
    for color in chess.COLORS:
        for pawn in passers(play.after, color):
            if seen & chess.BB_SQUARES[pawn] and path(color, play.target) & chess.BB_SQUARES[pawn]:
                does = say("puts the rook behind {pawn}, a passed pawn", pawn=play.named(pawn))
                return Claim(48, does, rays=((play.target, pawn),))
    return None


@flaw("passedPawn")
def concedes_a_passer(case: Case) -> Claim | None:
    played, better = case.played, case.better
    pawn = _new_passer(played, not played.color)
    if better is None or pawn is None or _new_passer(better, not played.color) is not None:
        return None
    does = say("gives {other} a passed pawn on {square}")
    does = does(other=side(not played.color), square=Place(pawn))
    return Claim(50 if played.pieces <= 8 else 42, does, played.uci(len(played.settled)))


def _new_passer(play: Play, color: chess.Color) -> chess.Square | None:
    """One that the move and its recaptures make, and that outlives the next few moves."""
    rest = play.settled[-1].after
    if rest.pawns == play.before.pawns:
        return None
    old, new = passers(play.before, color), passers(rest, color)
    later = {*map(chess.square_file, passers(play.steps[:6][-1].after, color))}
    files = later - {*map(chess.square_file, old)}
    fresh = [pawn for pawn in new if chess.square_file(pawn) in files]
    return fresh[0] if fresh and len(new) > len(old) else None


def _goal(color: chess.Color, pawn: chess.Square) -> chess.Square:
    return chess.square(chess.square_file(pawn), 7 if color else 0)


def _steps_left(color: chess.Color, pawn: chess.Square) -> int:
    return min(5, 8 - rank_for(color, pawn))


def _is_out_of_reach(board: chess.Board, pawn: chess.Square) -> bool:
    """With the enemy king to move."""
    color = not board.turn
    if pawn not in passers(board, color) or path(color, pawn) & board.occupied:
        return False
    distance = chess.square_distance(king_of(board, board.turn), _goal(color, pawn))
    return distance - 1 > _steps_left(color, pawn)
