"""One game's way from searches to a review. It does no I/O: a host runs the searches."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property

from msgspec.structs import replace

from plyproof.engine.nnue import ENGINE_ID, EngineRecord
from plyproof.engine.score import evaluation
from plyproof.engine.search import DEEP_NODES, QUICK_NODES, Result, Search
from plyproof.grade.evidence import Evidence
from plyproof.grade.grades import Grade, grade_move, grade_moves
from plyproof.grade.plan import (
    could_be_an_only_move,
    deep_search,
    plies_to_verify,
    quick_search,
    screen_search,
)
from plyproof.grade.readings import Reading, read_position, resolve
from plyproof.grade.turns import Position, turns_of
from plyproof.model.errors import EngineError, EvidenceError
from plyproof.model.game import Game
from plyproof.model.report import Move, PlayedMove, Report, Sketch
from plyproof.review.digest import digest_of
from plyproof.review.document import Review, RulebookVersion
from plyproof.review.reporting import make_report, report_move, variation
from plyproof.rulebooks import DEFAULT_RULEBOOK, rulebook_named


class Analysis:
    """Asks for searches until it has all that its rulebook plans, then grades.

        analysis = Analysis(game)
        while searches := analysis.missing():
            for search in searches:
                analysis.add(run(search))
        review = analysis.review(engine)

    Neither the order of the results nor results that were not asked for change the review.
    """

    def __init__(self, game: Game, rulebook: str = DEFAULT_RULEBOOK) -> None:
        self._game = game
        self._rulebook = rulebook_named(rulebook)
        self._turns = turns_of(game)
        self._positions = [self._turns[0].before, *(turn.after for turn in self._turns)]
        self._evidence = Evidence(self._positions)
        self._sketched: Grade | None = None

    @property
    def played(self) -> tuple[PlayedMove, ...]:
        return tuple(turn.played for turn in self._turns)

    def missing(self) -> list[Search]:
        """The searches to run now. More may follow once these have been added."""
        for stage in self._stages():
            if missing := [search for search in stage if search not in self._evidence]:
                return missing
        return []

    def add(self, result: Result) -> None:
        """Raises EvidenceError for an illegal line, or for a second, different result."""
        self._evidence.add(result)

    def progress(self) -> tuple[int, int]:
        """Nodes searched, and nodes expected in all: an estimate until the plan is complete."""
        plan, plies = self._rulebook.plan, len(self._turns)
        # Until a stage is planned its size is a guess: about half of all moves are the engine's.
        unplanned = [
            plies // 2 * QUICK_NODES if plan.screens else 0,
            min(plan.deep_searches, plies // 2) * DEEP_NODES,
        ]
        done = planned = 0
        for index, stage in enumerate(self._stages()):
            done += sum(search.nodes for search in stage if search in self._evidence)
            planned += sum(search.nodes for search in stage)
            if done < planned:
                return done, planned + sum(unplanned[index:])
        return done, planned

    def sketches(self) -> list[Sketch]:
        """Provisional grades, in order, for the moves that became gradable since the last call."""
        found = []
        for turn in self._turns[self._sketched.facts.turn.ply if self._sketched else 0 :]:
            if not (self._is_read(turn.before) and self._is_read(turn.after)):
                break
            here = self._read(turn.before, quick_search)
            following = self._read(turn.after, quick_search)
            self._sketched = grade_move(self._rulebook, turn, here, following, self._sketched)
            label, score = self._sketched.rule.label, evaluation(following.best)
            found.append(Sketch(ply=turn.ply, label=label.id, kind=label.kind, evaluation=score))
        return found

    def provisional(self) -> Report | None:
        """The report by the quick searches alone, once they are all in. It has no digest."""
        if not all(map(self._is_read, self._positions)):
            return None
        return make_report(self._game, self._rulebook, self._quick_grades, self._quick_readings)

    def review(self, engine: EngineRecord) -> Review:
        """Raises EvidenceError while searches are missing."""
        if engine.id != ENGINE_ID or engine.nnue_check != "passed":
            raise EngineError(f"Only {ENGINE_ID} with a passed NNUE check can grade a game.")
        report = make_report(self._game, self._rulebook, self._final_grades(), self._quick_readings)
        planned = sorted(search for stage in self._stages() for search in stage)
        review = Review(
            game=self._game,
            rulebook=RulebookVersion(self._rulebook.id, self._rulebook.version),
            engine=engine,
            evidence=tuple(self._evidence[search] for search in planned),
            report=report,
        )
        return replace(review, report=replace(report, digest=digest_of(review)))

    def _stages(self) -> Iterator[list[Search]]:
        """Each stage is planned from the results of those before it: stop at an unfinished one."""
        yield self._quick_searches
        yield list(self._screens.values())
        yield list(self._deep_searches.values())

    @cached_property
    def _quick_searches(self) -> list[Search]:
        return [quick_search(each) for each in self._positions if each.final_score is None]

    @cached_property
    def _quick_readings(self) -> list[Reading]:
        return resolve(self._turns, [self._read(each, quick_search) for each in self._positions])

    @cached_property
    def _quick_grades(self) -> list[Grade]:
        return grade_moves(self._rulebook, self._turns, self._quick_readings)

    @cached_property
    def _screens(self) -> dict[int, Search]:
        if not self._rulebook.plan.screens:
            return {}
        plies = (g.facts.turn.ply for g in self._quick_grades if could_be_an_only_move(g))
        return self._searches_before(plies, screen_search)

    @cached_property
    def _deep_searches(self) -> dict[int, Search]:
        screens = {
            ply: self._read(self._positions[ply - 1], screen_search) for ply in self._screens
        }
        plies = plies_to_verify(self._rulebook.plan, self._quick_grades, screens)
        return self._searches_before(plies, deep_search)

    def _searches_before(
        self, plies: Iterable[int], search: Callable[[Position], Search]
    ) -> dict[int, Search]:
        return {ply: search(self._positions[ply - 1]) for ply in plies}

    def _final_grades(self) -> list[Grade]:
        if missing := self.missing():
            first = missing[0]
            raise EvidenceError(
                f"{len(missing)} planned search(es) are missing, first {first.nodes:,} nodes and "
                f"{first.multipv} line(s) for {first.fen} {' '.join(first.moves)}".rstrip()
                + "."
            )
        readings = [
            self._read(position, deep_search if ply in self._deep_searches else quick_search)
            for ply, position in enumerate(self._positions, 1)
        ]
        return grade_moves(self._rulebook, self._turns, resolve(self._turns, readings))

    def _is_read(self, position: Position) -> bool:
        return position.final_score is not None or quick_search(position) in self._evidence

    def _read(self, position: Position, search: Callable[[Position], Search]) -> Reading:
        return read_position(position, lambda each: self._evidence[search(each)])


class MoveAnalysis(Analysis):
    """Grades only a game's last move, such as one tried on the board, and always verifies it."""

    def move(self) -> Move:
        grade = self._final_grades()[-1]
        facts, turn = grade.facts, grade.facts.turn
        outcome = facts.outcome
        return report_move(
            self._rulebook,
            grade,
            self._rulebook.accuracy.of_loss(outcome.loss) if outcome.scored else None,
            variation(turn.before, facts.here),
            variation(turn.after, facts.following),
        )

    @cached_property
    def _screens(self) -> dict[int, Search]:
        return {}

    @cached_property
    def _deep_searches(self) -> dict[int, Search]:
        last = self._turns[-1]
        wanted = self._rulebook.plan.deep_searches and last.before.final_score is None
        return self._searches_before([last.ply] if wanted else [], deep_search)
