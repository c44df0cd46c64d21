"""How a move came to leave a man to be taken."""

import chess

from plyproof.board.motifs import Man
from plyproof.board.motifs.line import is_between, is_defended, worth
from plyproof.explain.case import Case
from plyproof.explain.claims import Claim, Tier, flaw
from plyproof.explain.material import settled_gain
from plyproof.explain.phrases import pieces, spoils
from plyproof.explain.tactics import toll_of
from plyproof.explain.words import PIECES, Cite, Phrase, say

_PER_PAWN, _DECIDED = 60, 500
"""Centipawns."""


@flaw("hangingPiece", Tier.MATERIAL)
def moves_into_capture(case: Case) -> Claim | None:
    played, tactic = case.played, case.allowed
    if not tactic or _victim(case) != played.step.mover:
        return None
    if played.taken:
        does = say("loses {spoils}: {move} takes {victim}")
    elif is_defended(played.after, played.target):
        does = say("puts {victim} where {move} wins it")
    else:
        does = say("leaves {victim} hanging to {move}")
    return _claim(case, 4, does)


@flaw("hangingPiece", Tier.MATERIAL)
def leaves_under_attack(case: Case) -> Claim | None:
    if _victim(case) not in case.played.was_loose:
        return None
    return _claim(case, 3, say("leaves {victim}, which was already attacked, to {move}"))


@flaw("hangingPiece", Tier.MATERIAL)
def moves_the_defender(case: Case) -> Claim | None:
    played, victim = case.played, _victim(case)
    if victim is None or victim == played.step.mover:
        return None
    square = chess.BB_SQUARES[victim.square]
    guarded = played.before.attacks_mask(played.origin) & square
    if not guarded or played.after.attacks_mask(played.target) & square:
        return None
    return _claim(case, 2, say("moves the {guard} that defended {victim}, and {move} wins it"))


@flaw("hangingPiece", Tier.MATERIAL)
def opens_the_line(case: Case) -> Claim | None:
    victim, reply = _victim(case), case.reply
    if not (victim and reply and is_between(case.played.origin, reply.origin, victim.square)):
        return None
    if victim == case.played.step.mover:
        return None
    return _claim(case, 1, say("opens the line to {victim}, and {move} wins it"))


@flaw("hangingPiece", Tier.MATERIAL)
def leaves_hanging(case: Case) -> Claim | None:
    return _claim(case, 0, say("leaves {victim} to be won by {move}"))


@flaw("hangingPiece", Tier.THREAT)
def gives_up_the_pawn(case: Case) -> Claim | None:
    """The line may win one back much later, but not as part of this exchange."""
    played, reply, better = case.played, case.reply, case.better
    if not (reply and better and played.piece == chess.PAWN) or played.taken or case.allowed:
        return None
    if reply.taken != played.step.mover or len(played.steps) < 3 or played.steps[2].gain == 1:
        return None
    if played.steps[2].move.to_square == reply.target or better.net < 0:
        return None
    does = say("gives up {pawn} to {move}", pawn=played.moved, move=reply.cited)
    return Claim(46, does, played.uci(2), gain=1)


@flaw("hangingPiece", Tier.THREAT)
def lets_a_pawn_go(case: Case) -> Claim | None:
    """The better line gives one too, but only later."""
    reply, better = case.reply, case.better
    if not (reply and better and reply.tactic and reply.tactic.on_the_spot) or case.allowed:
        return None
    if reply.line.moves[0] in better.line.moves[1:2]:
        return None
    if case.played.taken or better.net < 0 or not reply.taken or reply.taken.piece != chess.PAWN:
        return None
    does = say("leaves {pawn} to be taken by {move}")
    does = does(pawn=case.played.own(reply.taken), move=reply.cited)
    return Claim(50, does, case.played.uci(2), gain=1)


@flaw("winsMaterial", Tier.THREAT)
def costs_material(case: Case) -> Claim | None:
    """The score falls by about what the line loses, and the better line loses nothing."""
    played, reply, better = case.played, case.reply, case.better
    if not (reply and better) or case.allowed or played.taken or abs(played.cp) >= _DECIDED:
        return None
    haul = toll_of(reply.steps, reply.price)
    if haul is None or haul.plies < 2 or case.cp_loss < _PER_PAWN * haul.net:
        return None
    if settled_gain(better.steps) < 0 or better.net < 0:
        return None
    does = say(
        "costs {spoils} after {line}", spoils=spoils(haul), line=Cite(reply.steps[: haul.plies])
    )
    return Claim(56, does, played.uci(haul.plies + 1), gain=haul.net)


def _victim(case: Case) -> Man | None:
    tactic = case.allowed
    return tactic.steps[0].taken if tactic and tactic.on_the_spot else None


def _claim(case: Case, priority: int, template: Phrase) -> Claim | None:
    played, tactic, victim = case.played, case.allowed, _victim(case)
    if not (tactic and victim):
        return None
    haul = tactic.haul
    does = template(
        victim=played.own(victim),
        move=Cite(tactic.steps[:1]),
        spoils=spoils(haul),
        guard=PIECES[played.piece],
    )
    if victim.piece not in haul.won and worth(victim) > haul.net:
        # It is only traded. What goes is the man that takes back.
        does = say("leaves {victim} with too few defenders, and so loses {spoils}: {line}")
        does = does(victim=played.own(victim), spoils=spoils(haul), line=Cite(tactic.steps))
    elif haul.given and "{spoils}" not in template.template:
        does = say("{hangs}, for only {price}", hangs=does, price=pieces(haul.given))
    then = tuple(step.move.uci() for step in tactic.steps)
    return Claim(70 + priority, does, then, gain=haul.net)
