"""Checks a review that was made elsewhere, as far as is possible without an engine."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from msgspec import Struct

from plyproof.engine.nnue import ENGINE_ID, NETWORK, EngineRecord
from plyproof.engine.search import DEEP_NODES, QUICK_NODES, Result, Search
from plyproof.model.errors import PlyproofError
from plyproof.review.analysis import Analysis
from plyproof.review.claimed import claimed_review
from plyproof.review.digest import digest_of
from plyproof.review.document import Review, RulebookVersion, decode_review
from plyproof.rulebooks import rulebook_named

Cause = Literal["schema", "engine", "rulebook", "game", "evidence", "plan", "digest", "replay"]

# The kinds of search that any rulebook version has planned, and the most deep ones in a game.
# They bound what an audit can cost where no plan does.
_BUDGETS = {(QUICK_NODES, 1), (QUICK_NODES, 2), (DEEP_NODES, 2)}
_MOST_DEEP_SEARCHES = 24


class VerificationError(PlyproofError):
    """A review is refused. `cause` names the stage that caught it."""

    def __init__(self, cause: Cause, detail: str) -> None:
        super().__init__(cause, detail)
        self.cause = cause
        self.detail = detail

    def __str__(self) -> str:
        return self.detail


class Verified(Struct, frozen=True):
    review: Review
    """With a report made here: none of the submitted wording is in it."""
    regraded: bool
    """False if its rulebook version is older and today's needs searches that it lacks."""


def read_document(data: bytes) -> Review:
    with stage("schema"):
        return decode_review(data)


def verify(submitted: Review) -> Verified:
    """Raises VerificationError. Whether the engine really printed the lines takes a replay."""
    check_engine_record(submitted.engine)
    is_current = is_current_rulebook(submitted.rulebook)
    with stage("game"):
        analysis = Analysis(submitted.game, submitted.rulebook.id)
    with stage("evidence"):
        for result in submitted.evidence:
            analysis.add(result)
    if missing := analysis.missing():
        if is_current:
            raise VerificationError("plan", f"The rulebook's {describe(missing[0])} is missing.")
        _check_older_plan(submitted.evidence)
        _check_own_digest(submitted)
        with stage("evidence"):
            return Verified(claimed_review(submitted), regraded=False)
    review = analysis.review(submitted.engine)
    if is_current:
        _check_nothing_extra(submitted.evidence, {result.search for result in review.evidence})
        _check_grades(submitted, review)
    return Verified(review, regraded=True)


def mismatch(claim: Result) -> VerificationError:
    """Says where a replay differed, but not what the engine found: the server analyses for none."""
    detail = f"The engine gives another result for the {describe(claim)}."
    return VerificationError("replay", detail)


def describe(search: Search) -> str:
    after = f" after {' '.join(search.moves)}" if search.moves else ""
    return f"{search.multipv}-line search of {search.nodes:,} nodes in {search.fen}{after}"


def check_engine_record(engine: EngineRecord) -> None:
    if (engine.id, engine.network) != (ENGINE_ID, NETWORK):
        found = f"{engine.id!r} with the network {engine.network!r}"
        raise VerificationError("engine", f"The engine must be {ENGINE_ID}, not {found}.")
    if engine.nnue_check != "passed":
        raise VerificationError("engine", "The engine did not pass its NNUE check.")
    # Any build that prints the same lines may grade, and the replay shows whether it does.
    if not re.fullmatch("[0-9a-f]{64}", engine.sha256):
        raise VerificationError("engine", "The engine file's hash is not a SHA-256.")


def is_current_rulebook(used: RulebookVersion) -> bool:
    """False for an older version. Raises for one that this Plyproof cannot know."""
    with stage("rulebook"):
        current = rulebook_named(used.id).version
    if not 0 <= used.version <= current:
        detail = f"This Plyproof knows {used.id} up to version {current}, not {used.version}."
        raise VerificationError("rulebook", detail)
    return used.version == current


@contextmanager
def stage(cause: Cause) -> Iterator[None]:
    """Gives any refusal inside the block this cause."""
    try:
        yield
    except PlyproofError as error:
        raise VerificationError(cause, str(error)) from error


def _check_nothing_extra(evidence: tuple[Result, ...], allowed: set[Search]) -> None:
    seen = set()
    for result in evidence:
        if result.search not in allowed:
            raise VerificationError("plan", f"The rulebook plans no {describe(result)}.")
        if result.search in seen:
            raise VerificationError("plan", f"The {describe(result)} is there twice.")
        seen.add(result.search)


def _check_older_plan(evidence: tuple[Result, ...]) -> None:
    known = {result.search for result in evidence if (result.nodes, result.multipv) in _BUDGETS}
    _check_nothing_extra(evidence, known)
    if not evidence or sum(search.nodes == DEEP_NODES for search in known) > _MOST_DEEP_SEARCHES:
        raise VerificationError("plan", "No version of the rulebook planned these searches.")


def _check_grades(submitted: Review, regraded: Review) -> None:
    for claimed, move in zip(submitted.report.moves, regraded.report.moves, strict=False):
        if claimed.label != move.label:
            detail = f"Ply {move.ply}, {move.san}, grades as {move.label!r}, not {claimed.label!r}."
            raise VerificationError("digest", detail)
    _check_own_digest(submitted)
    if submitted.report.digest != regraded.report.digest:
        detail = f"A regrade gives other totals, with the digest {regraded.report.digest}."
        raise VerificationError("digest", detail)


def _check_own_digest(submitted: Review) -> None:
    report = submitted.report
    if not all(0 <= (side.accuracy or 0) <= 100 for side in (report.white, report.black)):
        raise VerificationError("digest", "An accuracy lies between 0 and 100.")
    if digest_of(submitted) != report.digest:
        raise VerificationError("digest", "The review's digest is not the digest of its contents.")
