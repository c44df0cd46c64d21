"""Each side's accuracy, centipawn loss, label counts and rating estimate."""

from collections import Counter
from collections.abc import Sequence

import chess
from msgspec import Struct

from plyproof.engine.score import PERCENT, rounded
from plyproof.grade import rating
from plyproof.grade.accuracy import mean_accuracy, volatility_weights
from plyproof.grade.grades import Grade
from plyproof.grade.losses import against_the_best_line
from plyproof.grade.rule import Rulebook
from plyproof.grade.turns import Turn
from plyproof.model.report import Phase, Side


class ScoredMove(Struct, frozen=True):
    """A move that counts for accuracy, in fixed point."""

    turn: Turn
    accuracy: int
    weight: int
    cp_loss: int


def scored_moves(rulebook: Rulebook, grades: Sequence[Grade]) -> list[ScoredMove]:
    scored = [grade.facts for grade in grades if grade.facts.outcome.scored]
    if not scored:
        return []
    weights = volatility_weights(rulebook.graph(scored))
    return [
        ScoredMove(
            facts.turn, rulebook.accuracy.of_loss(facts.outcome.loss), weight, facts.outcome.cp_loss
        )
        for facts, weight in zip(scored, weights, strict=True)
    ]


def accuracy_of(moves: Sequence[ScoredMove]) -> int:
    return mean_accuracy([(move.accuracy, move.weight) for move in moves])


def quick_acpl(quick: Sequence[Grade], color: chess.Color) -> float | None:
    """What the rating estimate rests on. None where a side made too few moves."""
    losses = [
        against_the_best_line(facts.turn, facts.here, facts.following).cp_loss
        for facts in (grade.facts for grade in quick)
        if facts.turn.color == color
    ]
    return rounded(sum(losses), len(losses)) if len(losses) >= rating.FEWEST_MOVES else None


def side_totals(
    rulebook: Rulebook, grades: Sequence[Grade], scored: Sequence[ScoredMove], acpl: float | None
) -> Side:
    """From one side's moves, and its `quick_acpl`."""
    labels = Counter(grade.rule.label.id for grade in grades)
    phases: dict[Phase, list[ScoredMove]] = {}
    for move in scored:
        phases.setdefault(move.turn.phase, []).append(move)
    estimated, estimate = (None, None) if acpl is None else rating.estimate([acpl])
    return Side(
        accuracy=rounded(accuracy_of(scored), PERCENT) if scored else None,
        acpl=rounded(sum(move.cp_loss for move in scored), len(scored)) if scored else None,
        rating=estimated,
        rating_estimate=estimate,
        phases={phase: rounded(accuracy_of(moves), PERCENT) for phase, moves in phases.items()},
        counts={label.id: labels[label.id] for label in rulebook.labels},
    )
