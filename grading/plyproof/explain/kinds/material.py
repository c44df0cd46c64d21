"""Material that a move wins, and the tactic that wins it."""

import chess
from msgspec.structs import replace

from plyproof.board.motifs import Motif, MotifName
from plyproof.board.motifs.line import is_defended, net_gain, worth
from plyproof.board.structure import passers
from plyproof.explain.claims import Claim, Ray, Tier, merit
from plyproof.explain.phrases import listed, pieces, spoils
from plyproof.explain.play import Play
from plyproof.explain.tactics import PIECE, Tactic
from plyproof.explain.words import PIECES, Cite, Phrase, Place, Word, say

_NEAR = 2
"""Plies. A motif that comes later is not what the move is about."""


@merit("hangingPiece", Tier.MATERIAL)
def takes_a_piece(play: Play) -> Claim | None:
    is_piece = play.taken and play.taken.piece != chess.PAWN
    return _capture(play) if is_piece else None


@merit("winsMaterial", Tier.MATERIAL)
def takes_a_pawn(play: Play) -> Claim | None:
    is_pawn = play.taken and play.taken.piece == chess.PAWN
    return _capture(play) if is_pawn else None


@merit("winsMaterial", Tier.MATERIAL)
def wins_by_force(play: Play) -> Claim | None:
    tactic = play.tactic
    if not tactic or tactic.on_the_spot or tactic.haul.promotes or _main_motif(tactic):
        return None
    if len(tactic.steps) == 1:
        return _claim(tactic, say("wins {spoils}", spoils=spoils(tactic.haul)))
    words: dict[str, Word] = {"spoils": _prize(play, tactic), "line": Cite(tactic.steps)}
    if play.menace and play.menace.mate == 1:
        does = say("threatens mate with {mate}, and so wins {spoils}: {line}")
        return _claim(tactic, does(mate=play.menace.cited, **words))
    noun = say("{line}, which wins {spoils}", **words)
    claim = _claim(tactic, say("wins {spoils}: {line}", **words), noun)
    # In a game that is decided, one more pawn is not the point.
    return replace(claim, weight=41) if tactic.haul.net == 1 and abs(play.cp) > 400 else claim


def _prize(play: Play, tactic: Tactic) -> Word:
    last = tactic.steps[-1]
    pawn = last.taken if tactic.haul.net == 1 and len(tactic.steps) % 2 else None
    if pawn and pawn.square in passers(last.before, not play.color):
        return say("the passed pawn on {square}", square=Place(pawn.square))
    return spoils(tactic.haul)


@merit("fork", Tier.MATERIAL)
def forks(play: Play) -> Claim | None:
    return _by_motif(play, "fork", say("a fork"), say("forks {targets}"))


@merit("pin", Tier.MATERIAL)
def wins_by_a_pin(play: Play) -> Claim | None:
    motif = play.tactic and _main_motif(play.tactic)
    if motif and motif.payoff == motif.index:
        return _by_motif(play, "pin", say("a pin"), say("uses the pin of {first} to {last}"))
    if motif and motif.actor != play.steps[motif.index].mover:
        does = say("goes after {first}, which is pinned to {last}")
        return _by_motif(play, "pin", say("a pin"), does)
    return _by_motif(play, "pin", say("a pin"), say("pins {first} to {last}"))


@merit("skewer", Tier.MATERIAL)
def skewers(play: Play) -> Claim | None:
    return _by_motif(play, "skewer", say("a skewer"), say("skewers {first} and {last}"))


@merit("discoveredAttack", Tier.MATERIAL)
def discovers(play: Play) -> Claim | None:
    does = say("uncovers the {actor}'s attack on {first}")
    return _by_motif(play, "discoveredAttack", say("a discovered attack"), does)


@merit("trappedPiece", Tier.MATERIAL)
def traps(play: Play) -> Claim | None:
    return _by_motif(play, "trappedPiece", say("a trap"), say("leaves {first} no safe square"))


@merit("capturingDefender", Tier.MATERIAL)
def removes_the_defender(play: Play) -> Claim | None:
    does = say("removes {first}, the defender of {last}")
    return _by_motif(play, "capturingDefender", say("a capture"), does)


@merit("deflection", Tier.MATERIAL)
def deflects(play: Play) -> Claim | None:
    does = say("draws {first} away from {last}")
    return _by_motif(play, "deflection", say("a deflection"), does)


@merit("intermezzo", Tier.MATERIAL)
def comes_in_between(play: Play) -> Claim | None:
    does = say("gets in a blow before taking {first}")
    return _by_motif(play, "intermezzo", say("an in-between move"), does)


@merit("intermezzo", Tier.MATERIAL)
def wins_it_back(play: Play) -> Claim | None:
    """What was just lost comes back, though not by taking at once."""
    price, last = play.price, play.previous
    if play.tactic or play.takes_back or not (price and last) or price.piece == chess.PAWN:
        return None
    end = next(step.index for step in play.steps[::2] if step.taken == last.mover) + 1
    line = play.steps[:end]
    if not (play.taken or play.after.is_check()) or net_gain(line) < worth(price):
        return None
    does = say("wins back {piece}: {line}", piece=pieces([price.piece]), line=Cite(line))
    return Claim(68, does, play.uci(end))


@merit("promotion", Tier.MATERIAL)
def promotes(play: Play) -> Claim | None:
    if play.step.move.promotion != chess.QUEEN:
        return None
    does = say("promotes the pawn to a queen on {square}", square=Place(play.target))
    if play.taken and play.taken.piece != chess.PAWN:
        does = say("takes {victim} and promotes", victim=play.enemy(play.taken))
    return Claim(80, does, gain=play.step.gain if play.stays else 0)


@merit("underPromotion", Tier.MATERIAL)
def underpromotes(play: Play) -> Claim | None:
    if play.step.move.promotion in (None, chess.QUEEN):
        return None
    does = say("underpromotes to a {piece} on {square}")
    if play.after.is_check():
        does = say("underpromotes to a {piece} on {square}, with check")
    return Claim(80, does(piece=PIECES[play.piece], square=Place(play.target)))


@merit("promotion", Tier.MATERIAL)
def prepares_promotion(play: Play) -> Claim | None:
    tactic = play.tactic
    if not (tactic and tactic.haul.promotes) or play.step.move.promotion:
        return None
    noun = say("a promotion: {line}", line=Cite(tactic.steps))
    return _claim(tactic, say("prepares {promotion}", promotion=noun), noun)


def _capture(play: Play) -> Claim | None:
    tactic, taken = play.tactic, play.taken
    if not (tactic and tactic.on_the_spot and taken):
        return None
    victim = play.enemy(taken)
    if tactic.haul.given and tactic.haul.won == (taken.piece,):
        does = say("wins {victim} for {price}", victim=victim, price=pieces(tactic.haul.given))
    elif tactic.haul.won != (taken.piece,):
        does = say("wins {spoils} on {at}", spoils=spoils(tactic.haul), at=Place(taken.square))
    elif not is_defended(play.before, taken.square):
        does = say("takes {victim} for free", victim=victim)
    else:
        does = say("wins {victim}, as it has too few defenders", victim=victim)
    return _claim(tactic, does)


def _main_motif(tactic: Tactic) -> Motif | None:
    plain = ("hangingPiece", "promotion")
    near = [
        motif for motif in tactic.motifs if motif.index <= _NEAR and _shows_at_once(tactic, motif)
    ]
    # A capture, or a king's step out of check, is not how a piece is trapped.
    first = tactic.steps[0]
    if first.before.is_check() or first.taken:
        near = [motif for motif in near if (motif.name, motif.index) != ("trappedPiece", 0)]
    return next((motif for motif in near if motif.name not in plain), None)


def _shows_at_once(tactic: Tactic, motif: Motif) -> bool:
    """A line that the opponent's reply finishes opening is not uncovered by this move."""
    attacked = tactic.steps[min(motif.index, len(tactic.steps) - 1)].after.attacks(
        motif.actor.square
    )
    return motif.name != "discoveredAttack" or motif.targets[0].square in attacked


def _by_motif(play: Play, name: MotifName, means: Phrase, scene: Phrase) -> Claim | None:
    tactic = play.tactic
    motif = tactic and _main_motif(tactic)
    if not (tactic and motif and motif.name == name):
        return None
    targets = [play.enemy(man) for man in motif.targets]
    words: dict[str, Word] = {"targets": listed(targets), "first": targets[0], "last": targets[-1]}
    words["actor"] = PIECES[motif.actor.piece]
    shown = scene(**words)
    won = spoils(tactic.haul)
    if motif.index == 0:
        does = say("{scene}, and wins {spoils}", scene=shown, spoils=won)
        return _claim(tactic, does, rays=_rays(motif), marks=(motif.actor.square,))
    told = say(
        "after {start}, {move} {scene}",
        start=Cite(play.steps[: motif.index]),
        move=Cite(play.steps[motif.index : motif.index + 1]),
        scene=shown,
    )
    does = say("wins {spoils} by {means}: {told}", spoils=won, means=means, told=told)
    noun = say("{means} that wins {spoils}: {told}", spoils=won, means=means, told=told)
    return _claim(tactic, does, noun, marks=(motif.actor.square,))


def _rays(motif: Motif) -> tuple[Ray, ...]:
    if motif.name in ("capturingDefender", "deflection"):
        return ((motif.targets[0].square, motif.targets[1].square),)
    if motif.name in ("trappedPiece", "intermezzo"):
        return ()
    ends = sorted(motif.targets, key=worth) if motif.name == "fork" else motif.targets[-1:]
    return tuple((motif.actor.square, man.square) for man in ends)


def _claim(
    tactic: Tactic,
    does: Phrase,
    noun: Phrase | None = None,
    rays: tuple[Ray, ...] = (),
    marks: tuple[chess.Square, ...] = (),
) -> Claim:
    net = tactic.haul.net
    # A pawn that comes some moves later is seldom the first thing to say.
    weight = 70 + min(net, 9) if net >= PIECE or len(tactic.steps) <= 3 else 57
    then = tuple(step.move.uci() for step in tactic.steps[1:])
    return Claim(weight, does, then, rays, marks, net, noun)
