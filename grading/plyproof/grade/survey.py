"""Carries out a rulebook's plan on one game, stage by stage."""

from itertools import islice

from plyproof.engine.search import Budget, Search
from plyproof.grade.evidence import Evidence
from plyproof.grade.grades import Grade, grade_moves
from plyproof.grade.plan import Findings, Stage
from plyproof.grade.readings import Reading, read_position, resolve
from plyproof.grade.rule import Rulebook
from plyproof.grade.turns import turns_of
from plyproof.model.game import Game


class Survey:
    """A stage sees only the planned searches before it, so spare evidence changes nothing."""

    def __init__(self, game: Game, rulebook: Rulebook) -> None:
        self.rulebook = rulebook
        self.turns = turns_of(game, rulebook.yardsticks)
        self.positions = [self.turns[0].before, *(turn.after for turn in self.turns)]
        self.evidence = Evidence(self.positions)
        self._open = [i for i, each in enumerate(self.positions) if each.final_score is None]
        self.budgets = [rulebook.plan.quick] * len(self.positions)
        self._screens: dict[int, Budget] = {}
        self.stages_left = list(rulebook.plan.stages)
        self.planned = [self.positions[index].search(rulebook.plan.quick) for index in self._open]

    def missing(self) -> list[Search]:
        """Plans the next stage once all searches of the last one are in."""
        while True:
            missing = [search for search in self.planned if search not in self.evidence]
            if missing or not self.stages_left:
                return missing
            found = self._findings()
            self._plan(self.stages_left.pop(0), found)
            while self.stages_left and self.stages_left[0].joins:
                self._plan(self.stages_left.pop(0), found)

    def grades(self, budgets: list[Budget] | None = None) -> list[Grade]:
        """By the searches planned so far, which must be in."""
        readings = [self.read(*each) for each in enumerate(budgets or self.budgets)]
        return grade_moves(self.rulebook, self.turns, resolve(self.turns, readings))

    def quick_grades(self) -> list[Grade]:
        return self.grades([self.rulebook.plan.quick] * len(self.positions))

    def has(self, index: int, budget: Budget) -> bool:
        position = self.positions[index]
        return position.final_score is not None or position.search(budget) in self.evidence

    def read(self, index: int, budget: Budget) -> Reading:
        return read_position(self.positions[index], lambda each: self.evidence[each.search(budget)])

    def _findings(self) -> Findings:
        return Findings(
            [(grade.facts, grade.rule.label.kind) for grade in self.grades()],
            {index: self.read(index, budget) for index, budget in self._screens.items()},
        )

    def _plan(self, stage: Stage, found: Findings) -> None:
        def wants(index: int) -> bool:
            # A closer look has one line, so it is no substitute for a screen.
            known = self.budgets[index]
            return known.multipv < stage.budget.multipv if stage.screens else known < stage.budget

        waiting = set(filter(wants, self._open))
        chosen = (index for index in dict.fromkeys(stage.choose(found)) if index in waiting)
        for index in islice(chosen, stage.cap):
            (self._screens if stage.screens else self.budgets)[index] = stage.budget
            self.planned.append(self.positions[index].search(stage.budget))
