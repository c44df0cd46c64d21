"""The conversation between something that needs searches and the page that runs them."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from plyproof.engine.rows import read_row, write_row
from plyproof.engine.search import Result, Search, read_output, search_key, uci_commands
from plyproof.model.errors import EvidenceError
from plyproof.model.report import Sketch
from plyproof.review.analysis import Analysis


class Job(Struct, frozen=True, kw_only=True):
    """A search as a worker sees it."""

    key: str
    commands: list[str]
    nodes: int
    damaged: bool
    """The cache's entry for it was refused, so the engine must run."""


class Output(Struct, frozen=True):
    """What the engine printed for a job."""

    key: str
    lines: list[str]


class Stored(Struct, frozen=True):
    """A result as the page's cache keeps it."""

    key: str
    json: str


class PlanStep(Struct, frozen=True, kw_only=True):
    jobs: list[Job]
    """Only those that were not handed out before."""
    fresh: list[Stored]
    """The results that were read from outputs."""
    sketches: list[Sketch]
    sketched: bool
    """Every move has had its sketch."""
    nodes_done: int
    nodes_expected: int
    finished: bool


class SearchList:
    """A fixed list of searches, which asks for them as an Analysis does."""

    def __init__(self, searches: Sequence[Search]) -> None:
        self._searches = searches
        self._results: dict[Search, Result] = {}

    def missing(self) -> list[Search]:
        return [search for search in self._searches if search not in self._results]

    def add(self, result: Result) -> None:
        self._results[result.search] = result

    def results(self) -> list[Result]:
        return [self._results[search] for search in self._searches]


class Plan:
    """Hands out each missing search once, and takes the answers in any order."""

    def __init__(
        self, work: Analysis | SearchList, known: Iterable[Result], *, sketching: bool = False
    ) -> None:
        self.work = work
        self._known = {result.search: result for result in known}
        self._open: dict[str, Search] = {}
        self._sketching = work if sketching and isinstance(work, Analysis) else None
        self._unsketched = (
            {move.ply for move in self._sketching.played} if self._sketching else set()
        )
        self._done = self._expected = 0

    def advance(self, outputs: Iterable[Output] = (), cached: Iterable[Stored] = ()) -> PlanStep:
        fresh = [self._take_output(output) for output in outputs]
        jobs = [self._job(entry.key, damaged=True) for entry in cached if not self._take(entry)]
        # Planning looks at the whole game, so it is done once a pass and not once a search.
        if not self._open:
            jobs += self._next_pass()
        sketches = self._sketching.sketches() if self._sketching else []
        self._unsketched -= {sketch.ply for sketch in sketches}
        return PlanStep(
            jobs=jobs,
            fresh=fresh,
            sketches=sketches,
            sketched=not self._unsketched,
            nodes_done=self._done,
            nodes_expected=self._expected,
            finished=not self._open,
        )

    def _next_pass(self) -> list[Job]:
        missing = self._missing()
        while known := [self._known[search] for search in missing if search in self._known]:
            for result in known:
                self.work.add(result)
            missing = self._missing()
        self._open = {search_key(search): search for search in missing}
        if self._sketching:
            self._done, self._expected = self._sketching.progress()
        return [self._job(key, damaged=False) for key in self._open]

    def _missing(self) -> list[Search]:
        """Probes come last, when the sketches have given every label."""
        work = self.work
        return work.missing() or (work.probes() if type(work) is Analysis else [])

    def _job(self, key: str, *, damaged: bool) -> Job:
        search = self._open[key]
        return Job(key=key, commands=uci_commands(search), nodes=search.nodes, damaged=damaged)

    def _take_output(self, output: Output) -> Stored:
        result = read_output(self._open[output.key], output.lines)
        self._add(output.key, result)
        return Stored(output.key, write_row(result))

    def _take(self, entry: Stored) -> bool:
        result = read_row(self._open[entry.key], entry.json)
        if result is None:
            return False
        try:
            self._add(entry.key, result)
        except EvidenceError:
            return False
        return True

    def _add(self, key: str, result: Result) -> None:
        self.work.add(result)
        self._done = min(self._expected, self._done + self._open.pop(key).nodes)
