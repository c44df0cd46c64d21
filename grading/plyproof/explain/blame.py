"""Why a move is worse than another: mate first, then material, threats and position."""

from collections.abc import Iterator

import chess
from msgspec.structs import replace

from plyproof.board.exchange import exchange
from plyproof.explain.case import Case
from plyproof.explain.claims import Claim, Tier, flaws_of, merits_of
from plyproof.explain.phrases import side_was
from plyproof.explain.play import Play
from plyproof.explain.points import Point, this
from plyproof.explain.praise import price
from plyproof.explain.tactics import PIECE
from plyproof.explain.words import mentions, say

_AHEAD = 100
"""Centipawns. From here a draw is a loss to one side, and a rescue to the other."""
_SHOWN_MATE, _DRAW = 100, 89
"""The weights of a mate whose moves are shown, and of a draw that is forced."""
_FORCING = 41
"""The least weight of a reply that is worth a warning."""
_INVITED = {
    *("threat", "tempo", "mateThreat", "kingAttack", "pin", "outpost", "seventhRank", "pawnBreak"),
    *("centre", "pawnWeakness", "bishopPair", "passedPawn", "pawnRace", "opposition", "zugzwang"),
}
"""Replies that press. The opponent develops and defends whatever is played."""
_ROUTINE = ("stops_a_passer", "catches_the_pawn", "chases", "attacks")
"""A reply that only makes some other piece move is seldom what the move did wrong."""
_SHARP = 53
_NICETY = 110
"""The most centipawns that a weak pawn or a bishop pair accounts for."""
_ALONE = 41
"""The least weight of a better move's merit that accounts for an error by itself."""
_ANYWAY = 9
"""The weight that a reply loses if it could have followed the better move too."""


def blame(case: Case, loss: float) -> list[Point]:
    """What is wrong with the move, and then what the better one does. `loss` is in Win%."""
    if case.better is None:
        return []
    # The more a move loses, the less a nicety can account for it.
    least = 35 if loss < 10 else 37 if loss < 20 else 45
    faults = decisive(case)
    if not faults and case.played.line.score.mated:
        return []
    if not faults:
        # Where a piece goes in either line, a nicety is not the point.
        is_sharp = min(case.played.net, case.better.net) <= -PIECE
        return price(case.played) + _positional(case, case.better, _SHARP if is_sharp else least)
    if faults[0].claim.tier == Tier.MATERIAL and faults[0].claim.gain < PIECE and loss >= 10:
        graver = [p for p in _faults(case, case.better, 46) if p.claim.kind != "threat"][:1]
        # A pawn that goes some moves later does not account for a large loss.
        is_remote = len(faults[0].claim.then) > 2 and case.cp_loss > 2 * _NICETY
        if is_remote and not graver:
            graver = [p for p in advantages(case, 50) if p.claim.tier == Tier.THREAT][:1]
        faults = graver + faults if is_remote else faults + graver
    # After a warning, "it stops the threat" would name the same move a third time.
    if all(point.about not in ("better", "threat") for point in faults):
        faults += _remedy(case, case.better, faults[0])
    return faults


def decisive(case: Case) -> list[Point]:
    """The mates, draws and material that the move allows or lets go."""
    better = case.better
    if better is None:
        return []
    drawn, mated, mate = _drawn(case, better), _mated(case, better), _mate_missed(case, better)
    material = _material(case, better)
    lost = [point for point in material if point.about != "better" and point.claim.gain >= PIECE]
    if drawn:
        return [drawn, *([mate] if mate and mate.claim.weight >= _SHOWN_MATE else lost)]
    if mate and mate.claim.weight >= _SHOWN_MATE:
        return [mated, mate] if mated else [mate, *lost * (not case.played.mate)]
    if mated:
        shown = mated.claim.weight >= _SHOWN_MATE
        return [mated, *(_warning(case) if shown else lost)]
    if material and material[0].about == "reply":
        return [*material, *_warning(case)][:2]
    return material or ([mate] if mate else [])


def advantages(case: Case, least: int) -> list[Point]:
    """What the better move does and the played one does not."""
    better = case.better
    if better is None:
        return []
    had = {claim.kind: claim.weight for claim in merits_of(case.played)}
    if case.played.is_trade and better.origin == case.played.origin:
        had["escape"] = _SHOWN_MATE
    return [
        _was_better(better, claim)
        for claim in merits_of(better)
        if claim.weight >= least
        and claim.weight > had.get(claim.kind, 0) + 5
        and claim.kind != "repetition"
        and not (claim.kind == "recapture" and case.played.takes_back)
        and not (claim.tier == Tier.MATERIAL and claim.gain and case.cost <= 0)
    ]


def _drawn(case: Case, better: Play) -> Point | None:
    played, reply = case.played, case.reply
    if better.cp >= _AHEAD:
        own, theirs = _first(played, Tier.DRAW, _DRAW), reply and _first(reply, Tier.DRAW, _DRAW)
        if reply and theirs and (own is None or own.then):
            return this("reply", reply, theirs)
        return this("played", played, own) if own else None
    rescue = _first(better, Tier.DRAW) if played.cp <= -_AHEAD else None
    return this("better", better, rescue) if rescue else None


def _mated(case: Case, better: Play) -> Point | None:
    reply = case.reply
    is_sooner = case.played.line.score.value < better.line.score.value
    least = _SHOWN_MATE if better.line.score.mated else 0
    claim = reply and is_sooner and _first(reply, Tier.MATE, least)
    return this("reply", reply, claim) if reply and claim else None


def _mate_missed(case: Case, better: Play) -> Point | None:
    claim = _first(better, Tier.MATE)
    if claim is None or (case.played.mate and claim.weight < _SHOWN_MATE):
        return None
    return this("better", better, claim) if (case.played.mate or 99) > (better.mate or 0) else None


def _material(case: Case, better: Play) -> list[Point]:
    played, reply, points = case.played, case.reply, []
    flaws = [claim for claim in flaws_of(case) if claim.tier == Tier.MATERIAL]
    points += [this("played", played, claim) for claim in flaws]
    hangs = any(claim.kind == "hangingPiece" for claim in flaws)
    if reply and case.allowed and not hangs and (claim := _first(reply, Tier.MATERIAL)):
        points.append(this("reply", reply, claim))
    claim = _first(better, Tier.MATERIAL) if case.missed else None
    if claim and not (claim.kind == "promotion" and played.step.move.promotion):
        points.append(this("better", better, claim))
    # What happens sooner is easier to see, and so comes first among equals.
    points.sort(key=lambda point: len(point.claim.then) - 2 * min(point.claim.gain, case.cost))
    # When the loss is a queen, a pawn is not worth a word.
    return [point for point in points[:2] if 3 * point.claim.gain >= points[0].claim.gain]


def _warning(case: Case) -> list[Point]:
    """The reply was threatened before the move."""
    threat, reply = case.threat, case.reply
    if not (threat and reply) or threat.step.move != reply.step.move:
        return []
    plies = len(threat.steps if threat.mate or not threat.tactic else threat.tactic.steps)
    does = say("{other_was} already threatening {move}, and this does not stop it.")
    does = does(other_was=side_was(threat.color), move=threat.cited)
    claim = Claim(60, does, threat.uci(plies), kind="ignoredThreat", form="ignores_the_threat")
    return [Point("threat", claim, threat, does)]


def _remedy(case: Case, better: Play, fault: Point) -> list[Point]:
    """Beside a lost piece, the better move's finer points are noise."""
    least = 36 if fault.claim.tier == Tier.MATERIAL and fault.claim.gain < PIECE else 48
    merits = advantages(case, least)
    return [point for point in merits if point.claim.kind != fault.claim.kind][:1]


def _positional(case: Case, better: Play, least: int) -> list[Point]:
    faults, merits = _faults(case, better, least), advantages(case, least)
    if faults and not merits:
        merits = advantages(case, 34)
    if not faults and merits and merits[0].claim.weight < _ALONE:
        return []
    if faults and merits and merits[0].claim.weight > faults[0].claim.weight + 12:
        return merits[:2]
    return [*faults[:1], *merits[:1], *faults[1:2], *merits[1:2]]


def _faults(case: Case, better: Play, least: int) -> list[Point]:
    points = [
        this("played", case.played, each) for each in flaws_of(case) if each.tier < Tier.MATERIAL
    ]
    if not any(point.claim.kind == "tempo" for point in points):
        kinds = {point.claim.kind for point in points}
        invited = [point for point in _invited(case, better) if point.claim.kind not in kinds]
        points += invited[: not kinds & {"hangingPiece", "winsMaterial", "weakSquare"}]
    points.sort(key=lambda point: -point.claim.weight)
    return [point for point in points if point.claim.weight >= least]


def _invited(case: Case, better: Play) -> Iterator[Point]:
    """The merits of the reply that the move made possible."""
    reply = case.reply
    if reply is None or reply.line.moves[0] in better.line.moves[1:2]:
        return
    if reply.piece == chess.KING and reply.before.is_check():
        return
    move, board = reply.step.move, better.after
    barred = not board.is_legal(move) or exchange(board, move) < min(
        0, exchange(reply.before, move)
    )
    for claim in merits_of(reply):
        if claim.kind not in _INVITED or claim.tier >= Tier.MATERIAL:
            continue
        if claim.kind in ("pawnWeakness", "bishopPair") and case.cp_loss > _NICETY:
            continue
        is_new = barred or case.played.moved in mentions(claim.does)
        weight = claim.weight - (0 if is_new else _ANYWAY)
        if weight >= _FORCING and claim.form not in _ROUTINE:
            yield this("reply", reply, replace(claim, weight=weight))


def _first(play: Play, tier: Tier, least: int = 0) -> Claim | None:
    return next((c for c in merits_of(play) if c.tier == tier and c.weight >= least), None)


def _was_better(better: Play, claim: Claim) -> Point:
    if claim.noun:
        return this("better", better, claim)
    sentence = say("{move} was better: it {does}.", move=better.cited, does=claim.does)
    return Point("better", claim, better, sentence)
