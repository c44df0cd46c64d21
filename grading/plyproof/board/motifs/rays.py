"""Two enemy pieces on one rank, file or diagonal."""

from collections.abc import Iterator, Sequence

import chess

from plyproof.board.motifs.line import (
    HORIZON,
    REACH,
    Man,
    Motif,
    Step,
    capture_of,
    is_between,
    is_defended,
    is_exposed,
    man_at,
    men,
    worth,
)


def skewer(steps: Sequence[Step]) -> Motif | None:
    """The dearer piece steps aside, and the one behind it falls."""
    for capture in steps[2:REACH:2]:
        behind, reply = capture.taken, steps[capture.index - 1]
        start = capture.move.from_square
        if behind is None or reply.mover == behind:
            continue
        if not is_between(reply.move.from_square, start, behind.square):
            continue
        front = man_at(reply.before, reply.move.from_square)
        if worth(front) > worth(behind) and is_exposed(capture.before, behind):
            actor = man_at(capture.before, start)
            return Motif("skewer", capture.index - 2, actor, (front, behind), capture.index)
    return None


def pin(steps: Sequence[Step]) -> Motif | None:
    """A pinned piece cannot run from a cheaper one, or cannot make a capture that it needs."""
    found = [motif for step in steps[:HORIZON:2] for motif in _pins_that_tell(step, steps)]
    return min(found, key=lambda motif: motif.payoff is None, default=None)


def _pins_that_tell(step: Step, steps: Sequence[Step]) -> Iterator[Motif]:
    board = step.after
    for pinner, pinned, behind in pins_on(board):
        targets = (pinned, behind)
        payoff = capture_of(pinned, steps, step.index)
        cheapest = min(map(worth, men(board, board.attackers_mask(not board.turn, pinned.square))))
        if behind.piece != chess.KING:
            # Such a piece may move, so only its capture on the spot shows that it dared not.
            stayed = payoff == step.index + 2 and steps[step.index + 2].taken == pinned
            if stayed and cheapest < worth(pinned) and not steps[step.index + 1].taken:
                yield Motif("pin", step.index, pinner, targets, payoff)
            continue
        if cheapest < worth(pinned):
            yield Motif("pin", step.index, pinner, targets, payoff)
        off_the_ray = ~chess.ray(pinner.square, behind.square)
        spared = board.attacks_mask(pinned.square) & board.occupied_co[not board.turn] & off_the_ray
        for man in men(board, spared):
            if worth(man) > worth(pinned) or not is_defended(board, man.square):
                took = man == step.mover and step.taken
                yield Motif("pin", step.index, pinner, targets, step.index if took else None)


def pins_on(board: chess.Board) -> Iterator[tuple[Man, Man, Man]]:
    """Pinner, pinned piece, and the king or queen behind it, of the side to move."""
    victims, enemies = board.occupied_co[board.turn], board.occupied_co[not board.turn]
    for behind in men(board, (board.kings | board.queens) & victims):
        queens = board.queens if behind.piece == chess.KING else 0
        lines = chess.BB_RANK_ATTACKS[behind.square][0] | chess.BB_FILE_ATTACKS[behind.square][0]
        diagonals = chess.BB_DIAG_ATTACKS[behind.square][0]
        snipers = lines & (board.rooks | queens) | diagonals & (board.bishops | queens)
        for pinner in men(board, snipers & enemies):
            shield = chess.between(pinner.square, behind.square) & board.occupied
            if shield.bit_count() == 1 and shield & victims & ~board.kings:
                yield pinner, man_at(board, chess.lsb(shield)), behind
