"""Tactics against a defender, and the move that comes before a recapture."""

from collections.abc import Sequence

import chess

from plyproof.board.motifs.line import HORIZON, REACH, Motif, Step, is_exposed, man_at, worth


def capturing_defender(steps: Sequence[Step]) -> Motif | None:
    """A capture removes the guard of a man, which the next move takes."""
    for capture in steps[2:REACH:2]:
        first, reply, prize = steps[capture.index - 2], steps[capture.index - 1], capture.taken
        guard = first.taken
        if not (guard and prize) or reply.mover == prize or prize.square == guard.square:
            continue
        guarded = first.before.attacks_mask(guard.square) & chess.BB_SQUARES[prize.square]
        same_man = capture.move.from_square == first.mover.square
        if guarded and not same_man and is_exposed(capture.before, prize):
            actor = first.mover
            return Motif("capturingDefender", first.index, actor, (guard, prize), capture.index)
    return None


def deflection(steps: Sequence[Step]) -> Motif | None:
    """A check or an offer draws a piece away from a man that it guards."""
    for capture in steps[2:REACH:2]:
        first, reply, prize = steps[capture.index - 2], steps[capture.index - 1], capture.taken
        if prize is None or reply.mover == prize or worth(prize) > worth(reply.mover):
            continue
        square = chess.BB_SQUARES[prize.square]
        guarded = reply.before.attacks_mask(reply.move.from_square) & square
        guards = reply.after.attacks_mask(reply.mover.square) & square
        drawn = reply.taken == first.mover or first.after.is_check()
        if guarded and not guards and drawn:
            guard = man_at(reply.before, reply.move.from_square)
            return Motif("deflection", first.index, first.mover, (guard, prize), capture.index)
    return None


def intermezzo(steps: Sequence[Step], previous: Step | None) -> Motif | None:
    """A recapture that was possible is put off for a check or a capture, and made a move later."""
    for step in steps[:HORIZON:2]:
        last = steps[step.index - 1] if step.index else previous
        if not (last and last.taken) or step.index + 2 >= len(steps):
            continue
        taking, target = steps[step.index + 2], last.mover
        stayed = steps[step.index + 1].mover != target and step.taken != target
        forcing = step.taken or step.after.is_check()
        if taking.taken == target and stayed and forcing and step.before.is_legal(taking.move):
            return Motif("intermezzo", step.index, step.mover, (target,), taking.index)
    return None
