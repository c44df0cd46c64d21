"""Each side's accuracy, centipawn loss and label counts."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from plyproof.engine.score import PERCENT, rounded
from plyproof.grade.accuracy import mean_accuracy, volatility_weights
from plyproof.grade.grades import Grade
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


def side_totals(rulebook: Rulebook, grades: Sequence[Grade], scored: Sequence[ScoredMove]) -> Side:
    """From one side's moves."""
    labels = Counter(grade.rule.label.id for grade in grades)
    phases: dict[Phase, list[ScoredMove]] = {}
    for move in scored:
        phases.setdefault(move.turn.phase, []).append(move)
    return Side(
        accuracy=rounded(accuracy_of(scored), PERCENT) if scored else None,
        acpl=rounded(sum(move.cp_loss for move in scored), len(scored)) if scored else None,
        rating=None,
        rating_estimate=None,
        phases={phase: rounded(accuracy_of(moves), PERCENT) for phase, moves in phases.items()},
        counts={label.id: labels[label.id] for label in rulebook.labels},
    )
