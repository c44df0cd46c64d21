"""Chooses what to say about a move."""

from plyproof.engine.score import PERCENT
from plyproof.explain import sentences as say
from plyproof.explain.blame import explain_error
from plyproof.explain.diagnosis import SHORT_MATE
from plyproof.explain.praise import (
    explain_checkmate,
    explain_contradiction,
    explain_gain,
    explain_only_move,
    explain_sacrifice,
)
from plyproof.explain.telling import Explanation, best_text
from plyproof.grade.facts import MoveFacts
from plyproof.model.report import ERROR_KINDS, Kind

NOTABLE_LOSS = 5
"""Win%. A move that loses this much is explained as an error, however mild its label."""


def explain_move(facts: MoveFacts, kind: Kind) -> Explanation:
    turn, best = facts.turn, facts.best_line
    if turn.checkmate:
        return explain_checkmate(facts)
    if best is None:
        return Explanation(say.DEAD)
    if turn.before.only_move:
        return Explanation(say.FORCED)
    if facts.here.contradicted:
        return explain_contradiction(facts)
    if kind == "brilliant" and turn.sacrifice:
        return explain_sacrifice(facts, turn.sacrifice)
    if kind in ("brilliant", "great"):
        return explain_only_move(facts)
    is_costly = facts.outcome.loss >= NOTABLE_LOSS * PERCENT
    if kind == "book" and not is_costly:
        return Explanation(say.BOOK)
    if facts.engines_move:
        return (explain_gain(facts) if _may_gain(facts) else None) or Explanation(say.ENGINES_MOVE)
    if kind in ERROR_KINDS or is_costly:
        return explain_error(facts, best)
    return Explanation(_compare(facts, kind))


def _may_gain(facts: MoveFacts) -> bool:
    """Reading a line costs time, so ordinary best moves are read only where a tactic is likely."""
    punishes = facts.last is not None and facts.last.outcome.loss >= NOTABLE_LOSS * PERCENT
    score = facts.here.best
    return punishes or (score.mating and (score.mate_in or 0) <= SHORT_MATE)


def _compare(facts: MoveFacts, kind: Kind) -> str:
    best, played = facts.outcome.best, facts.outcome.played
    if played.value >= best.value:
        template = say.AS_GOOD
    elif best.mating and best.mate_in == 1:
        template = say.HAD_CHECKMATE
    elif best.mating:
        template = say.SLOWER_MATE if played.mating else say.HAD_MATE
    elif played.mated:
        template = say.FASTER_LOSS if best.mated else say.NOW_MATED
    elif kind == "good" or (kind == "none" and facts.outcome.loss >= 2 * PERCENT):
        template = say.PLAYABLE
    else:
        template = say.AS_GOOD if kind == "best" else say.ALMOST
    return template.format(best=best_text(facts), moves=best.mate_in)
