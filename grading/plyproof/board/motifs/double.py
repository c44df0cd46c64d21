"""Two threats with one move."""

from collections.abc import Sequence

import chess

from plyproof.board.motifs.line import (
    HORIZON,
    Man,
    Motif,
    Step,
    is_between,
    is_defended,
    is_exposed,
    man_at,
    men,
    worth,
)


def fork(steps: Sequence[Step]) -> Motif | None:
    """A safe piece attacks two that it could win, and the line goes on."""
    for step in steps[:HORIZON:2]:
        if step.index + 2 >= len(steps):
            break
        board, forker = step.after, step.mover
        attacked = board.attacks_mask(forker.square) & board.occupied_co[board.turn] & ~board.pawns
        targets = [man for man in men(board, attacked) if _is_threatened(board, man, forker)]
        if len(targets) < 2 or is_exposed(board, forker):
            continue
        follow_up = steps[step.index + 2]
        collects = follow_up.move.from_square == forker.square and follow_up.taken in targets
        targets.sort(key=worth, reverse=True)
        payoff = follow_up.index if collects else None
        return Motif("fork", step.index, forker, tuple(targets), payoff)
    return None


def _is_threatened(board: chess.Board, target: Man, attacker: Man) -> bool:
    if worth(target) > worth(attacker):
        return True
    strikes_back = board.attacks_mask(target.square) & chess.BB_SQUARES[attacker.square]
    return not strikes_back and not is_defended(board, target.square)


def discovered_attack(steps: Sequence[Step]) -> Motif | None:
    """A move uncovers a check, or a capture that follows. A double check is its own theme."""
    for step in steps[:HORIZON:2]:
        if step.before.is_castling(step.move):
            continue
        board = step.after
        follow_up = steps[step.index + 2] if step.index + 2 < len(steps) else None
        payoff = follow_up.index if follow_up and follow_up.taken else None
        checkers = board.checkers_mask()
        if checkers and not checkers & chess.BB_SQUARES[step.mover.square]:
            king = man_at(board, chess.lsb(board.kings & board.occupied_co[board.turn]))
            checker = man_at(board, chess.lsb(checkers))
            return Motif("discoveredAttack", step.index, checker, (king,), payoff)
        if follow_up is None or follow_up.taken is None:
            continue
        start, target = follow_up.move.from_square, follow_up.taken
        stood_there = steps[step.index + 1].mover != target
        uncovered = is_between(step.move.from_square, start, target.square)
        if uncovered and stood_there and start != step.mover.square:
            return Motif("discoveredAttack", step.index, man_at(board, start), (target,), payoff)
    return None
