"""Provisional labels, one move at a time, while the searches come in."""

from plyproof.engine.search import Budget
from plyproof.grade.grades import Grade, grade_move
from plyproof.grade.survey import Survey
from plyproof.model.report import Sketch


class Sketcher:
    """A move that the plan has doubts about is sketched again once its closer look is in."""

    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._grades: list[Grade] = []
        self._in_doubt: list[int] = []

    def news(self) -> list[Sketch]:
        return self._first_looks() + self._closer_looks()

    def _first_looks(self) -> list[Sketch]:
        survey, plan, found = self._survey, self._survey.rulebook.plan, []
        for index in range(len(self._grades), len(survey.turns)):
            if not (survey.has(index, plan.quick) and survey.has(index + 1, plan.quick)):
                break
            grade = self._grade(index, plan.quick, plan.quick)
            self._grades.append(grade)
            in_doubt = plan.doubts(grade.facts, grade.rule.label.kind)
            self._in_doubt += [index] * in_doubt
            found.append(self._sketch(grade, settled=not in_doubt))
        return found

    def _closer_looks(self) -> list[Sketch]:
        survey, found = self._survey, []
        if len(survey.stages_left) == len(survey.rulebook.plan.stages):
            return []
        for index in list(self._in_doubt):
            before, after = survey.budgets[index : index + 2]
            if survey.has(index, before) and survey.has(index + 1, after):
                self._in_doubt.remove(index)
                self._grades[index] = self._grade(index, before, after)
                found.append(self._sketch(self._grades[index], settled=True))
        return found

    def _grade(self, index: int, before: Budget, after: Budget) -> Grade:
        survey, previous = self._survey, self._grades[index - 1] if index else None
        here, following = survey.read(index, before), survey.read(index + 1, after)
        return grade_move(survey.rulebook, survey.turns[index], here, following, previous)

    def _sketch(self, grade: Grade, *, settled: bool) -> Sketch:
        label, curve = grade.rule.label, self._survey.rulebook.yardsticks.curve
        return Sketch(
            ply=grade.facts.turn.ply,
            label=label.id,
            kind=label.kind,
            evaluation=curve.evaluation(grade.facts.following.best),
            settled=settled,
        )
