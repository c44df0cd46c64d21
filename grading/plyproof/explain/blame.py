"""Why a move was an error."""

import chess

from plyproof.board.motifs import step_of
from plyproof.engine.score import PERCENT
from plyproof.engine.search import Line
from plyproof.explain import sentences as say
from plyproof.explain.diagnosis import Forecast, diagnose, steps_of
from plyproof.explain.phrases import line_text, move_text
from plyproof.explain.standing import standing
from plyproof.explain.telling import (
    Explanation,
    Voice,
    best_text,
    fill,
    percent,
    previous_step,
    reply_forecast,
    tell,
)
from plyproof.grade.facts import MoveFacts

_LARGE = 10 * PERCENT

ALLOWED = Voice(
    mate=say.ALLOWS_MATE,
    long_mate=say.ALLOWS_LONG_MATE,
    hanging=say.HANGS,
    motif=say.ALLOWS_MOTIF,
    pin=say.ALLOWS_PIN,
    trap=say.ALLOWS_TRAP,
    promotion=say.ALLOWS_PROMOTION,
    plain=say.LOSES,
)
MISSED = Voice(
    mate=say.MISSES_MATE,
    long_mate=say.MISSES_LONG_MATE,
    hanging=say.MISSES_HANGING,
    motif=say.MISSES_MOTIF,
    pin=say.MISSES_PIN,
    trap=say.MISSES_TRAP,
    promotion=say.MISSES_GAIN,
    plain=say.MISSES_GAIN,
)


def explain_error(facts: MoveFacts, best: Line) -> Explanation:
    turn, outcome = facts.turn, facts.outcome
    played = step_of(turn.before.board, turn.move)
    reply = reply_forecast(facts)
    found = diagnose(previous_step(facts), played, Forecast(best.pv, best.mate), reply)
    if found.tactic and found.fault == "missed":
        told = tell(found.tactic, MISSED, facts)
        if standing(outcome.after / PERCENT) == "winning":
            return Explanation(f"{told.text} {fill(say.STILL_WINNING, facts)}", told.motifs)
        return Explanation(f"{told.text} {_cost(facts)}", told.motifs)
    if found.tactic:
        told, haul = tell(found.tactic, ALLOWED, facts), found.tactic.haul
        # A pawn alone does not account for a large loss.
        cost = _cost(facts) if haul and haul.net == 1 and outcome.loss >= _LARGE else ""
        return Explanation(f"{told.text} {_better(facts)} {cost}".strip(), told.motifs)
    if found.fault == "stalemate":
        return Explanation(f"{say.STALEMATES} {_better(facts)}")
    if turn.after.final_score is not None:
        return Explanation(f"{say.DRAWS} {_better(facts)}")
    if found.fault == "no_recapture":
        square = chess.square_name(chess.Move.from_uci(best.pv[0]).to_square)
        return Explanation(f"{say.NO_RECAPTURE.format(square=square)} {_better(facts)}")
    if outcome.loss < _LARGE:
        return Explanation(f"{_better(facts)} {_cost(facts)}".strip())
    if trade := _into_pawn_ending(played.after, reply):
        text = fill(say.ALLOWS_PAWN_ENDING, facts, line=trade)
    elif trade := _into_pawn_ending(played.before, Forecast(best.pv, best.mate)):
        return Explanation(f"{say.MISSES_PAWN_ENDING.format(line=trade)} {_cost(facts)}")
    else:
        return Explanation(f"{_better(facts)} {_cost(facts, reply)}")
    return Explanation(f"{text} {_better(facts)} {_cost(facts)}")


def _into_pawn_ending(board: chess.Board, line: Forecast | None) -> str | None:
    """The line's first two moves, if they trade off the last two pieces."""
    if _pieces(board) != 2 or not board.pawns:
        return None
    trade = steps_of(board, line)[:2]
    is_trade = len(trade) == 2 and trade[0].gain == trade[1].gain and not _pieces(trade[1].after)
    return line_text(trade) if is_trade else None


def _pieces(board: chess.Board) -> int:
    return (board.occupied & ~board.pawns & ~board.kings).bit_count()


def _better(facts: MoveFacts) -> str:
    before, after = (standing(win / PERCENT) for win in (facts.outcome.before, facts.outcome.after))
    shifts = before != after and facts.outcome.loss >= _LARGE
    return fill(say.KEEPS[before] if shifts else say.BETTER, facts, best=best_text(facts))


def _cost(facts: MoveFacts, reply: Forecast | None = None) -> str:
    before, after = percent(facts.outcome.before), percent(facts.outcome.after)
    if before <= after:
        return ""
    if reply is None:
        return fill(say.COST, facts, before=before, after=after)
    answer = move_text(facts.turn.after.board, reply.moves[0])
    return fill(say.COST_WITH_REPLY, facts, reply=answer, before=before, after=after)
