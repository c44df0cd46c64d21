"""The king's safety, and attacks on it."""

import chess

from plyproof.board.pressure import king_attackers, king_of
from plyproof.board.structure import ahead, from_centre, is_on_a_wing, rank_for, shelter
from plyproof.explain.case import Case
from plyproof.explain.claims import Claim, Tier, flaw, merit
from plyproof.explain.phrases import whose
from plyproof.explain.play import Play
from plyproof.explain.words import PIECES, Cite, Place, say


@merit("kingAttack", Tier.THREAT)
def breaks_the_shelter(play: Play) -> Claim | None:
    if not play.taken or not play.has_queen(play.color):
        return None
    victim, rest = not play.color, play.settled[-1].after
    cover = shelter(play.before, victim)
    if not cover & ~rest.pawns & ~chess.BB_FILE_D & ~chess.BB_FILE_E:
        return None
    if shelter(rest, victim).bit_count() >= cover.bit_count():
        return None
    king = play.named(king_of(play.after, victim))
    does = say("breaks open the pawns in front of {king}", king=king)
    return Claim(53, does, play.uci(len(play.settled)), marks=(play.target,))


@merit("kingAttack", Tier.THREAT)
def hunts_the_king(play: Play) -> Claim | None:
    """The line goes on with checks, or drives the king into the open."""
    if not play.after.is_check() or not play.has_queen(play.color) or play.cp < 100 or play.mate:
        return None
    checks = next((step.index for step in play.steps[::2] if not step.after.is_check()), None)
    steps = play.steps[: len(play.steps) - 1 | 1 if checks is None else checks - 1][:5]
    if len(steps) < 3 or not any(step.mover.piece == chess.KING for step in steps[1::2]):
        return None
    noun = say("an attack on {king}: {line}")
    noun = noun(king=play.named(king_of(play.after, not play.color)), line=Cite(steps))
    return Claim(53, say("starts {attack}", attack=noun), play.uci(len(steps)), noun=noun)


@merit("kingAttack", Tier.THREAT)
def displaces_the_king(play: Play) -> Claim | None:
    victim = not play.color
    if len(play.steps) < 2 or not (play.after.is_check() and play.has_queen(play.color)):
        return None
    if not play.after.has_castling_rights(victim) or play.steps[1].mover.piece != chess.KING:
        return None
    does = say("checks {king} and takes away its right to castle")
    return Claim(52, does(king=play.named(king_of(play.after, victim))), play.uci(2))


@merit("kingAttack")
def drives_the_king(play: Play) -> Claim | None:
    if len(play.steps) < 2 or not play.after.is_check() or not play.stays:
        return None
    reply = play.steps[1]
    if reply.mover.piece != chess.KING or reply.taken or play.cp < 100:
        return None
    if from_centre(reply.mover.square) <= from_centre(reply.move.from_square):
        return None
    does = say("checks, and drives {king} from {square}")
    origin = reply.move.from_square
    return Claim(37, does(king=play.named(origin), square=Place(origin)), play.uci(2))


@merit("kingAttack")
def joins_the_attack(play: Play) -> Claim | None:
    if not play.stays or not play.has_queen(play.color) or play.after.is_check():
        return None
    was, now = (king_attackers(board, not play.color) for board in (play.before, play.after))
    if not now & chess.BB_SQUARES[play.target] or now.bit_count() < max(2, was.bit_count() + 1):
        return None
    king = king_of(play.after, not play.color)
    if play.in_opening and not is_on_a_wing(king) and now.bit_count() < 3:
        return None
    aim = chess.lsb(play.after.attacks_mask(play.target) & chess.BB_KING_ATTACKS[king])
    does = say("brings the {piece} into the attack on {king}")
    does = does(piece=PIECES[play.piece], king=play.named(king))
    return Claim(41, does, rays=((play.target, aim),))


@merit("backRank")
def makes_room(play: Play) -> Claim | None:
    board, king = play.before, king_of(play.before, play.color)
    front = chess.BB_KING_ATTACKS[king] & ahead(play.color, king)
    heavy = (board.rooks | board.queens) & board.occupied_co[not play.color]
    if play.piece != chess.PAWN or not (play.is_quiet and heavy and is_on_a_wing(king)):
        return None
    shut_in = rank_for(play.color, king) == 1 and not front & ~board.occupied_co[play.color]
    if not (shut_in and front & chess.BB_SQUARES[play.origin]):
        return None
    if play.after.is_attacked_by(not play.color, play.origin) or play.pieces > 11:
        return None
    does = say("gives the king a way off the back rank, on {square}", square=Place(play.origin))
    return Claim(38, does, rays=((king, play.origin),))


@merit("kingSafety")
def steps_aside(play: Play) -> Claim | None:
    if play.piece != chess.KING or not play.is_quiet or not play.has_queen(not play.color):
        return None
    if play.before.is_check() or _open_checks(play.after, play.color):
        return None
    if not _open_checks(play.before, play.color):
        return None
    does = say("moves the king to {square}, out of the way of checks", square=Place(play.target))
    return Claim(36, does)


@flaw("kingSafety")
def loosens_the_shelter(case: Case) -> Claim | None:
    played, better = case.played, case.better
    if not (better and played.has_queen(not played.color)) or played.pieces < 6:
        return None
    cover, king = shelter(played.before, played.color), king_of(played.before, played.color)
    file = chess.square_file(played.origin)
    if (
        not cover & chess.BB_SQUARES[played.origin]
        or file in (3, 4)
        or better.origin == played.origin
    ):
        return None
    # One step by the rook's pawn is how a king gets its air.
    if file in (0, 7) and rank_for(played.color, played.target) == 3 and not played.taken:
        return None
    if not _comes_under_fire(played) and file not in (1, 5, 6):
        return None
    bared = played.before.attacks_mask(played.origin) & ~chess.BB_FILE_D
    does = say("loosens the pawns in front of {king}", king=played.named(king))
    weight = 55 if _comes_under_fire(played) else 43
    return Claim(weight, does, marks=(played.origin, *chess.scan_forward(bared)))


@flaw("kingSafety")
def opens_a_line_to_the_king(case: Case) -> Claim | None:
    played, enemy = case.played, not case.played.color
    if not (case.better and played.piece == chess.PAWN and played.has_queen(enemy)):
        return None
    king = king_of(played.after, played.color)
    if played.taken or case.better.origin == played.origin or not is_on_a_wing(king):
        return None
    for square in chess.scan_forward(played.before.attackers_mask(enemy, played.origin)):
        fresh = played.after.attacks_mask(square) & ~played.before.attacks_mask(square)
        if aim := fresh & chess.BB_KING_ATTACKS[king]:
            does = say("opens the line from {man} to {square}, beside {king}")
            does = does(
                man=played.named(square), square=Place(chess.lsb(aim)), king=played.named(king)
            )
            return Claim(50, does, rays=((square, chess.lsb(aim)),))
    return None


@flaw("kingSafety")
def gives_up_castling(case: Case) -> Claim | None:
    played, better = case.played, case.better
    if not (better and played.piece == chess.KING and played.has_queen(not played.color)):
        return None
    could = played.before.has_castling_rights(played.color)
    keeps = better.piece != chess.KING or played.before.is_castling(better.step.move)
    if not (could and keeps) or played.before.is_castling(played.step.move):
        return None
    does = say("gives up {whose} right to castle", whose=whose(played.color))
    return Claim(51, does, marks=(played.target,))


@flaw("kingSafety")
def walks_into_the_open(case: Case) -> Claim | None:
    played, better = case.played, case.better
    if not (better and played.piece == chess.KING and played.has_queen(not played.color)):
        return None
    rank = rank_for(played.color, played.target)
    if rank < 2 or rank <= rank_for(played.color, king_of(better.after, played.color)):
        return None
    if not _comes_under_fire(played) or rank_for(played.color, played.origin) > 3:
        return None
    does = say(
        "brings the king to {square}, where it is open to attack", square=Place(played.target)
    )
    return Claim(50, does)


@flaw("kingSafety")
def castles_into_the_attack(case: Case) -> Claim | None:
    played = case.played
    if not played.before.is_castling(played.step.move) or not played.has_queen(not played.color):
        return None
    if shelter(played.after, played.color).bit_count() < 2:
        does = say("castles to {square}, where the king has hardly any pawns in front of it")
    elif king_attackers(played.after, played.color).bit_count() >= 2:
        does = say("castles to {square}, where enemy pieces are already aimed")
    else:
        return None
    return Claim(46, does(square=Place(played.target)))


def _comes_under_fire(play: Play) -> bool:
    """The opponent's line checks the king, or takes something beside it."""
    ring = chess.BB_KING_ATTACKS[king_of(play.after, play.color)]
    return any(
        step.after.is_check() or (step.taken and ring & chess.BB_SQUARES[step.taken.square])
        for step in play.steps[1:6:2]
    )


def _open_checks(board: chess.Board, color: chess.Color) -> bool:
    """Whether an enemy piece can give check from a square where nothing could take it."""
    king, enemy = king_of(board, color), board.occupied_co[not color]
    lines = (
        (chess.BB_DIAG_ATTACKS[king][chess.BB_DIAG_MASKS[king] & board.occupied], board.bishops),
        (chess.BB_FILE_ATTACKS[king][chess.BB_FILE_MASKS[king] & board.occupied], board.rooks),
        (chess.BB_RANK_ATTACKS[king][chess.BB_RANK_MASKS[king] & board.occupied], board.rooks),
    )
    kinds = [(reach, sliders | board.queens) for reach, sliders in lines]
    return any(
        board.attackers_mask(not color, square) & pieces and not board.is_attacked_by(color, square)
        for reach, pieces in (*kinds, (chess.BB_KNIGHT_ATTACKS[king], board.knights))
        for square in chess.scan_forward(reach & ~enemy)
    )
