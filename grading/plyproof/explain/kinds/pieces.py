"""Where a piece stands: outposts, files, diagonals and scope."""

import chess

from plyproof.board.pressure import king_of, scope
from plyproof.board.structure import (
    RIM,
    file_of,
    from_centre,
    is_hole,
    is_outpost,
    pawns_of,
    rank_for,
)
from plyproof.explain.case import Case
from plyproof.explain.claims import Claim, flaw, merit
from plyproof.explain.phrases import file_name
from plyproof.explain.play import Play
from plyproof.explain.words import PIECES, Place, Word, say

_MINORS = (chess.KNIGHT, chess.BISHOP)
_LONG_DIAGONALS = chess.ray(chess.A1, chess.H8) | chess.ray(chess.H1, chess.A8)


@merit("outpost")
def takes_an_outpost(play: Play) -> Claim | None:
    if play.piece not in _MINORS or not play.is_safe or play.taken or play.pieces < 3:
        return None
    is_backed = is_outpost(play.after, play.color, play.target)
    is_deep = play.piece == chess.KNIGHT and rank_for(play.color, play.target) in (5, 6)
    is_free = is_deep and play.stays and is_hole(play.after, not play.color, play.target)
    if not (is_backed or is_free) or RIM & chess.BB_SQUARES[play.target]:
        return None
    if play.piece == chess.BISHOP and rank_for(play.color, play.target) < 5:
        return None
    does = say("plants the {piece} on {square}, where no pawn can drive it away")
    return Claim(
        30 if not play.stays else 47 if is_backed else 38,
        does(piece=PIECES[play.piece], square=Place(play.target)),
    )


@merit("outpost")
def heads_for_an_outpost(play: Play) -> Claim | None:
    """The line takes the knight there."""
    if play.piece != chess.KNIGHT or not play.is_quiet:
        return None
    step = next((each for each in play.steps[2::2] if each.move.from_square == play.target), None)
    if step is None or step.taken or not is_outpost(play.after, play.color, step.mover.square):
        return None
    does = say("sends the knight towards the outpost on {at}", at=Place(step.mover.square))
    return Claim(40, does, play.uci(step.index + 1), rays=((play.target, step.mover.square),))


@merit("activity")
def reroutes(play: Play) -> Claim | None:
    if play.piece not in _MINORS or not play.is_quiet:
        return None
    step = next((each for each in play.steps[2:5:2] if each.move.from_square == play.target), None)
    if step is None or step.taken or step.mover.square == play.origin:
        return None
    if scope(step.after, step.mover.square) < scope(play.before, play.origin) + 2:
        return None
    does = say("reroutes the {piece} to {square}, where it has more scope")
    does = does(piece=PIECES[play.piece], square=Place(step.mover.square))
    return Claim(31, does, play.uci(step.index + 1), rays=((play.target, step.mover.square),))


@merit("openFile")
def takes_a_file(play: Play) -> Claim | None:
    file, board = file_of(play.target), play.after
    if play.piece != chess.ROOK or play.taken or not play.is_safe or play.pieces < 3:
        return None
    if board.is_check() or file == file_of(play.origin) or file & pawns_of(board, play.color):
        return None
    if rank_for(play.color, play.target) > 3:
        return None
    name, marks = file_name(play.target), (play.target,)
    if board.attacks_mask(play.target) & file & board.pieces_mask(chess.ROOK, play.color):
        return Claim(45, say("doubles the rooks on the {file}-file", file=name), marks=marks)
    if file & board.pawns:
        return Claim(36, say("puts the rook on the half-open {file}-file", file=name), marks=marks)
    return Claim(43, say("puts the rook on the open {file}-file", file=name), marks=marks)


@merit("openFile")
def opens_a_file(play: Play) -> Claim | None:
    if not (play.taken and play.piece == chess.PAWN):
        return None
    rest, file = play.settled[-1].after, file_of(play.origin)
    rooks = rest.pieces_mask(chess.ROOK, play.color) & file
    if not rooks or file & pawns_of(rest, play.color):
        return None
    does = say("opens the {file}-file for {rook}")
    does = does(file=file_name(play.origin), rook=play.named(chess.lsb(rooks), rest))
    return Claim(41, does, play.uci(len(play.settled)))


@merit("seventhRank")
def reaches_the_seventh(play: Play) -> Claim | None:
    if play.piece not in (chess.ROOK, chess.QUEEN) or not play.is_safe:
        return None
    if rank_for(play.color, play.target) != 7 or rank_for(play.color, play.origin) == 7:
        return None
    rank = chess.BB_RANKS[chess.square_rank(play.target)]
    king = king_of(play.after, not play.color)
    if not rank & pawns_of(play.after, not play.color) and rank_for(play.color, king) != 8:
        return None
    does = say("brings the {piece} to the seventh rank", piece=PIECES[play.piece])
    return Claim(49 if play.piece == chess.ROOK else 35, does, marks=(play.target,))


@merit("diagonal")
def takes_a_diagonal(play: Play) -> Claim | None:
    if play.piece != chess.BISHOP or not play.is_quiet:
        return None
    reach = play.after.attacks_mask(play.target) & ~chess.ray(play.origin, play.target)
    if reach.bit_count() < 4:
        return None
    end = max(chess.scan_forward(reach), key=lambda each: rank_for(play.color, each))
    if rank_for(play.color, end) < 5:
        return None
    does = say("puts the bishop on an open diagonal, aimed at {end}", end=Place(end))
    if _LONG_DIAGONALS & chess.BB_SQUARES[play.target] and _LONG_DIAGONALS & chess.BB_SQUARES[end]:
        does = say("puts the bishop on the long diagonal, aimed at {end}", end=Place(end))
    return Claim(32, does, rays=((play.target, end),))


@merit("activity")
def activates(play: Play) -> Claim | None:
    if play.piece in (chess.PAWN, chess.KING) or not play.is_quiet:
        return None
    gain = scope(play.after, play.target) - scope(play.before, play.origin)
    words: dict[str, Word] = {"piece": PIECES[play.piece], "square": Place(play.target)}
    inward = from_centre(play.target) <= 1 < from_centre(play.origin)
    if inward and gain > 0 and play.piece != chess.ROOK:
        return Claim(34, say("centralises the {piece} on {square}", **words))
    if gain < (2 if play.piece == chess.KNIGHT else 4 if play.piece == chess.QUEEN else 3):
        return None
    return Claim(29, say("gives the {piece} more scope on {square}", **words))


@merit("activity")
def centralises_a_rook(play: Play) -> Claim | None:
    if play.piece != chess.ROOK or not play.is_quiet or play.in_ending:
        return None
    central = [chess.square_file(square) in (3, 4) for square in (play.origin, play.target)]
    if central != [False, True] or rank_for(play.color, play.target) != 1:
        return None
    if (play.after.attacks_mask(play.target) & file_of(play.target)).bit_count() < 3:
        return None
    does = say("brings the rook to the central {file}-file", file=file_name(play.target))
    return Claim(30, does, marks=(play.target,))


@flaw("activity")
def goes_to_the_rim(case: Case) -> Claim | None:
    played = case.played
    if played.piece != chess.KNIGHT or not played.is_quiet or case.better is None:
        return None
    if not RIM & chess.BB_SQUARES[played.target] or RIM & chess.BB_SQUARES[case.better.target]:
        return None
    does = say(
        "puts the knight on the rim, where it does little from {at}", at=Place(played.target)
    )
    return Claim(55 if played.in_opening and not played.targets else 44, does)


@flaw("activity")
def goes_passive(case: Case) -> Claim | None:
    played, better = case.played, case.better
    if played.piece in (chess.PAWN, chess.KING) or not played.is_quiet or better is None:
        return None
    now = scope(played.after, played.target)
    same_piece = better.origin == played.origin
    otherwise = scope(
        *((better.after, better.target) if same_piece else (played.before, played.origin))
    )
    retreats = rank_for(played.color, played.target) < rank_for(played.color, played.origin)
    if not retreats or otherwise < now + 3 or now > (9 if played.piece == chess.QUEEN else 5):
        return None
    does = say("takes the {piece} back to {square}, where it has little scope")
    return Claim(39, does(piece=PIECES[played.piece], square=Place(played.target)))


@flaw("weakSquare")
def leaves_a_hole(case: Case) -> Claim | None:
    """The line puts a piece on the square that the pawn stopped guarding."""
    played = case.played
    if played.piece != chess.PAWN or not case.better or case.better.origin == played.origin:
        return None
    for step in played.steps[1:6:2]:
        square = step.mover.square
        left = played.before.attacks_mask(played.origin) & chess.BB_SQUARES[square]
        lands = step.mover.piece not in (chess.PAWN, chess.KING) and not step.taken
        if left and lands and is_hole(played.after, played.color, square):
            does = say("leaves a hole on {square}, which the {piece} can use")
            does = does(square=Place(square), piece=PIECES[step.mover.piece])
            return Claim(45, does, played.uci(step.index + 1))
    return None
