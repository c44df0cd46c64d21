"""Getting the pieces out and the king away."""

import chess

from plyproof.board.motifs.line import men
from plyproof.board.pressure import king_of, scope
from plyproof.board.structure import CENTRE, RIM, rank_for, undeveloped
from plyproof.explain.case import Case
from plyproof.explain.claims import Claim, flaw, merit
from plyproof.explain.phrases import listed
from plyproof.explain.play import Play
from plyproof.explain.words import PIECES, Place, Word, say


@merit("development")
def develops(play: Play) -> Claim | None:
    if not _develops(play) or not play.is_safe:
        return None
    words: dict[str, Word] = {"piece": PIECES[play.piece], "square": Place(play.target)}
    if _clears_the_way(play):
        return Claim(46, say("develops the {piece} to {square} and prepares to castle", **words))
    eyed = play.after.attacks_mask(play.target) & CENTRE & ~play.after.occupied_co[play.color]
    # Only the king guards its bishop's pawn.
    soft = (chess.BB_F7 if play.color else chess.BB_F2) & play.after.pawns
    eyed = play.after.attacks_mask(play.target) & soft or eyed
    if not eyed:
        return Claim(45, say("develops the {piece} to {square}", **words))
    squares = list(chess.scan_forward(eyed))
    does = say("develops the {piece} to {square}, where it eyes {centre}")
    rays = tuple((play.target, square) for square in squares)
    return Claim(46, does(**words, centre=listed([*map(Place, squares)])), rays=rays)


@merit("development")
def frees_a_bishop(play: Play) -> Claim | None:
    if play.piece != chess.PAWN or not play.is_safe or play.taken:
        return None
    for bishop in men(play.after, undeveloped(play.after, play.color) & play.after.bishops):
        was, now = (scope(board, bishop.square) for board in (play.before, play.after))
        if now >= was + 2 and was <= 3 and play.pieces > 8:
            does = say("opens a way out for {bishop}", bishop=play.own(bishop))
            return Claim(39 if was == 0 else 34, does, rays=((bishop.square, play.origin),))
    return None


@merit("development")
def connects_the_rooks(play: Play) -> Claim | None:
    if play.piece not in (chess.QUEEN, chess.KING) or not play.is_quiet or play.in_ending:
        return None
    home = chess.BB_RANK_1 if play.color else chess.BB_RANK_8
    rooks = list(chess.scan_forward(play.after.pieces_mask(chess.ROOK, play.color) & home))
    if len(rooks) != 2:
        return None
    gap = chess.between(*rooks)
    if not gap & play.before.occupied or gap & play.after.occupied:
        return None
    return Claim(34, say("connects the rooks"), rays=((rooks[0], rooks[1]),), marks=tuple(rooks))


@merit("castling")
def castles(play: Play) -> Claim | None:
    if not play.before.is_castling(play.step.move):
        return None
    does = say("takes the king out of the centre and brings the rook into play")
    return Claim(51, does, marks=(play.target,))


@flaw("earlyQueen")
def brings_the_queen_out_early(case: Case) -> Claim | None:
    played, better = case.played, case.better
    if not (better and played.in_opening and played.piece == chess.QUEEN) or played.taken:
        return None
    home = men(played.after, undeveloped(played.after, played.color))
    if len(home) < 2 or better.piece == chess.QUEEN or rank_for(played.color, played.target) < 3:
        return None
    does = say("plays with the queen while {home} are still at home")
    return Claim(44, does(home=listed([*map(played.own, home[:2])])))


@flaw("development")
def neglects_development(case: Case) -> Claim | None:
    played, better = case.played, case.better
    if not (better and played.in_opening and played.is_quiet) or played.was_loose:
        return None
    home = men(played.after, undeveloped(played.after, played.color))
    if not (_develops(better) and len(home) >= 2) or _develops(played) or played.before.is_check():
        return None
    waiting = listed([*map(played.own, home[:2])])
    if played.piece in (chess.KNIGHT, chess.BISHOP) and rank_for(played.color, played.origin) > 1:
        does = say("moves the {piece} again while {home} are still at home")
        return Claim(42, does(piece=PIECES[played.piece], home=waiting))
    if played.piece == chess.PAWN and chess.square_file(played.target) in (0, 1, 6, 7):
        does = say("spends a move on a wing pawn while {home} are still at home", home=waiting)
        is_fianchetto = rank_for(played.color, played.target) == 3 and frees_a_bishop(played)
        return None if is_fianchetto else Claim(42, does)
    return None


@flaw("blocksPiece")
def blocks_a_bishop(case: Case) -> Claim | None:
    played, better = case.played, case.better
    if not (better and played.is_quiet):
        return None
    for bishop in men(played.after, played.before.bishops & played.after.occupied_co[played.color]):
        if bishop.square == better.origin or bishop.piece != chess.BISHOP:
            continue
        was, now, otherwise = (
            scope(board, bishop.square) for board in (played.before, played.after, better.after)
        )
        if now <= 2 and min(was, otherwise) >= now + 3:
            return Claim(41, say("shuts in {bishop}", bishop=played.own(bishop)))
    return None


@flaw("blocksPiece")
def blocks_a_centre_pawn(case: Case) -> Claim | None:
    played = case.played
    if not (played.in_opening and played.is_quiet and played.piece == chess.BISHOP):
        return None
    behind = played.target + (-8 if played.color else 8)
    if chess.square_file(played.target) not in (3, 4) or rank_for(played.color, played.target) != 3:
        return None
    if played.after.piece_at(behind) != chess.Piece(chess.PAWN, played.color):
        return None
    return Claim(42, say("puts the bishop in the way of {pawn}", pawn=played.named(behind)))


def _develops(play: Play) -> bool:
    from_home = undeveloped(play.before, play.color) & chess.BB_SQUARES[play.origin]
    on_the_rim = play.piece == chess.KNIGHT and RIM & chess.BB_SQUARES[play.target]
    return bool(from_home) and not on_the_rim and play.pieces > 8 and not _has_moved(play)


def _has_moved(play: Play) -> bool:
    return any(step.mover.square == play.origin for step in play.past)


def _clears_the_way(play: Play) -> bool:
    board, king = play.after, king_of(play.after, play.color)
    rooks = board.clean_castling_rights() & board.occupied_co[play.color]
    for rook in chess.scan_forward(0 if board.chess960 else rooks):
        gap = chess.between(king, rook)
        if rook > king and gap & chess.BB_SQUARES[play.origin] and not gap & board.occupied:
            return True
    return False
