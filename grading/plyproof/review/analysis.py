"""One game's way from searches to a review. It does no I/O: a host runs the searches."""

from functools import cached_property

from msgspec.structs import replace

from plyproof.engine.nnue import ENGINE_ID, EngineRecord
from plyproof.engine.search import Result, Search
from plyproof.explain.play import no_probe
from plyproof.grade.grades import Grade
from plyproof.grade.plan import Plan
from plyproof.grade.survey import Survey
from plyproof.model.errors import EngineError, EvidenceError
from plyproof.model.game import Game
from plyproof.model.report import Move, PlayedMove, Report, Sketch
from plyproof.review.digest import digest_of
from plyproof.review.document import Review, RulebookVersion
from plyproof.review.probes import Probes
from plyproof.review.reporting import explain, make_report, report_move, steps_of, variation
from plyproof.review.sketching import Sketcher
from plyproof.rulebooks import DEFAULT_RULEBOOK, rulebook_named


class Analysis:
    """Asks for searches until it has all that its rulebook plans, then grades.

    >>> analysis = Analysis(read_game("1. f3 e5 2. g4 Qh4#"), "lichess")
    >>> while searches := analysis.missing():
    ...     for result in reviewer.search(searches):
    ...         analysis.add(result)
    >>> analysis.review(reviewer.engine).report.moves[2].label
    'blunder'

    Without a `version` it grades by the rulebook's newest. Neither the order of the results nor
    results that were not asked for change the review.
    """

    def __init__(
        self, game: Game, rulebook: str = DEFAULT_RULEBOOK, version: int | None = None
    ) -> None:
        self._game = game
        self._survey = self._survey_of(game, rulebook, version)
        self._sketcher = Sketcher(self._survey)
        self._probes: Probes | None = None

    @property
    def played(self) -> tuple[PlayedMove, ...]:
        return tuple(turn.played for turn in self._survey.turns)

    def missing(self) -> list[Search]:
        """The searches to run now. More may follow once these have been added."""
        return self._survey.missing()

    def probes(self) -> list[Search]:
        """Short searches that let the reasons speak of threats, once nothing is `missing`.

        Their results go to `add`. A review without them has the same labels and digest.

        >>> analysis = Analysis(read_game("1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7#"), "lichess")
        >>> while searches := analysis.missing() or analysis.probes():
        ...     for result in reviewer.search(searches):
        ...         analysis.add(result)
        >>> [reason.kind for reason in analysis.review(reviewer.engine).report.moves[5].reasons[:2]]
        ['mate', 'ignoredThreat']
        """
        if self._probes is None:
            if self.missing():
                return []
            nodes = sum(search.nodes for search in self._survey.planned)
            self._probes = Probes(self._final_grades, nodes)
        return self._probes.missing()

    def add(self, result: Result) -> None:
        """Raises EvidenceError for an illegal line, or for a second, different result."""
        self._survey.evidence.add(result)
        if self._probes:
            self._probes.add(result)

    def progress(self) -> tuple[int, int]:
        """Nodes searched, and nodes expected in all: an estimate until the plan is complete."""
        survey, owed = self._survey, sum(search.nodes for search in self.missing())
        planned = sum(search.nodes for search in survey.planned)
        unplanned = sum(stage.expected_nodes(len(survey.turns)) for stage in survey.stages_left)
        return planned - owed, planned + unplanned

    def sketches(self) -> list[Sketch]:
        """Provisional grades of the moves that became gradable since the last call.

        They come in order of play, and one that is not `settled` comes again when it is.
        """
        return self._sketcher.news()

    def provisional(self) -> Report | None:
        """The report by the quick searches alone, once they are all in. It has no digest."""
        survey, quick = self._survey, self._survey.rulebook.plan.quick
        if not all(survey.has(index, quick) for index in range(len(survey.positions))):
            return None
        return make_report(self._game, survey.rulebook, survey.quick_grades(), brief=True)

    def review(self, engine: EngineRecord) -> Review:
        """Raises EvidenceError while searches are missing."""
        if engine.id != ENGINE_ID or engine.nnue_check != "passed":
            raise EngineError(f"Only {ENGINE_ID} with a passed NNUE check can grade a game.")
        survey, rulebook = self._survey, self._survey.rulebook
        probe = self._probes.after_a_pass if self._probes else no_probe
        report = make_report(self._game, rulebook, self._final_grades, probe)
        review = Review(
            game=self._game,
            rulebook=RulebookVersion(rulebook.id, rulebook.version),
            engine=engine,
            evidence=tuple(survey.evidence[search] for search in sorted(survey.planned)),
            report=report,
            probes=self._probes.results() if self._probes else (),
        )
        return replace(review, report=replace(report, digest=digest_of(review)))

    def _survey_of(self, game: Game, rulebook: str, version: int | None) -> Survey:
        return Survey(game, rulebook_named(rulebook, version))

    @cached_property
    def _final_grades(self) -> list[Grade]:
        if missing := self.missing():
            raise EvidenceError(
                f"{len(missing)} planned search(es) are missing, first the {missing[0]}."
            )
        return self._survey.grades()


class MoveAnalysis(Analysis):
    """Grades only a game's last move, such as one tried on the board, and always verifies it."""

    def move(self) -> Move:
        grade, rulebook = self._final_grades[-1], self._survey.rulebook
        facts, turn = grade.facts, grade.facts.turn
        return report_move(
            rulebook,
            grade,
            explain(grade, steps_of(self._survey.turns)),
            rulebook.accuracy.of_loss(facts.outcome.loss) if facts.outcome.scored else None,
            variation(rulebook, turn.before, facts.here),
            variation(rulebook, turn.after, facts.following),
        )

    def _survey_of(self, game: Game, rulebook: str, version: int | None) -> Survey:
        book, before = rulebook_named(rulebook, version), len(game.moves) - 1
        verify = [replace(s, choose=lambda _: [before]) for s in book.plan.stages if s.verifies]
        closer = [
            replace(stage, choose=lambda _: [before + 1])
            for stage in book.plan.stages
            if not (stage.verifies or stage.screens)
        ]
        stages = (*verify[:1], *closer[:1])
        return Survey(game, replace(book, plan=Plan(book.plan.quick, stages)))
