"""Mates: given, forced, threatened and stopped."""

from plyproof.board.motifs.endings import back_rank_mate
from plyproof.board.pressure import king_of
from plyproof.explain.claims import PASS, Claim, Tier, merit
from plyproof.explain.play import SHORT_MATE, Play
from plyproof.explain.words import Cite, say


@merit("mate", Tier.MATE)
def checkmates(play: Play) -> Claim | None:
    if not play.after.is_checkmate():
        return None
    king = (king_of(play.after, not play.color),)
    if back_rank_mate(play.steps[:1]):
        noun = say("{move}, checkmate on the back rank", move=play.cited)
        does = say("is checkmate on the back rank: the king is shut in by its own men")
        return Claim(101, does, marks=king, noun=noun)
    noun = say("{move}, checkmate", move=play.cited)
    return Claim(101, say("is checkmate"), marks=king, noun=noun)


@merit("mate", Tier.MATE)
def forces_mate(play: Play) -> Claim | None:
    if not play.mate or play.mate == 1:
        return None
    steps, king = play.steps, (king_of(play.after, not play.color),)
    # A line can end in an earlier mate than its score says; citing both would puzzle.
    if len(steps) != 2 * play.mate - 1 or not steps[-1].after.is_checkmate():
        noun = say("mate in {moves}, starting with {move}", moves=play.mate, move=play.cited)
        # A mate too long to show teaches less than the material won on the way.
        return Claim(69, say("forces mate in {moves}", moves=play.mate), marks=king, noun=noun)
    mate = say("a back-rank mate in {moves}") if back_rank_mate(steps) else say("mate in {moves}")
    noun = say("{mate}: {line}", mate=mate(moves=play.mate), line=Cite(steps))
    return Claim(100, say("forces {mate}", mate=noun), play.uci(len(steps)), marks=king, noun=noun)


@merit("mateThreat", Tier.THREAT)
def threatens_mate(play: Play) -> Claim | None:
    menace = play.menace
    if play.mate or not (menace and _shows_mate(menace)):
        return None
    does = say("threatens mate with {line}", line=Cite(menace.steps))
    then = (PASS, *menace.line.moves[: len(menace.steps)])
    return Claim(68, does, then, rays=((menace.origin, menace.target),))


@merit("defence", Tier.THREAT)
def stops_mate(play: Play) -> Claim | None:
    threat = play.threat
    if not (threat and _shows_mate(threat)) or play.line.score.mated or play.after.is_check():
        return None
    does = say("stops the threat of mate by {line}", line=Cite(threat.steps))
    return Claim(67, does, rays=((threat.origin, threat.step.move.to_square),))


def _shows_mate(play: Play) -> bool:
    return 0 < (play.mate or 0) <= SHORT_MATE and play.steps[-1].after.is_checkmate()
