"""The centre, pawn breaks, space and pawn structure."""

from collections.abc import Sequence

import chess

from plyproof.board.exchange import exchange
from plyproof.board.motifs import Step
from plyproof.board.motifs.line import men
from plyproof.board.pressure import king_of
from plyproof.board.structure import (
    CENTRE,
    backward,
    doubled,
    isolated,
    pawns_of,
    rank_for,
    undeveloped,
)
from plyproof.explain.case import Case
from plyproof.explain.claims import Claim, flaw, merit
from plyproof.explain.phrases import file_name, side, wing
from plyproof.explain.play import Play
from plyproof.explain.words import Cite, Phrase, Place, say

_WEAKNESSES = (
    (doubled, say("doubled pawns on the {file}-file")),
    (isolated, say("an isolated pawn on {square}")),
    (backward, say("a backward pawn on {square}")),
)


@merit("centre")
def takes_the_centre(play: Play) -> Claim | None:
    if not _is_a_push(play) or not play.is_safe or play.in_ending:
        return None
    if CENTRE & chess.BB_SQUARES[play.target]:
        return Claim(42, say("claims the centre with a pawn on {at}", at=Place(play.target)))
    eyed = play.after.attacks_mask(play.target) & CENTRE & ~play.after.occupied
    if not eyed or (chess.square_file(play.target) == 5 and rank_for(play.color, play.target) < 4):
        return None
    does = say("fights for the centre square {square}", square=Place(chess.lsb(eyed)))
    return Claim(32, does, rays=((play.target, chess.lsb(eyed)),))


@merit("centre")
def trades_in_the_centre(play: Play) -> Claim | None:
    taken = play.taken
    if not (taken and play.is_trade and play.piece == taken.piece == chess.PAWN) or play.price:
        return None
    if CENTRE & chess.BB_SQUARES[taken.square]:
        does = say("trades off {pawn}, a centre pawn", pawn=play.enemy(taken))
        return Claim(39, does, play.uci(2))
    return None


@merit("pawnBreak")
def breaks(play: Play) -> Claim | None:
    levers = _levers(play.step)
    if not levers or not (play.is_safe or play.net >= -1):
        return None
    pawn = play.named(levers[0])
    does = say("challenges {pawn}", pawn=pawn)
    if CENTRE & chess.BB_SQUARES[levers[0]]:
        does = say("strikes at the centre by challenging {pawn}", pawn=pawn)
    return Claim(47, does, rays=((play.target, levers[0]),))


@merit("pawnBreak")
def prepares_a_break(play: Play) -> Claim | None:
    """The line's next move is a break, which this move backs or unblocks."""
    if len(play.steps) < 3 or not play.is_quiet or not _levers(push := play.steps[2]):
        return None
    square = chess.BB_SQUARES[push.move.to_square]
    backs = play.after.attacks_mask(play.target) & ~play.before.attacks_mask(play.origin) & square
    unblocks = play.origin in (push.move.to_square, sum(_ends(push)) // 2)
    if push.move.from_square == play.target or not (backs or unblocks):
        return None
    was_ready = play.before.is_legal(push.move) and exchange(play.before, push.move) >= 0
    if was_ready and play.piece != chess.PAWN and play.piece != chess.ROOK:
        return None
    does = say("prepares the pawn break on {square}", square=Place(push.move.to_square))
    return Claim(36, does, play.uci(3), rays=(_ends(push),))


@merit("pawnStorm")
def storms(play: Play) -> Claim | None:
    if not _is_a_push(play) or not play.has_queen(play.color) or play.pieces < 6:
        return None
    king, file = king_of(play.after, not play.color), chess.square_file(play.target)
    near = abs(chess.square_file(king) - file) <= 1 and not {file, chess.square_file(king)} & {3, 4}
    if not near or rank_for(play.color, play.target) < 4 or rank_for(not play.color, king) > 2:
        return None
    does = say(
        "sends the {file}-pawn towards {king}", file=file_name(play.target), king=play.named(king)
    )
    return Claim(38, does, marks=(play.target,))


@merit("space")
def gains_space(play: Play) -> Claim | None:
    rank = rank_for(play.color, play.target)
    if not (_is_a_push(play) and play.stays) or rank < 4 or play.pieces < 2:
        return None
    if chess.square_file(play.target) in (3, 4):
        does = say("gains space in the centre")
        return Claim(35, does, marks=(play.target,)) if rank > 4 else None
    behind = play.in_opening and undeveloped(play.after, play.color).bit_count() > 2
    does = say("gains space on the {wing}", wing=wing(play.target))
    return None if behind else Claim(30 if rank == 4 else 34, does, marks=(play.target,))


@merit("weakSquare")
def keeps_pieces_out(play: Play) -> Claim | None:
    if not (_is_a_push(play) and play.stays) or rank_for(play.color, play.target) > 4:
        return None
    board = play.after
    for square in chess.scan_forward(board.attacks_mask(play.target) & ~board.occupied):
        guests = board.attackers_mask(not play.color, square) & (board.knights | board.bishops)
        if guests and not play.before.attackers_mask(play.color, square) & play.before.pawns:
            guest = men(board, guests)[0]
            does = say(
                "takes {square} away from {man}", square=Place(square), man=play.enemy(guest)
            )
            return Claim(33, does, rays=((play.target, square),))
    return None


@merit("space")
def holds_back_a_pawn(play: Play) -> Claim | None:
    """An enemy pawn could have come forward to attack a piece, and can now be taken there."""
    if not (_is_a_push(play) and play.stays):
        return None
    board = play.after
    guarded = board.attacks_mask(play.target) & ~board.occupied
    own = board.occupied_co[play.color] & ~board.pawns & ~board.kings
    for push in board.generate_legal_moves(board.pawns, guarded):
        if hit := chess.BB_PAWN_ATTACKS[board.turn][push.to_square] & own:
            does = say("keeps a pawn from coming to {square}, where it would attack {man}")
            does = does(square=Place(push.to_square), man=play.named(chess.lsb(hit)))
            return Claim(37, does, rays=((play.target, push.to_square),))
    return None


@merit("pawnWeakness")
def spoils_the_pawns(play: Play) -> Claim | None:
    weakness = play.is_trade and _new_weakness(play.settled, not play.color, play)
    if not weakness:
        return None
    does = say("leaves {other} with {weakness}", other=side(not play.color), weakness=weakness[0])
    return Claim(49, does, play.uci(len(play.settled)), marks=(weakness[1],))


@flaw("pawnWeakness")
def weakens_the_pawns(case: Case) -> Claim | None:
    played, better = case.played, case.better
    if better is None or _new_weakness(better.settled, played.color, better):
        return None
    weakness = _new_weakness(played.settled, played.color, played)
    if (
        weakness is None
        or case.cost
        or any(s.mover.square != played.target for s in played.settled[2:])
    ):
        return None
    does = say("leaves {side} with {weakness}", side=side(played.color), weakness=weakness[0])
    if len(played.settled) > 1:
        does = say("{leaves} after {line}", leaves=does, line=Cite(played.settled[1:]))
    return Claim(42, does, played.uci(len(played.settled)), marks=(weakness[1],))


@flaw("centre")
def gives_up_the_centre(case: Case) -> Claim | None:
    played, better = case.played, case.better
    leaves = CENTRE & chess.BB_SQUARES[played.origin] and played.piece == chess.PAWN
    if not (better and leaves and played.is_trade) or better.origin == played.origin:
        return None
    rest = played.settled[-1].after
    if pawns_of(rest, played.color) & CENTRE or not pawns_of(rest, not played.color) & CENTRE:
        return None
    kept = played.named(chess.lsb(pawns_of(rest, not played.color) & CENTRE), rest)
    does = say("gives up the centre to {pawn}", pawn=kept)
    return Claim(43, does, played.uci(len(played.settled)))


def _is_a_push(play: Play) -> bool:
    return play.piece == chess.PAWN and not play.taken


def _ends(step: Step) -> tuple[chess.Square, chess.Square]:
    return step.move.from_square, step.move.to_square


def _levers(step: Step) -> list[chess.Square]:
    """The enemy pawns that a pawn's advance attacks, those in the centre first."""
    if step.mover.piece != chess.PAWN or step.taken:
        return []
    pawns = step.after.attacks_mask(step.mover.square) & pawns_of(step.after, step.after.turn)
    return [*chess.scan_forward(pawns & CENTRE), *chess.scan_forward(pawns & ~CENTRE)]


def _new_weakness(
    steps: Sequence[Step], color: chess.Color, play: Play
) -> tuple[Phrase, chess.Square] | None:
    """One that these moves make, and that is still there at the end of the line."""
    before, rest, end = steps[0].before, steps[-1].after, play.steps[-1].after
    if pawns_of(before, color) == pawns_of(rest, color):
        return None
    for find, name in _WEAKNESSES:
        old, new = find(before, color), find(rest, color)
        files = {*map(chess.square_file, find(end, color))} - {*map(chess.square_file, old)}
        for pawn in new if len(new) > len(old) else ():
            if chess.square_file(pawn) in files:
                words = {"file": file_name(pawn)} if find is doubled else {"square": Place(pawn)}
                return name(**words), pawn
    return None
