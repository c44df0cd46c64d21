"""What a good move achieves."""

import chess

from plyproof.board.motifs import Man
from plyproof.board.sacrifice import Sacrifice
from plyproof.explain.claims import Claim, Tier, merits_of
from plyproof.explain.material import settled_gain
from plyproof.explain.phrases import pieces, side, spoils
from plyproof.explain.play import Play
from plyproof.explain.points import ALSO, Point, this
from plyproof.explain.poison import poison_of
from plyproof.explain.tactics import PIECE
from plyproof.explain.words import Cite, Phrase, say

_LEAST, _WORTH_TELLING, _WORTH_ADDING = 29, 35, 40
_MOST_POINTS = 3
_LOST, _DECIDED = 400, 500
_AFTER_TAKING = 5
"""Plies shown of a sacrifice that is taken: enough to see the idea."""
_THREATS = {"threat", "tempo", "mateThreat", "pin"}


def praise(play: Play) -> list[Point]:
    """The move's merits, of which the first is told as "This" and the others as "It also"."""
    claims: list[Claim] = []
    # In a game that is decided, a nicety is nobody's reason.
    least = _LEAST if abs(play.cp) < _DECIDED else _WORTH_ADDING
    for claim in sorted(merits_of(play), key=lambda claim: claim.tier < Tier.MATE):
        if claim.weight >= least and _adds_to(claims, claim) and _is_welcome(play, claim):
            claims.append(claim)
    # Whatever else it does, a move that takes a piece is first of all that.
    taken = play.taken
    if taken and taken.piece != chess.PAWN and claims and not _tells_of_a_capture(claims[0]):
        does = say("takes {victim}", victim=play.enemy(taken))
        claims.insert(0, Claim(60, does, kind="trade", form="captures", tier=Tier.THREAT))
    first = [this("played", play, claim) for claim in claims[:1]]
    return first + [this("played", play, claim, ALSO) for claim in claims[1:_MOST_POINTS]]


def told(points: list[Point]) -> list[Point]:
    """A nicety waits under Why. A second merit is told only if it is nearly the point too."""
    if points and points[0].claim.weight < _WORTH_TELLING:
        return []
    second = [p for p in points[1:2] if p.claim.weight >= _WORTH_ADDING]
    if points and points[0].claim.tier >= Tier.MATERIAL:
        second = [point for point in second if point.claim.form == "attacks_two"]
    return points[:1] + second


def price(play: Play) -> list[Point]:
    """The piece that goes, even after the best move."""
    reply = play.answer
    tactic = reply and reply.tactic
    if reply and 0 < (reply.mate or 0) <= 2 and reply.steps[-1].after.is_checkmate():
        sentence = say(
            "Now {other} can mate: {line}.", other=side(reply.color), line=Cite(reply.steps)
        )
        claim = Claim(70, sentence, reply.uci(len(reply.steps)), kind="mate", form="is_mated")
        return [Point("reply", claim, reply, sentence)]
    if not (reply and tactic) or min(tactic.haul.net, -play.net) < PIECE or play.mate:
        return []
    if len(tactic.steps) > 3 or tactic.haul.promotes:
        return []
    if not tactic.on_the_spot and any(step.taken for step in tactic.steps[1:2]):
        return []
    sentence = say("Now {other} can win {spoils} with {line}.")
    sentence = sentence(
        other=side(reply.color), spoils=spoils(tactic.haul), line=Cite(tactic.steps)
    )
    then = tuple(step.move.uci() for step in tactic.steps[1:])
    claim = Claim(70, sentence, then, gain=tactic.haul.net, kind="winsMaterial", form="is_paid")
    return [Point("reply", claim, reply, sentence)]


def sacrificed(play: Play, sacrifice: Sacrifice, verdict: Phrase) -> list[Point]:
    """The offer, and what it is for."""
    man, steps = Man(sacrifice.piece, sacrifice.square), play.steps
    offer = (
        say("This offers {man}.") if sacrifice.offered else say("This leaves {man} to be taken.")
    )
    offer, plies = offer(man=play.own(man)), 1
    merits = [claim for claim in merits_of(play) if claim.tier >= Tier.THREAT and claim.weight > 50]
    merits = [claim for claim in merits if claim.gain != 1 and _is_welcome(play, claim)]
    is_taken = len(steps) > 1 and steps[1].taken == man
    if (
        merits
        and merits[0].tier >= Tier.MATERIAL
        and (is_taken or play.mate or merits[0].gain >= PIECE)
    ):
        sentence = offer
    elif is_taken:
        plies = min(len(steps), _AFTER_TAKING)
        sentence = say("{offer} After {line}, {verdict}.")
        sentence = sentence(offer=offer, line=Cite(steps[1:plies]), verdict=verdict)
    else:
        sentence = say("{offer} {why}", offer=offer, why=_declined(play, man, verdict))
    claim = Claim(75, offer, play.uci(plies), kind="sacrifice", form="sacrifices")
    return [
        Point("played", claim, play, sentence),
        *(this("played", play, each, say("It {does}.")) for each in merits[:1]),
    ]


def _declined(play: Play, man: Man, verdict: Phrase) -> Phrase:
    line = poison_of(play.after, man)
    if line is None:
        sentence = say("{other} does best not to take it at once. Even so, {verdict}.")
        return sentence(other=side(not play.color), verdict=verdict)
    prize = line[1].taken
    if prize is None or line[1].after.is_checkmate():
        return say("Taking it allows mate: {line}.", line=Cite(line))
    return say("Taking it costs {piece}: {line}.", piece=pieces([prize.piece]), line=Cite(line))


def _tells_of_a_capture(claim: Claim) -> bool:
    is_trade = claim.kind in ("trade", "recapture", "bishopPair", "pawnWeakness")
    return is_trade or claim.tier >= Tier.MATERIAL or claim.form == "answers_the_check"


def _adds_to(claims: list[Claim], claim: Claim) -> bool:
    if not claims:
        return True
    if claims[0].tier >= Tier.DRAW:
        return claim.kind in ("underPromotion", "promotion") and not claim.then
    if claims[0].tier == Tier.MATERIAL and claims[0].gain >= PIECE:
        return claims[0].form == "wins_by_force" and claim.form == "attacks_two"
    if claim.then and claim.then == claims[0].then and len(claim.then) > 2:
        return False
    kinds = {each.kind for each in claims}
    if claim.kind == "centre" and "pawnBreak" in kinds:
        return False
    if claim.kind in _THREATS and claims[0].rays and claim.rays == claims[0].rays:
        return False
    return not (claim.kind in _THREATS and kinds & _THREATS)


def _is_welcome(play: Play, claim: Claim) -> bool:
    """With mate on the way, or a piece about to go, a finer point is beside the point."""
    if claim.tier == Tier.MATERIAL and claim.gain and claim.kind != "promotion":
        soon = play.steps[: len(claim.then) + 5]
        return not play.line.score.mated and settled_gain(soon) >= claim.gain - PIECE + 1
    if claim.tier >= Tier.MATERIAL or claim.kind in ("recapture", "escape"):
        return True
    if play.line.score.mated:
        return False
    if claim.tier == Tier.THREAT:
        return play.net > -PIECE or play.cp > -_LOST
    if play.piece == chess.KING and play.before.is_check() and not play.in_ending:
        return False
    is_kings_errand = play.piece == chess.KING and play.cp > -_LOST
    return play.net > -PIECE or is_kings_errand
