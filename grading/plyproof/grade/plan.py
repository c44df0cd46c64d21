"""Which moves get more than a quick search, chosen once from the quick results."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from plyproof.engine.score import PERCENT, win_percent
from plyproof.engine.search import DEEP_NODES, QUICK_NODES, Search
from plyproof.grade.facts import MoveFacts
from plyproof.grade.grades import Grade
from plyproof.grade.readings import Reading
from plyproof.grade.rule import Condition, Plan
from plyproof.grade.turns import Position

SACRIFICE_LOSS = 10
SCREEN_GAP = 7
"""Under every rule's gap, as a deep search often widens it."""
LARGE_LOSS = 20
SWING = 10


def quick_search(position: Position) -> Search:
    return position.search(QUICK_NODES, 1)


def screen_search(position: Position) -> Search:
    return position.search(QUICK_NODES, 2)


def deep_search(position: Position) -> Search:
    return position.search(DEEP_NODES, 2)


def could_be_an_only_move(grade: Grade) -> bool:
    """The engine's move, where a second line could earn it praise."""
    facts, turn = grade.facts, grade.facts.turn
    routine = turn.recapture or turn.checkmate or turn.before.only_move
    return facts.engines_move and not routine and grade.rule.label.kind != "book"


def plies_to_verify(
    plan: Plan, grades: Sequence[Grade], screens: Mapping[int, Reading]
) -> list[int]:
    """The plies whose positions get a deep search: the most urgent first, ties by ply."""

    def sacrifice(grade: Grade) -> bool:
        facts = grade.facts
        return facts.outcome.loss < SACRIFICE_LOSS * PERCENT and _shows(plan.sacrifice, facts)

    def punish_or_only_move(grade: Grade) -> bool:
        screen = screens.get(grade.facts.turn.ply)
        stands_out = screen is not None and _gap(screen) >= SCREEN_GAP * PERCENT
        return could_be_an_only_move(grade) and (stands_out or _shows(plan.punish, grade.facts))

    reasons: tuple[Callable[[Grade], bool], ...] = (
        sacrifice,
        punish_or_only_move,
        lambda grade: grade.facts.outcome.loss >= LARGE_LOSS * PERCENT,
        lambda grade: grade.facts.here.contradicted,
        lambda grade: _mate_appears_or_vanishes(grade.facts),
        lambda grade: _swing(grade.facts) >= SWING * PERCENT,
        could_be_an_only_move,
    )
    open_grades = [grade for grade in grades if _has_a_choice(grade.facts)]
    chosen: dict[int, None] = {}
    for reason in reasons:
        for grade in open_grades:
            if len(chosen) == plan.deep_searches:
                return list(chosen)
            if reason(grade):
                chosen[grade.facts.turn.ply] = None
    return list(chosen)


def _has_a_choice(facts: MoveFacts) -> bool:
    return facts.here.result is not None and not facts.turn.before.only_move


def _shows(conditions: Iterable[Condition], facts: MoveFacts) -> bool:
    return bool(conditions) and all(condition.holds(facts) for condition in conditions)


def _gap(reading: Reading) -> int:
    return win_percent(reading.best) - win_percent(reading.second or reading.best)


def _mate_appears_or_vanishes(facts: MoveFacts) -> bool:
    earlier, later = facts.here.best, facts.following.best.pov(facts.turn.color)
    return (earlier.mating, earlier.mated) != (later.mating, later.mated)


def _swing(facts: MoveFacts) -> int:
    later = facts.following.settled.pov(facts.turn.color)
    return abs(win_percent(facts.here.best) - win_percent(later))
