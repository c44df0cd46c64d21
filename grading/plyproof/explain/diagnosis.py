"""What an error allowed or missed, as far as the engine's lines prove it.

Explanations, key moments and the leak report all ask here, so they name the same cause.
"""

from collections.abc import Sequence
from typing import Literal

import chess
from msgspec import Struct

from plyproof.board.motifs import Motif, Step, find_motifs, walk
from plyproof.board.motifs.line import worth
from plyproof.explain.material import Haul, haul_of, price_paid, settled_gain

PROOF_PLIES = 8
"""As much of a line as the report shows, so that a player can check each claim on the board."""

SHORT_MATE = 3
"""Moves. A player can be asked to see a mate this near."""
_OVERSTATED = 2
"""Material is blamed on a move only if the best move would have made half that difference."""

Fault = Literal["allowed", "missed", "no_recapture", "stalemate", "other"]


class Forecast(Struct, frozen=True):
    """An engine line. `mate` is in moves, and negative when the side that starts it is mated."""

    moves: Sequence[str]
    mate: int | None


class Tactic(Struct, frozen=True):
    """A line that mates or wins material."""

    steps: Sequence[Step]
    """The moves that prove it."""
    mate: int | None
    haul: Haul | None
    motifs: tuple[Motif, ...]
    """Those that do the winning, the main one first."""


class Diagnosis(Struct, frozen=True):
    fault: Fault
    tactic: Tactic | None = None


def steps_of(board: chess.Board, line: Forecast | None) -> list[Step]:
    return walk(board, map(chess.Move.from_uci, line.moves[:PROOF_PLIES])) if line else []


def diagnose(
    previous: Step | None, played: Step, best: Forecast, reply: Forecast | None
) -> Diagnosis:
    """`reply` is None when the game is over, or when a later search refuted that line."""
    if reply is None and played.after.is_stalemate():
        return Diagnosis("stalemate")
    best_mate, reply_mate = best.mate or 0, (reply.mate or 0) if reply else 0
    if best_mate < 0:
        return Diagnosis("other")
    if reply_mate > 0:
        return Diagnosis("allowed", mating(steps_of(played.after, reply), reply_mate, played))
    better = steps_of(played.before, best)
    if best_mate > 0:
        return Diagnosis("missed", mating(better, best_mate, previous))
    if reply is None:
        return Diagnosis("other")
    return _by_material(previous, played, better, steps_of(played.after, reply))


def _by_material(
    previous: Step | None, played: Step, better: Sequence[Step], refutation: Sequence[Step]
) -> Diagnosis:
    # What goes in the best line too, or comes in the played line too, is not this move's doing.
    cost = settled_gain(better) - played.gain + settled_gain(refutation)
    if cost <= 0:
        return Diagnosis("other")
    found = []
    owed = previous.taken if previous and played.taken == previous.mover else None
    evens_up = owed and played.taken and worth(owed) >= worth(played.taken)
    lost = haul_of(refutation, None if evens_up else played.taken)
    if lost and lost.net <= _OVERSTATED * cost:
        allowed = Diagnosis("allowed", winning(refutation, lost, played))
        found.append((min(lost.net, cost), -lost.plies, allowed))
    chance = haul_of(better, price_paid(better, previous))
    if chance and chance.net <= _OVERSTATED * cost:
        missed = Diagnosis("missed", winning(better, chance, previous))
        found.append((min(chance.net, cost), -chance.plies, missed))
    elif price_paid(better[:1], previous) and not played.taken and cost >= better[0].gain - 1:
        found.append((min(better[0].gain, cost), -1, Diagnosis("no_recapture")))
    # The most material, then the shortest proof.
    return max(found, key=lambda each: each[:2])[2] if found else Diagnosis("other")


def mating(steps: Sequence[Step], moves: int, previous: Step | None) -> Tactic:
    motifs = sorted(find_motifs(steps, previous), key=lambda motif: motif.name != "backRankMate")
    return Tactic(steps, moves, None, tuple(motifs))


def winning(steps: Sequence[Step], haul: Haul, previous: Step | None) -> Tactic:
    """Keeps only the motifs whose own capture is the heart of what the line wins."""
    proof = steps[: haul.plies]

    def earns(motif: Motif) -> bool:
        if motif.payoff is None or motif.payoff >= haul.plies:
            return False
        if motif.name == "promotion":
            return haul.promotes
        prize = steps[motif.payoff].taken
        dearest = max((worth(step.taken) for step in proof[::2] if step.taken), default=0)
        return prize is not None and not haul.promotes and worth(prize) >= min(dearest, haul.net)

    return Tactic(proof, None, haul, tuple(filter(earns, find_motifs(steps, previous))))
